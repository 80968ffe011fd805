// "Our rules", which only the browser keeps. The server redraws the form around them.
import "../base/share.js";
import { $, $$ } from "../base/dom.js";
import { keep } from "../progress/keep.js";
import { read } from "../base/storage.js";

const ours = () => read("rules.ours")?.rules;
const shown = () => Object.fromEntries($$("#house select").map(({ name, value }) => [name, value]));

function disableWhatIsBarred() {
  for (const option of $$("#house option")) {
    option.disabled = option.parentElement.dataset.barred.split(" ").includes(option.value);
  }
}

function sendOurs() {
  $("#id_ours").value = new URLSearchParams(ours());
  $("#preset-ours").hidden = false;
  htmx.trigger("#setup", "change");
}

function save() {
  const isSaved = keep({ kind: "rules", id: "ours", rules: shown() });
  if (isSaved) {
    $("#pick-ours").checked = true;
    sendOurs();
  }
  $("#saved").textContent = isSaved
    ? "Saved. Our rules now come first among the games."
    : "Not saved: this browser’s storage is full or blocked.";
}

function saveOrAsk() {
  const wouldReplace = Object.entries(ours() ?? {}).some(([name, each]) => shown()[name] !== each);
  if (wouldReplace) $("#replace").showPopover();
  else save();
}

addEventListener("click", ({ target }) => {
  if (target.id === "save") saveOrAsk();
  if (target.id === "save-over") save();
});
addEventListener("change", ({ target }) => {
  if (target.name && target.name !== "level") $("#sent")?.remove();
  $("#saved").textContent = "";
  // Until the server has redrawn them, the fields may lag behind the game that is picked.
  $("#save").disabled = $("#send").disabled = true;
});
addEventListener("htmx:afterSwap", () => {
  history.replaceState(null, "", $("#here").href); // so that Back and a reload keep the choices
  disableWhatIsBarred();
});
addEventListener("DOMContentLoaded", () => ours() && sendOurs());
disableWhatIsBarred();
// A refused form answers a POST. This makes it a page that Back can ask for again.
history.replaceState(null, "", location.href);
