// "High cards first" reorders the hand with CSS, but Tab and screen readers go by the document.
import { $, $$, onReply } from "../base/dom.js";

function arrange() {
  const place = (button) => getComputedStyle(button).order;
  const buttons = $$(".hand button");
  const shown = buttons.toSorted((a, b) => place(a) - place(b));
  if (shown.every((button, n) => button === buttons[n])) return;
  const focused = document.activeElement;
  $(".hand").append(...shown);
  focused.focus();
}

arrange();
onReply(arrange);
new MutationObserver(arrange).observe(document.documentElement, {
  attributeFilter: ["data-high-first"],
});
