// Two entries for one thing become one, with the same result in any order and however often.
import { kindOf } from "../base/storage.js";

const earlier = (entry) => [-entry.at];
const firstTry = (puzzle) => puzzle.tried ?? puzzle.at;
const latest = (a, b) => ({ at: Math.max(a.at, b.at) });

export const isCleared = (mistake) => mistake.run >= 2;

function everyHand(a, b) {
  const hands = [...a.hands, ...b.hands].sort((x, y) => compare([text(x)], [text(y)]));
  const byNumber = new Map(hands.map((hand) => [hand.number, hand]));
  return [...byNumber.values()].sort((x, y) => x.number - y.number);
}

// The entry with the higher `rank` is kept, with the fields that `join` works out from both.
const MERGES = {
  match: { rank: (match) => [match.result ? Infinity : match.hands, -match.at] },
  history: {
    rank: (match) => [Boolean(match.result)],
    join: (a, b) => ({ ...latest(a, b), hands: everyHand(a, b) }),
  },
  feat: { rank: earlier },
  rules: { rank: (entry) => [entry.at] },
  daily: { rank: earlier },
  lesson: { rank: earlier },
  puzzle: {
    rank: (puzzle) => [-firstTry(puzzle)],
    join: (a, b) => ({
      ...latest(a, b),
      tried: Math.min(firstTry(a), firstTry(b)),
      solved: Boolean(a.solved || b.solved),
    }),
  },
  mistake: {
    rank: (mistake) => [isCleared(mistake), mistake.tries, mistake.due ?? 0],
    join: latest,
  },
};

// The `most` latest are kept, and the latest `more` of those that `matter`.
export const LIMITS = {
  history: { most: 30, more: 30, matter: (match) => match.result },
  mistake: { most: 100, more: 1000, matter: (mistake) => mistake.tries > 0 },
};

const text = (entry) => JSON.stringify(Object.entries(entry ?? {}).sort());

export const isSame = (a, b) => text(a) === text(b);

function compare(ours, theirs) {
  const place = ours.findIndex((value, each) => value !== theirs[each]);
  if (place < 0) return 0;
  return ours[place] > theirs[place] ? 1 : -1;
}

export const byAge = (a, b) => compare([a.at, a.id], [b.at, b.id]);

export function merge(name, a, b) {
  if (!a || isSame(a, b)) return b;
  const { rank, join } = MERGES[kindOf(name)];
  const [ours, theirs] = [a, b].map((entry) => ({ ...entry, ...join?.(a, b) }));
  return compare([...rank(a), text(ours)], [...rank(b), text(theirs)]) > 0 ? ours : theirs;
}

export function beyondTheLimit(kind, entries) {
  const { most, more, matter } = LIMITS[kind];
  const all = entries.filter(Boolean).sort(byAge);
  const kept = new Set([...all.slice(-most), ...all.filter(matter).slice(-more)]);
  return all.filter((entry) => !kept.has(entry));
}
