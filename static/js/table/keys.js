// The keys that move the focus or stand for a button.
import { $ } from "../base/dom.js";

const SECOND_DIGIT = 1000; // ms
let typedOneAt = -Infinity;

function step(by) {
  const row = [...($(".choices, .actions") ?? $(".hand")).querySelectorAll("button, a, summary")]
    .filter((button) => button.checkVisibility());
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
  "h": () => $(".tool[value$=hint]")?.click(),
};

/** Goes by the key's place where the layout has no digit or Latin letter there. */
function nameOf({ key, code }) {
  const isByPlace = code.startsWith("Digit") ? key !== "?" : code.startsWith("Key") && key > "~";
  return (isByPlace ? code.at(-1) : key).toLowerCase();
}

export function followKey(event) {
  const key = nameOf(event);
  const inTheTens = event.timeStamp - typedOneAt < SECOND_DIGIT && bid(`1${key}`);
  typedOneAt = key === "1" ? event.timeStamp : -Infinity;
  if (key in ANYWHERE) return ANYWHERE[key]();
  if ($(":popover-open")) return;
  if (key in AT_THE_TABLE) return AT_THE_TABLE[key]();
  const button = inTheTens || bid(["n", "0"].includes(key) ? "nil" : key);
  button?.closest("details")?.setAttribute("open", "");
  button?.focus();
}
