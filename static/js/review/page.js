// Arrow keys and swipes step through the hand, and the address follows.
import "../base/connection.js";
import "../base/share.js";
import { $, $$ } from "../base/dom.js";

const SWIPE = 50; // px
const ARROWS = { ArrowLeft: "#earlier", ArrowRight: "#later" };
let swipeFrom = null;

const steps = () => $$("#step nav a");
const addresses = () => steps().map((link) => link.getAttribute("hx-get"));
const shown = () => steps().indexOf($("#step nav [aria-current]"));
let asked = shown();

/** Quick steps count on from the one last asked for, which may not be in sight yet. */
function countOn({ detail }) {
  const all = addresses();
  const by = { earlier: -1, later: 1 }[detail.elt.id];
  if (by) detail.path = all.at((asked + by) % all.length);
  asked = all.indexOf(detail.path);
}

addEventListener("htmx:configRequest", countOn);
addEventListener("undelivered", () => (asked = shown()));
addEventListener("htmx:afterSwap", () => history.replaceState(null, "", addresses()[shown()]));
addEventListener("keydown", ({ key, altKey, metaKey }) => {
  if (key in ARROWS && !altKey && !metaKey) $(ARROWS[key]).click();
});
addEventListener("pointerdown", ({ target, clientX }) => {
  swipeFrom = target.closest(".open-hands") ? clientX : null;
});
addEventListener("pointerup", ({ clientX }) => {
  if (swipeFrom === null || Math.abs(clientX - swipeFrom) <= SWIPE) return;
  $(clientX > swipeFrom ? "#earlier" : "#later").click();
});
