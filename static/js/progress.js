// Keeps the entries that the table sends, and answers questions about them.
import { day, dayOf, later, minutesEast } from "./days.js";
import { isDue, KINDS } from "./kinds.js";
import { entries, read, remove, write } from "./storage.js";

const SUMMARIES_REMEMBERED = 50;
const WORTH_EXPORTING = 10; // results

export function forgetOldest(kind) {
  const { most } = KINDS[kind];
  if (!most) return;
  for (const { id } of entries(kind).slice(0, -most)) remove(`${kind}.${id}`);
}

function store({ kind, ...entry }) {
  const name = `${kind}.${entry.id}`;
  const update = KINDS[kind].updated(read(name), entry);
  if (!update) return true;
  const isWritten = write(name, { ...update, at: Date.now() });
  if (isWritten) dispatchEvent(new CustomEvent("kept", { detail: name }));
  forgetOldest(kind);
  return isWritten;
}

/**
 * Says whether there was room. A page that is merely opened counts only if it shows a summary that
 * this browser has never kept, as when the hand's last reply was lost.
 */
export function keep(form, { isReply }) {
  const position = form.elements.position.value;
  const isSummary = Boolean(form.querySelector("#summary"));
  const seen = read("seen")?.positions ?? [];
  if (!isReply && (!isSummary || seen.includes(position))) return true;
  const isKept = JSON.parse(form.dataset.progress ?? "[]").map(store).every(Boolean);
  if (isSummary && isKept) {
    write("seen", { positions: [...seen, position].slice(-SUMMARIES_REMEMBERED) });
  }
  return isKept;
}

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

export const mistakes = () => entries("mistake").filter((entry) => entry.run < 2);

export const dueMistakes = () => mistakes().filter(isDue);

export function isWorthExporting() {
  const since = read("exported")?.at ?? 0;
  const results = ["match", "daily", "lesson", "puzzle"].flatMap(entries);
  return results.filter((entry) => entry.at > since && !entry.cleared).length >= WORTH_EXPORTING;
}
