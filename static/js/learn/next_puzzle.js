// Chooses the next puzzle or mistake from what this browser has kept.
import { $ } from "../base/dom.js";
import { entries } from "../progress/entries.js";
import { chanceOfSolving, dueMistakes, mistakesOf, rating } from "../progress/results.js";

const AIMED_AT = 0.6; // chance of solving it
const VARIETY = 0.45; // added at random, so that each theme and level has its turn

export const puzzles = Object.entries(JSON.parse($("#puzzles").textContent))
  .map(([id, [theme, difficulty]]) => ({ id, theme, difficulty }));

const addressOf = ({ id }) => `/puzzles/${id}/`;

function nextPuzzle(theme) {
  const now = rating();
  // One that was missed waits until the fresh ones have run out, and one that was solved longer.
  const waits = new Map(entries("puzzle").map(({ id, solved }) => [id, solved ? 9 : 2]));
  const luck = {};
  const luckOf = (kind) => luck[kind] ??= VARIETY * Math.random();
  const distance = (puzzle) =>
    Math.abs(chanceOfSolving(now, puzzle.difficulty) - AIMED_AT) + luckOf(puzzle.difficulty) +
    luckOf(puzzle.theme) + (waits.get(puzzle.id) ?? 0);
  const ranked = puzzles
    .filter((puzzle) => !theme || puzzle.theme === theme)
    .filter((puzzle) => addressOf(puzzle) !== location.pathname)
    .sort((a, b) => distance(a) - distance(b));
  const nearest = ranked.filter((puzzle) => distance(puzzle) === distance(ranked[0]));
  const address = addressOf(nearest[Math.floor(Math.random() * nearest.length)]);
  return theme ? `${address}#${theme}` : address;
}

/** With a theme, each of its mistakes in turn, whether or not it is due. */
function nextMistake(theme) {
  if (!theme) return dueMistakes()[0]?.link;
  const [here] = `${location.pathname}${location.search}`.split(/&(?:tries|line)=/);
  const isHere = ({ link }) => link === here;
  const all = entries("mistake").sort((a, b) => a.id.localeCompare(b.id));
  const later = all.slice(all.findIndex(isHere) + 1).map(({ id }) => id);
  const next = mistakesOf(theme).find(({ id }) => later.includes(id));
  return next && `${next.link}#${theme}`;
}

/** A theme that was chosen on another page rides along in the fragment. */
const chosenTheme = () => ($("#moves") && location.hash.slice(1)) || undefined;

addEventListener("click", ({ target }) => {
  const link = target.closest("[data-picks]");
  if (!link) return;
  const theme = link.dataset.theme ?? chosenTheme();
  if (link.dataset.picks === "mistake") link.href = nextMistake(theme) ?? link.href;
  else link.href = nextPuzzle(puzzles.some((each) => each.theme === theme) ? theme : undefined);
});
