// Before iOS 18.3, a tap outside a popover does not close it.
import { $$ } from "./dom.js";

let covered = [];

document.body.addEventListener("pointerdown", ({ target }) => {
  covered = target.closest("[popover], [popovertarget]") ? [] : $$(":popover-open");
});
document.body.addEventListener("pointerup", () => {
  for (const sheet of covered.splice(0)) sheet.togglePopover(false);
});
