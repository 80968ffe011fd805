// The player's level, and where they lose points, from the latest matches.
import { $, $$ } from "../base/dom.js";
import { counted } from "../base/words.js";
import { entries } from "../progress/entries.js";
import { sum } from "../progress/matches.js";
import { standardOf } from "../progress/standards.js";

const FEWEST_HANDS = 20;
const RATED = 20; // matches
const WEAK_SPOTS = 3;
const WORTH_NAMING = 2; // points lost per hand

const rated = () => entries("match").filter(({ graded }) => graded > 0).slice(-RATED);

/** Gives nothing if there are too few hands to tell. */
function lostAHand(matches, fields = ["lost_bid", "lost_cards"]) {
  const hands = sum(matches, "graded");
  const lost = fields.reduce((total, field) => total + sum(matches, field), 0);
  return hands < FEWEST_HANDS ? undefined : lost / hands;
}

export function level() {
  const lost = lostAHand(rated());
  return lost === undefined ? undefined : standardOf(lost);
}

/** The themes that cost most, the worst first. Each has the link to its `puzzles`. */
export function weakSpots() {
  const matches = rated();
  return $$("[data-weak-spot]")
    .map((puzzles) => ({ puzzles, points: lostAHand(matches, [`lost_${puzzles.id}`]) }))
    .filter(({ points }) => points >= WORTH_NAMING)
    .sort((a, b) => b.points - a.points)
    .slice(0, WEAK_SPOTS);
}

function trend(matches) {
  const half = Math.floor(matches.length / 2);
  const [before, since] = [matches.slice(0, half), matches.slice(half)]
    .map((some) => Math.round(lostAHand(some)));
  if (Number.isNaN(before + since) || before === since) return "";
  return ` It has gone ${since < before ? "down" : "up"} from ${before} to ${since} lately.`;
}

function inWords(matches) {
  const lost = lostAHand(matches);
  if (lost === undefined) {
    const more = counted(FEWEST_HANDS - sum(matches, "graded"), "more hand");
    return `Play ${more} in matches to see your level and your weak spots.`;
  }
  const points = counted(Math.round(lost), "point");
  return `Compared with an expert, you lose about ${points} per hand.${trend(matches)}`;
}

export function showLevel() {
  const word = level()?.word;
  for (const step of $$(".scale li")) step.ariaCurrent = step.textContent === word ? "step" : null;
  $("#level-in-words").textContent = inWords(rated());
}
