// "Our rules", which only the browser knows. The server redraws the rest of the form.
import "./share.js";
import { $, $$ } from "./dom.js";
import { keep } from "./keep.js";
import { entry } from "./progress.js";

const selects = () => $$("#house select");
let hasPickedOurs = false; // which matters where they are the same as one of the games

/** A rule that Our rules lack takes its standard value. */
function ourOption(select) {
  const saved = entry("rules.ours").rules[select.name];
  const withValue = (value) => [...select.options].find((option) => option.value === value);
  return withValue(saved) ?? withValue(select.dataset.standard);
}

function show() {
  for (const select of selects()) {
    const barred = select.dataset.barred.split(" ");
    for (const option of select.options) option.disabled = barred.includes(option.value);
  }
  if (!entry("rules.ours")) return;
  const ours = selects().map(ourOption);
  const unusual = ours.filter((option) => option.value !== option.parentElement.dataset.standard);
  const words = unusual.map((option) => option.text).join(" · ");
  $("#preset-ours").hidden = false;
  $("#preset-ours span").textContent = words || "The standard game.";
  const isWanted = hasPickedOurs || !$("#presets :checked");
  if (isWanted && ours.every((option) => option.selected)) $("#pick-ours").checked = true;
}

// This runs before htmx reads the fields.
addEventListener("change", ({ target }) => {
  if (target.name === "preset") hasPickedOurs = target.value === "ours";
  if (target.value !== "ours") return;
  for (const option of selects().map(ourOption)) {
    Object.assign(option, { disabled: false, selected: true });
  }
}, { capture: true });

$("#save").addEventListener("click", () => {
  const rules = Object.fromEntries(selects().map(({ name, value }) => [name, value]));
  $("#saved").textContent = keep({ kind: "rules", id: "ours", rules })
    ? "Saved. Our rules now come first among the games."
    : "Not saved: this browser’s storage is full or blocked.";
  hasPickedOurs = true;
  show();
});
addEventListener("htmx:afterSwap", show);
show();
// A refused form answers a POST. This makes it a page that Back can ask for again.
history.replaceState(null, "", location.href);
