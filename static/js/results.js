// Questions about the entries that this browser has kept.
import { day, dayOf, later, minutesEast } from "./days.js";
import { isCleared, isDue } from "./kinds.js";
import { entries, read } from "./storage.js";

const WORTH_EXPORTING = 10; // results

export function dailyResult(date) {
  const entry = read(`daily.${date}`);
  return entry?.cleared ? undefined : entry;
}

const counts = (date) => Boolean(dailyResult(date)?.on_the_day);

/**
 * Whether a date was lost to a change of clock, and not missed: the deal before it was played under
 * another clock, at a time that the new one calls that date. Older entries went by UTC.
 */
function wasSkippedByTravel(date, offset) {
  const before = dailyResult(later(date, -1));
  return Boolean(before) && (before.offset ?? 0) !== offset && dayOf(before.at, offset) >= date;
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

export const mistakes = () => entries("mistake").filter((entry) => !isCleared(entry));

/** In an order that answering them does not change. */
export const mistakesOf = (theme) =>
  mistakes().filter((entry) => entry.theme === theme).sort((a, b) => a.id.localeCompare(b.id));

export const dueMistakes = () => mistakes().filter(isDue);

export function isWorthExporting() {
  const since = read("exported")?.at ?? 0;
  const results = ["match", "daily", "lesson", "puzzle"].flatMap(entries);
  return results.filter((entry) => entry.at > since && !entry.cleared).length >= WORTH_EXPORTING;
}
