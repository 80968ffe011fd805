// The puzzles' home: the rating, each theme's record, and the mistakes that are waiting.
import { $, $$ } from "../base/dom.js";
import { isCleared } from "../progress/merge.js";
import { entries } from "../progress/entries.js";
import { puzzles } from "./next_puzzle.js";
import { dueMistakes, mistakes, rating } from "../progress/results.js";

// A result follows its puzzle to a new theme, and stays where it was if the puzzle has gone.
const themes = new Map(puzzles.map(({ id, theme }) => [id, theme]));

function showRecord(link) {
  const ofTheme = ({ id, theme }) => (themes.get(id) ?? theme) === link.dataset.theme;
  const tried = entries("puzzle").filter(ofTheme);
  if (!tried.length) return;
  const solved = tried.filter((entry) => entry.solved).map(({ id }) => id);
  const all = new Set([...solved, ...puzzles.filter(ofTheme).map(({ id }) => id)]);
  const atOnce = tried.filter((entry) => entry.first).length;
  link.querySelector("em").textContent = `${solved.length} of ${all.size} solved` +
    ` · ${atOnce} of ${tried.length} at the first try`;
}

function showMistakes(link) {
  const due = dueMistakes().length;
  const cleared = entries("mistake").filter(isCleared).length;
  link.querySelector("em").textContent = mistakes().length || cleared
    ? `${due} due now, of ${mistakes().length} kept · ${cleared} cleared`
    : "None yet. Play a few hands.";
  link.toggleAttribute("href", due > 0);
}

addEventListener("pageshow", () => {
  $("#rating").textContent = rating();
  $$("[data-theme]").forEach(showRecord);
  showMistakes($("#mistakes"));
});
