// The daily deals that have been played.
import { day, dayOf, later, minutesEast } from "../base/days.js";
import { read } from "../base/storage.js";

const DAYLIGHT_SAVING = 60; // minutes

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
