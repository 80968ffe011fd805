// Chooses the next puzzle or mistake from what this browser has kept.
import { $ } from "../base/dom.js";
import { entries } from "../progress/entries.js";
import { isCleared } from "../progress/merge.js";
import { dueMistakes } from "../progress/mistakes.js";

const AIMED_AT = 0.6; // chance of solving it
const VARIETY = 0.45; // added at random, so that each theme and level has its turn
const FIRST_RATING = 1000;
const RATING_STEP = 32;

export const PRACTICE = "practice"; // the fragment for trying mistakes that are not due

export const puzzles = Object.entries(JSON.parse($("#puzzles").textContent))
  .map(([id, [theme, difficulty]]) => ({ id, theme, difficulty }));

const addressOf = ({ id }) => `/puzzles/${id}/`;

const ratingOf = (difficulty) => 600 + 300 * difficulty;

const chanceOfSolving = (rating, difficulty) =>
  1 / (1 + 10 ** ((ratingOf(difficulty) - rating) / 400));

/** An Elo rating from each puzzle's first try, which the player never sees. */
function rating() {
  const tried = entries("puzzle").sort((a, b) => (a.tried ?? a.at) - (b.tried ?? b.at));
  let now = FIRST_RATING;
  for (const { first, difficulty } of tried) {
    now += RATING_STEP * (Number(Boolean(first)) - chanceOfSolving(now, difficulty));
  }
  return now;
}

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

/** The first that is due, or for practice each in turn, in an order that answers do not change. */
export function nextMistake(fragment) {
  if (fragment !== PRACTICE) return dueMistakes()[0]?.link;
  const [here] = `${location.pathname}${location.search}`.split(/&(?:tries|line)=/);
  const all = entries("mistake").sort((a, b) => a.id.localeCompare(b.id));
  const later = all.slice(all.findIndex(({ link }) => link === here) + 1);
  const next = later.find((mistake) => !isCleared(mistake));
  return next && `${next.link}#${PRACTICE}`;
}

/** What was chosen on the Learn page rides along in the table's fragment. */
const chosen = () => $("#moves") && location.hash.slice(1);

addEventListener("click", ({ target }) => {
  const link = target.closest("[data-picks]");
  const theme = link?.dataset.theme || chosen();
  if (link?.dataset.picks === "mistake") link.href = nextMistake(theme) ?? link.href;
  if (link?.dataset.picks !== "puzzle") return;
  link.href = nextPuzzle(puzzles.some((each) => each.theme === theme) ? theme : undefined);
});
