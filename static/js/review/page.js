// Arrow keys and swipes step through the hand, and the address follows.
import "../base/connection.js";
import "../base/share.js";
import { $, $$ } from "../base/dom.js";

const SWIPE = 50; // px
const ARROWS = { ArrowLeft: "#earlier", ArrowRight: "#later" };
let swipeFrom = null;

const addresses = () => $$("#step nav a").map((link) => link.getAttribute("hx-get"));

/** Quick steps count on from the one last asked for, which may not be in sight yet. */
function countOn({ detail }) {
  const all = addresses();
  const step = $("#step").dataset;
  const by = { earlier: -1, later: 1 }[detail.elt.id];
  if (by) detail.path = all.at((Number(step.step) + by) % all.length);
  step.step = all.indexOf(detail.path);
}

/** On a short screen the steps are one row, which scrolls. */
function centreStep() {
  const row = $("#step nav");
  row.scrollLeft = (row.scrollWidth * $("#step").dataset.step) / row.children.length -
    row.clientWidth / 2;
}

centreStep();
addEventListener("htmx:configRequest", countOn);
addEventListener("undelivered", () => {
  $("#step").dataset.step = $$("#step nav a").indexOf($("#step nav [aria-current]"));
});
addEventListener("htmx:afterSwap", () => {
  history.replaceState(null, "", addresses()[$("#step").dataset.step]);
  centreStep();
});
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
