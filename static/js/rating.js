// The puzzle rating: Elo, from each puzzle's first try.
import { entries } from "./progress.js";

const START = 1000;
const STEP = 32;

const ratingOf = (difficulty) => 600 + 300 * difficulty;

export const chanceOfSolving = (rating, difficulty) =>
  1 / (1 + 10 ** ((ratingOf(difficulty) - rating) / 400));

export function rating() {
  const tried = entries("puzzle").sort((a, b) => (a.tried ?? a.at) - (b.tried ?? b.at));
  let now = START;
  for (const { first, difficulty } of tried) {
    now += STEP * (Number(Boolean(first)) - chanceOfSolving(now, difficulty));
  }
  return Math.round(now);
}
