// The Stats page.
import { exportAll, importAll, reset } from "./backup.js";
import "./dismiss.js";
import { day } from "./days.js";
import { $, $$ } from "./dom.js";
import { figure, matches } from "./figures.js";
import { showLeaks } from "./leak_list.js";
import { showLevel } from "./level.js";
import { isWorthExporting } from "./results.js";
import { read, remove, write } from "./storage.js";
import { showTrophies } from "./trophies.js";

const BURST = 100; // ms
let redraw;

function isEmpty(group) {
  const cells = [...group.querySelectorAll("[data-stat]")];
  return cells.every((cell) => ["0", "–"].includes(cell.textContent));
}

function show() {
  const all = matches();
  for (const cell of $$("[data-stat]")) cell.textContent = figure(all, cell.dataset);
  for (const group of $$("[data-group]")) group.hidden = isEmpty(group);
  $("#nothing-yet").hidden = !isEmpty($("main"));
  showLevel();
  showLeaks();
  showTrophies(all);
  $("#worth-keeping").hidden = !isWorthExporting();
  $("#protection").hidden = !navigator.storage?.persist || !all.length || Boolean(read("asked"));
}

function report(words) {
  $("#outcome").textContent = words;
  show();
}

async function importFile({ target: input }) {
  const [file] = input.files;
  if (!file) return;
  try {
    const news = await importAll(file);
    if (news) report(`Imported. New or newer entries: ${news}.`);
    else report("This browser already has everything in that file.");
  } catch (error) {
    report(`Nothing was imported: ${error.message}.`);
  }
  input.value = "";
}

async function protect() {
  write("asked", { day: day() });
  const isKept = await navigator.storage.persist();
  if (isKept) report("This browser has agreed to keep it. An export is still the safest copy.");
  else report("This browser would not promise to keep it, so export a copy now and then.");
}

$("#protect").addEventListener("click", protect);
$("#blocked").hidden = write("probe", {}) && remove("probe");
$("#export").addEventListener("click", () => {
  exportAll();
  report("Exported. Keep the file somewhere safe, and import it here or on another device.");
});
$("#import").addEventListener("change", importFile);
$("#reset").addEventListener("click", ({ target }) => {
  reset(target.value);
  report("Your progress is cleared. Your settings are as they were.");
});

// Another tab's import or reset sends an event for each entry, and show() reads them all.
addEventListener("storage", () => {
  clearTimeout(redraw);
  redraw = setTimeout(show, BURST);
});
addEventListener("pageshow", show);
show();
