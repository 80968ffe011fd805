// The Stats page.
import { exportAll, importAll, isWorthExporting, reset } from "../progress/backup.js";
import { $, $$ } from "../base/dom.js";
import { finished } from "../progress/matches.js";
import { figure } from "./figures.js";
import { entries, entryNames } from "../progress/entries.js";
import { remove, write } from "../base/storage.js";
import { returnToPlace, showAchievements, showHistory } from "./history.js";

const BURST = 100; // ms
let redraw;

function isEmpty(group) {
  const cells = [...group.querySelectorAll("[data-stat]")];
  return cells.every((cell) => ["0", "–"].includes(cell.textContent));
}

function showFigures() {
  const all = entries("match");
  for (const cell of $$("[data-stat]")) cell.textContent = figure(all, cell.dataset);
  for (const group of $$("[data-optional]")) group.hidden = isEmpty(group);
  const withSam = all.filter(({ teams }) => teams !== "solo");
  const saysSomething = {
    partners: withSam.length || !all.length,
    solo: withSam.length < all.length,
    lately: finished(withSam).length > $("[data-last]").dataset.last,
  };
  for (const cell of $$("[data-column]")) cell.hidden = !saysSomething[cell.dataset.column];
}

function show() {
  showFigures();
  showAchievements();
  showHistory();
  $("#worth-keeping").hidden = !isWorthExporting();
  navigator.storage?.persisted?.().then((isKept) => {
    $("#protection").hidden = isKept || !entryNames().length;
  });
}

function report(words) {
  $("#outcome").textContent = words;
  show();
  $("#outcome").scrollIntoView({ block: "center" }); // what was loaded has pushed it down
}

async function importFile({ target: input }) {
  const [file] = input.files;
  if (!file) return;
  try {
    const { news, tooOld } = await importAll(file);
    const { done, dropped, known } = input.dataset;
    if (tooOld) report(`${done} ${news}. ${dropped} ${tooOld}.`);
    else report(news ? `${done} ${news}.` : known);
  } catch (error) {
    report(`Nothing was loaded: ${error.message}.`);
  }
  input.value = "";
}

async function protect({ target }) {
  report(await navigator.storage.persist() ? target.dataset.done : target.dataset.refused);
}

function closeReset() {
  $("#confirm").open = false;
  $("#confirm summary").focus();
}

$("#protect").addEventListener("click", protect);
$("#blocked").hidden = write("probe", {}) && remove("probe");
$("#export").addEventListener("click", ({ target }) => {
  if (!entryNames().length) return report(target.dataset.refused);
  exportAll();
  report(target.dataset.done);
});
$("#import").addEventListener("change", importFile);
$("#confirm").addEventListener("toggle", () => $("#reset").scrollIntoView({ block: "nearest" }));
$("#keep").addEventListener("click", closeReset);
$("#reset").addEventListener("click", ({ target }) => {
  reset();
  closeReset();
  report(target.dataset.done);
});

// Another tab's import or reset sends an event for each entry, and show() reads them all.
addEventListener("storage", () => {
  clearTimeout(redraw);
  redraw = setTimeout(show, BURST);
});
addEventListener("pageshow", () => {
  show();
  returnToPlace();
});
show();
