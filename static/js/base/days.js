// The player's own days. A date is text, such as "2026-12-29", so dates compare as text does.
import { writeCookie } from "./storage.js";

const MINUTE = 60_000; // ms, like the next
export const DAY = 86_400_000;

export const minutesEast = (at = Date.now()) => -new Date(at).getTimezoneOffset();

export function dayOf(at, offset = minutesEast(at)) {
  return new Date(at + offset * MINUTE).toISOString().slice(0, 10);
}

export const later = (date, days) => dayOf(Date.parse(date) + days * DAY, 0);

export const day = (fromToday = 0) => later(dayOf(Date.now()), fromToday);

/** Noon on that day, which stays the same day through a change of clocks. */
export const daysFromNow = (days) => new Date(`${day(days)}T12:00`).getTime();

/** Tells the server which day it is here. Says whether it had thought otherwise. */
function sendOffset() {
  const known = () => Number(document.cookie.match(/(?:^| )offset=(-?\d+)/)?.[1] ?? 0);
  const before = known();
  if (before === minutesEast()) return false;
  writeCookie("offset", minutesEast());
  return known() !== before;
}

export const hasJustLearntZone = sendOffset();
