// Keeps the entries that the table sends, and answers questions about them.
import { KINDS } from "./kinds.js";
import { entries, read, remove, write } from "./storage.js";

const DAY = 86_400_000; // ms

export function forgetOldest(kind) {
  const { most } = KINDS[kind];
  if (!most) return;
  for (const { id } of entries(kind).slice(0, -most)) remove(`${kind}.${id}`);
}

// Once a day, because Firefox shows a prompt and Chrome says yes only to regulars.
function askToKeep() {
  if (read("asked")?.day !== day() && write("asked", { day: day() })) {
    navigator.storage?.persist?.();
  }
}

/** A page that is merely reopened brings only results that a lost reply may have missed. */
export function keep(sent, { isReply }) {
  for (const { kind, ...entry } of sent) {
    const name = `${kind}.${entry.id}`;
    const update = KINDS[kind].updated(read(name), entry);
    if (!update || !(isReply || KINDS[kind].afterReset)) continue;
    if (write(name, { ...update, at: Date.now() })) askToKeep();
    forgetOldest(kind);
  }
}

export const day = (ago = 0) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);

export function dailyResult(date) {
  const entry = read(`daily.${date}`);
  return entry?.cleared ? undefined : entry;
}

export function streak() {
  const start = dailyResult(day()) ? 0 : 1;
  let days = 0;
  while (dailyResult(day(start + days))?.on_the_day) days++;
  return days;
}

export const mistakes = () => entries("mistake").filter((entry) => entry.run < 2);

export const dueMistakes = () => mistakes().filter((entry) => entry.due <= Date.now());
