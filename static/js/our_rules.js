// "Our rules": the player's own preset, kept in the browser and sent as a link.
import { $ } from "./dom.js";
import { read, write } from "./storage.js";

const tile = $("#preset-ours");
const form = $("#setup").elements;
const { presets } = JSON.parse($("#logic").textContent);
const offered = (name, value) => [...form[name].options].find((option) => option.value === value);

export const shown = () =>
  Object.fromEntries(Object.keys(presets.standard).map((name) => [name, form[name].value]));

/** The saved rules, if there are any. A rule that they lack takes its standard value. */
export function ourRules() {
  const saved = read("rules.ours")?.rules;
  if (!saved) return undefined;
  const known = Object.entries(presets.standard).map(([name, standard]) => {
    return [name, offered(name, saved[name]) ? saved[name] : standard];
  });
  return Object.fromEntries(known);
}

export function showOurRules() {
  const rules = ourRules();
  $("#send").dataset.share = `/new/?${new URLSearchParams(shown())}`;
  tile.hidden = !rules;
  if (!rules) return;
  const changes = Object.entries(rules).filter(([name, value]) => value !== presets.standard[name]);
  const labels = changes.map(([name, value]) => offered(name, value).text);
  tile.querySelector("span").textContent = labels.join(" · ") || "The standard game.";
}

export function saveOurRules() {
  const isSaved = write("rules.ours", { id: "ours", at: Date.now(), rules: shown() });
  $("#saved").textContent = isSaved
    ? "Saved. Our rules now come first among the games."
    : "Not saved: this browser’s storage is full or blocked.";
}
