// Keeps the entries that the table sends, and says what is waiting.
import { entries, read, write } from "./storage.js";

const DAY = 864e5;
const first = (old, entry) => !old && entry;
const UPDATES = {
  match: (old, entry) => !old?.result && !(old?.hands >= entry.hands) && { ...old, ...entry },
  daily: first,
  lesson: first,
  puzzle: (old, entry) => !old?.solved && { first: entry.solved, ...old, ...entry },
  mistake(old, entry) {
    if (entry.link) return first(old, { ...entry, tries: 0, run: 0, due: Date.now() + DAY });
    const tries = old?.tries + 1;
    return old?.due <= Date.now() && { ...old, tries, run: entry.solved ? old.run + 1 : 0, due: Date.now() + DAY * (1 + 2 * tries) };
  },
};

export function forgetOldMistakes() {
  for (const { id } of entries("mistake").slice(0, -100)) write(`mistake.${id}`);
}

// Once a day, because Firefox shows a prompt and Chrome says yes only to regulars.
function askToKeep() {
  if (read("asked")?.day !== day() && write("asked", { day: day() })) navigator.storage?.persist?.();
}

// A page that is merely reopened brings only results that a lost reply may have missed.
export function keep(form, isReply) {
  for (const { kind, ...entry } of JSON.parse(form.dataset.progress ?? "[]")) {
    const name = `${kind}.${entry.id}`;
    const update = (isReply || ["match", "daily"].includes(kind)) && UPDATES[kind](read(name), entry);
    if (update && write(name, { ...update, at: Date.now() })) askToKeep();
    if (update && entry.link) forgetOldMistakes();
  }
  delete form.dataset.progress;
}

export const day = (ago = 0) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);
export const daily = (date) => [read(`daily.${date}`)].find((entry) => entry && !entry.cleared);
export const mistakes = () => entries("mistake").filter((entry) => entry.run < 2);
export const due = () => mistakes().filter((entry) => entry.due <= Date.now());

export function streak() {
  const start = daily(day()) ? 0 : 1;
  let days = 0;
  while (daily(day(start + days))?.on_the_day) days++;
  return days;
}
