// One press makes one move. iOS does not count taps, so a repeat is told by its time and place.
import { justMoved, send } from "./hand.js";
import { $, announce, playing, skip } from "./playback.js";
import { settings } from "./settings.js";

const REPEAT = 400; // ms since the last move, or half that since its reply
const WOBBLE = 24; // px
let last, down, changed = 0;

function isRepeat({ timeStamp, clientX, clientY, detail }) {
  if (!last || (timeStamp - last.timeStamp > REPEAT && timeStamp - changed > REPEAT / 2)) return false;
  return detail ? Math.hypot(clientX - last.clientX, clientY - last.clientY) < WOBBLE : !last.detail;
}

function raise(button) {
  $(".raised")?.classList.remove("raised");
  button.classList.add("raised");
  if (button.dataset.confirm) announce(($("#bids-so-far").textContent = button.dataset.confirm));
}

addEventListener("pointerdown", ({ timeStamp }) => (down = { timeStamp, covered: $(":popover-open") }), true);
addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || (last = null), true);
addEventListener("htmx:afterSwap", ({ target }) => target.id === "moves" && (changed = performance.now()));

addEventListener("click", (event) => {
  if (!event.target.closest("#play")) return;
  // This tap closed a sheet, or was aimed at the table before this one.
  const isStray = event.detail && down && (down.covered || down.timeStamp < changed);
  down = null;
  if (isStray || isRepeat(event) || $("#moves.htmx-request")) return event.preventDefault();
  const button = event.target.closest("button[name]");
  const early = playing();
  if (early) skip();
  if (!button) return;
  const isChoice = button.closest(".hand, .choices");
  const twice = button.dataset.confirm || (event.detail && isChoice && (settings.tapTwice || justMoved(button)));
  if (isChoice && (early || (twice && !button.matches(".raised, [aria-disabled]")))) {
    event.preventDefault();
    if (!button.ariaDisabled) raise(button);
  } else last = event;
}, true);

addEventListener("submit", ({ submitter }) => {
  skip();
  if (submitter?.matches(".hand :not([aria-disabled])")) send(submitter);
}, true);
