// Reads the player's progress, and says what a sound entry is. docs/formats.md lists the fields.
import { byAge } from "./merge.js";
import "./migrations.js";
import { kindOf, names, read, remove } from "../base/storage.js";

const isNumber = (value) => Number.isFinite(value) && Math.abs(value) < 1e9;
const isTime = (value) => Number.isFinite(value) && value >= 0 && value < 1e14;
const isText = (value) => typeof value === "string";
const isResult = (value) => [null, "won", "lost"].includes(value);
const linkTo = (page) => (value) =>
  isText(value) && RegExp(`^/deal/[\\da-f]{64}/${page}/\\?[\\w=&,-]*$`).test(value);
const listOf = (isValid) => (value) => Array.isArray(value) && value.every(isValid);
const isHand = (hand) =>
  isNumber(hand?.number) && linkTo("review")(hand.link) && listOf(isNumber)(hand.totals);

const REQUIRED = {
  match: { hands: isNumber, score: isNumber, level: isText, result: isResult },
  history: {
    opponents: isText,
    game: isText,
    story: isText,
    result: isResult,
    sides: listOf(isText),
    hands: listOf(isHand),
  },
  feat: { link: linkTo("review") },
  rules: { rules: (rules) => rules?.constructor === Object },
  daily: { margin: isNumber, lost: isNumber, share: isText },
  lesson: {},
  puzzle: { theme: isText, difficulty: isNumber },
  mistake: { link: linkTo("puzzle"), tries: isNumber, run: isNumber },
};
// These may be missing, and are checked by their names.
const TIMES = /^(tried|due)$/;
const NUMBERS = /^(contracts|bag|nils|blinds|graded|lost|offset)/;

/** The first field that is wrong with an entry, if any is. */
export function fault(name, entry) {
  const kind = kindOf(name);
  if (!Object.hasOwn(REQUIRED, kind)) return "name";
  if (entry?.version !== 1) return "version";
  const checks = { id: (id) => id === name.slice(kind.length + 1), at: isTime, ...REQUIRED[kind] };
  for (const field in entry) {
    if (TIMES.test(field)) checks[field] = isTime;
    if (NUMBERS.test(field)) checks[field] = isNumber;
  }
  return Object.keys(checks).find((field) => !checks[field](entry[field]));
}

/** The entries of one kind, oldest first. */
export const entries = (kind) => names(`${kind}.`).map(read).filter(Boolean).sort(byAge);

export const entryNames = () => Object.keys(REQUIRED).flatMap((kind) => names(`${kind}.`));

// Version 1.2 could store an entry while it said that nothing was imported.
for (const name of entryNames()) {
  const stored = read(name);
  if (stored && fault(name, stored)) remove(name);
}
