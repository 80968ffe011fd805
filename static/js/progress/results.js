// Questions about the entries that this browser has kept.
import { day, dayOf, later, minutesEast } from "../base/days.js";
import { $ } from "../base/dom.js";
import { isCleared } from "./merge.js";
import { entries } from "./entries.js";
import { read } from "../base/storage.js";

const WORTH_EXPORTING = 10; // results
const DAYLIGHT_SAVING = 60; // minutes
const FIRST_RATING = 1000;
const RATING_STEP = 32;

export const dailyResult = (date) => read(`daily.${date}`);

const counts = (date) => Boolean(dailyResult(date)?.on_the_day);

/**
 * Whether a date was lost to travel east, and not missed: the deal before it was played under
 * another clock, at a time that the new one calls that date. Older entries went by UTC.
 */
function wasSkippedByTravel(date, offset) {
  const before = dailyResult(later(date, -1));
  const hasTravelled = before && offset - (before.offset ?? 0) > DAYLIGHT_SAVING;
  return hasTravelled && dayOf(before.at, offset) >= date;
}

export function streak() {
  let date = [day(1), day()].find(counts) ?? day(-1);
  let offset = minutesEast();
  let days = 0;
  for (; counts(date) || wasSkippedByTravel(date, offset); date = later(date, -1)) {
    if (!counts(date)) continue;
    offset = dailyResult(date).offset ?? 0;
    days++;
  }
  return days;
}

/** The word and the stars for that many points lost a hand, on the server's scale. */
export const standardOf = (lost) =>
  JSON.parse($("#standards").textContent).find(({ from }) => Math.round(Math.max(lost, 0)) >= from);

const ratingOf = (difficulty) => 600 + 300 * difficulty;

export const chanceOfSolving = (rating, difficulty) =>
  1 / (1 + 10 ** ((ratingOf(difficulty) - rating) / 400));

/** The puzzle rating is Elo, from each puzzle's first try. */
export function rating() {
  const tried = entries("puzzle").sort((a, b) => (a.tried ?? a.at) - (b.tried ?? b.at));
  let now = FIRST_RATING;
  for (const { first, difficulty } of tried) {
    now += RATING_STEP * (Number(Boolean(first)) - chanceOfSolving(now, difficulty));
  }
  return Math.round(now);
}

export const mistakes = () => entries("mistake").filter((mistake) => !isCleared(mistake));

/** In an order that answering them does not change. */
export const mistakesOf = (theme) =>
  mistakes().filter((each) => each.theme === theme).sort((a, b) => a.id.localeCompare(b.id));

/** A new mistake is due from the start of the next day, whatever the hour that it was made. */
export const dueOn = ({ due, at }) => (due === undefined ? later(dayOf(at), 1) : dayOf(due));

export const isDue = (mistake) => dueOn(mistake) <= day();

export const dueMistakes = () => mistakes().filter(isDue);

export function isWorthExporting() {
  const since = read("exported")?.at ?? 0;
  const results = ["match", "daily", "lesson", "puzzle"].flatMap(entries);
  return results.filter(({ at }) => at > since).length >= WORTH_EXPORTING;
}
