// Each kind of progress, defined once. docs/formats.md lists the fields.
//
//   fields      What an imported entry must hold.
//   updated     The entry to store when the table sends one, or nothing to leave things as they are.
//   rank        Of two entries for one thing, an import keeps the one that ranks higher.
//   afterReset  The marks to leave, so that a cookie cannot bring a cleared result back.
//   most        How many of the latest are kept.
import { day, dayOf, daysFromNow, minutesEast } from "./days.js";

const DAILY_COOKIES = 7;

const isNumber = Number.isFinite;
const isText = (value) => typeof value === "string";
const isResult = (value) => [null, "won", "lost"].includes(value);
const isPuzzleLink = (value) => /^\/deal\/[\da-f]{64}\/puzzle\/\?[\w=&,-]*$/.test(value);
const isReviewLink = (value) => /^\/deal\/[\da-f]{64}\/review\/\?[\w=&,-]*$/.test(value);
const listOf = (isValid) => (value) => Array.isArray(value) && value.every(isValid);
const isHand = (hand) => isReviewLink(hand?.link) && listOf(isNumber)(hand.totals);
const onlyTheFirst = (old, sent) => (old ? undefined : sent);

/** A mistake is due from the start of the player's day, whatever the hour that it was made. */
export const isDue = (mistake) => dayOf(mistake.due) <= day();

export const isCleared = (mistake) => mistake.run >= 2;

export const KINDS = {
  match: {
    fields: { hands: isNumber, score: isNumber, level: isText, result: isResult },
    updated(old, sent) {
      const isOldNews = old?.result || old?.hands >= sent.hands;
      return isOldNews ? undefined : { ...old, ...sent };
    },
    rank: (entry) => [Boolean(entry.result), entry.hands, !entry.cleared],
    afterReset: (all, atTheTable) =>
      all
        .filter((entry) => entry.id === atTheTable || entry === all.at(-1))
        .map((entry) => ({ ...entry, cleared: { ...entry, cleared: undefined } })),
  },

  history: {
    fields: {
      opponents: isText,
      game: isText,
      story: isText,
      result: isResult,
      sides: listOf(isText),
      hands: listOf(isHand),
    },
    // The table sends one hand at a time.
    updated(old, sent) {
      const earlier = old?.hands ?? [];
      const isOldNews = earlier.at(-1)?.number >= sent.hands[0].number;
      return isOldNews ? undefined : { ...sent, hands: [...earlier, ...sent.hands] };
    },
    rank: (entry) => [Boolean(entry.result), entry.hands.length],
    most: 30,
  },

  feat: {
    fields: { link: isReviewLink },
    updated: onlyTheFirst,
    rank: (entry) => [-entry.at],
  },

  rules: {
    fields: { rules: (rules) => rules?.constructor === Object },
    rank: (entry) => [entry.at],
    afterReset: (all) => all, // a choice, like the settings
  },

  daily: {
    fields: { margin: isNumber, par: isNumber, lost: isNumber, share: isText },
    updated: (old, sent) => onlyTheFirst(old, { ...sent, offset: minutesEast() }),
    rank: (entry) => [!entry.cleared, -entry.at],
    afterReset: (all) =>
      all
        .filter((entry, place) => place >= all.length - DAILY_COOKIES || entry.id >= day(-2))
        .map(({ id, at }) => ({ id, at, cleared: true })),
  },

  lesson: {
    fields: {},
    updated: onlyTheFirst,
    rank: () => [],
  },

  puzzle: {
    fields: { theme: isText, difficulty: isNumber },
    updated(old, sent) {
      if (old?.solved) return undefined;
      const firstTry = old ?? { ...sent, first: sent.solved };
      return { tried: old?.at ?? Date.now(), ...firstTry, solved: sent.solved };
    },
    rank: (entry) => [Boolean(entry.solved)],
  },

  mistake: {
    fields: { link: isPuzzleLink, tries: isNumber, run: isNumber, due: isNumber },
    updated(old, sent) {
      if (sent.link) return onlyTheFirst(old, { ...sent, tries: 0, run: 0, due: daysFromNow(1) });
      if (!old || !isDue(old) || isCleared(old)) return undefined;
      const tries = old.tries + 1;
      const run = sent.solved ? old.run + 1 : 0;
      return { ...old, tries, run, due: daysFromNow(1 + 2 * tries) };
    },
    rank: (entry) => [entry.tries],
    most: 100,
  },
};
