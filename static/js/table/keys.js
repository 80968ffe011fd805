// The keys that move the focus or stand for a button.
import { $ } from "../base/dom.js";

function step(by) {
  const place = (button) => Number(getComputedStyle(button).order);
  const row = [...($(".choices, .actions") ?? $(".hand")).querySelectorAll("button, a")]
    .filter((button) => button.checkVisibility())
    .sort((a, b) => place(a) - place(b));
  const from = row.indexOf(document.activeElement);
  const to = from < 0 ? Math.min(by, 0) : (from + by) % row.length;
  row.at(to).focus();
}

const bid = (value) => $(`.choices [value="${CSS.escape(value)}"]`);

const ANYWHERE = {
  "m": () => $("#mute").click(),
  "?": () => $("#keys").togglePopover(),
};
const AT_THE_TABLE = {
  "arrowleft": () => step(-1),
  "arrowright": () => step(1),
  "h": () => $("[value=hint]")?.click(),
  "n": () => bid("nil")?.focus(),
};

function goToBid(digit, previousKey) {
  const inTheTens = previousKey === "1" ? bid(`1${digit}`) : null;
  (inTheTens ?? bid(digit === "0" ? "nil" : digit))?.focus();
}

export function followKey(key, previousKey) {
  if (key in ANYWHERE) return ANYWHERE[key]();
  if ($(":popover-open")) return;
  if (key in AT_THE_TABLE) AT_THE_TABLE[key]();
  else goToBid(key, previousKey);
}
