// "Our rules", which only the browser knows. The server redraws the rest of the form.
import "../base/share.js";
import { $, $$ } from "../base/dom.js";
import { keep } from "../progress/keep.js";
import { read } from "../base/storage.js";

const options = () => $$("#house option");

function show() {
  for (const option of options()) {
    option.disabled = option.parentElement.dataset.barred.split(" ").includes(option.value);
  }
  const ours = read("rules.ours")?.rules;
  if (!ours) return;
  const chosen = options().filter((option) => option.value === ours[option.parentElement.name]);
  const words = chosen
    .filter((option) => option.value !== option.parentElement.dataset.standard)
    .map((option) => option.text);
  $("#id_ours").value = new URLSearchParams(ours);
  $("#preset-ours").hidden = false;
  $("#preset-ours span").textContent = words.join(" · ") || "The standard game.";
  $("#pick-ours").checked ||= !$("#presets :checked") && chosen.every(({ selected }) => selected);
}

function save() {
  const rules = Object.fromEntries($$("#house select").map(({ name, value }) => [name, value]));
  const isSaved = keep({ kind: "rules", id: "ours", rules });
  $("#saved").textContent = isSaved
    ? "Saved. Our rules now come first among the games."
    : "Not saved: this browser’s storage is full or blocked.";
  show();
  if (isSaved) $("#pick-ours").click();
}

addEventListener("click", ({ target }) => target.id === "save" && save());
// Until the server has redrawn them, the fields may lag behind the game that is picked.
addEventListener("change", () => ($("#save").disabled = $("#send").disabled = true));
addEventListener("htmx:afterSwap", () => {
  history.replaceState(null, "", $("#here").href); // so that Back and a reload keep the choices
  show();
});
show();
// A refused form answers a POST. This makes it a page that Back can ask for again.
history.replaceState(null, "", location.href);
