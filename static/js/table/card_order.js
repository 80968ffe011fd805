// "High cards first" reorders the hand with CSS, but Tab and screen readers go by the document.
import { $, $$, onReply } from "../base/dom.js";

const LONG_AFTER = 60_000; // ms

function arrange() {
  const place = (button) => getComputedStyle(button).order;
  const buttons = $$(".hand button");
  const shown = buttons.toSorted((a, b) => place(a) - place(b));
  if (shown.every((button, n) => button === buttons[n])) return;
  const focused = document.activeElement;
  $(".hand").append(...shown);
  focused.focus();
  // Moving a card starts its animations again.
  const elapsed = $(".cues").getAnimations()[0]?.currentTime;
  for (const animation of $(".hand").getAnimations({ subtree: true })) {
    if (animation instanceof CSSAnimation) animation.currentTime = elapsed ?? LONG_AFTER;
  }
}

arrange();
onReply(arrange);
new MutationObserver(arrange).observe(document.documentElement, {
  attributeFilter: ["data-high-first"],
});
