// While a sheet is open the table is out of reach, and afterwards the focus goes back.
import { $, $$ } from "../base/dom.js";
import { focusTable } from "./playback.js";

// The browser tries too, but before the opener is back in sight.
const openers = new Map();

function beforeToggle({ target: sheet, newState }) {
  if (newState === "open") openers.set(sheet, document.activeElement);
}

function afterToggle({ target: sheet, newState }) {
  if (!sheet.popover) return;
  for (const behind of $$("#play, #mute")) behind.inert = Boolean($(":popover-open"));
  if (newState === "open") return;
  const hasFocus = document.activeElement.matches("body, .sheet:not(:popover-open) *");
  if (hasFocus) openers.get(sheet).focus();
  focusTable();
}

addEventListener("beforetoggle", beforeToggle, true);
addEventListener("toggle", afterToggle, true);

// Before iOS 18.3, a tap outside a popover does not close it.
let covered = [];

document.body.addEventListener("pointerdown", ({ target }) => {
  covered = target.closest("[popover], [popovertarget]") ? [] : $$(":popover-open");
});
document.body.addEventListener("pointerup", () => {
  for (const sheet of covered.splice(0)) sheet.togglePopover(false);
});
