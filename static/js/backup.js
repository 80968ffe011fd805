// Export, import and reset. docs/formats.md describes the file.
import { day, forgetOldMistakes } from "./progress.js";
import { entries, names, read, write } from "./storage.js";

const LARGEST = 5_000_000; // bytes
const number = Number.isFinite;
const text = (value) => typeof value === "string";
const matching = (pattern) => (value) => text(value) && pattern.test(value);

// What each kind of entry must hold, and which of two for the same thing stands: the greater rank.
const KINDS = {
  match: {
    needs: { hands: number, score: number, level: text, result: (value) => [null, "won", "lost"].includes(value) },
    rank: (e) => [!!e.result, e.hands, !e.cleared],
  },
  daily: { needs: { margin: number, par: number, lost: number, share: text }, rank: (e) => [!e.cleared, -e.at] },
  lesson: { needs: {}, rank: () => [] },
  puzzle: { needs: { theme: text, difficulty: number }, rank: (e) => [!!e.solved] },
  mistake: {
    needs: { link: matching(/^\/deal\/[\da-f]{64}\/puzzle\/\?[\w=&,-]*$/), tries: number, run: number, due: number },
    rank: (e) => [e.tries],
  },
};
const kindOf = (name) => Object.entries(KINDS).find(([kind]) => name.startsWith(`${kind}.`))?.[1];

function fault(name, entry) {
  if (name === "settings") return entry?.version !== 1 && "version";
  const kind = kindOf(name);
  if (!kind) return "name";
  const needs = { version: (v) => v === 1, id: (id) => text(id) && id === name.slice(name.indexOf(".") + 1), at: number, ...kind.needs };
  return Object.keys(needs).find((field) => !needs[field](entry?.[field]));
}

function outranks(name, entry, old) {
  if (!old || name === "settings") return !old;
  const [ours, theirs] = [entry, old].map(kindOf(name).rank);
  const differs = ours.findIndex((value, n) => value !== theirs[n]);
  return ours[differs] > theirs[differs];
}

export function exportAll() {
  const sound = names().sort().map((name) => [name, read(name)]).filter(([name, entry]) => !fault(name, entry));
  const file = new Blob([JSON.stringify({ game: "spades", version: 1, entries: Object.fromEntries(sound) })], { type: "application/json" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `spades-${day()}.json` }).click();
}

// FileReader follows a byte order mark, which `file.text()` does not.
const textOf = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  Object.assign(reader, { onload: () => resolve(reader.result), onerror: () => reject(reader.error) }).readAsText(file);
});

function parse(source) {
  let data;
  try {
    data = JSON.parse(source);
  } catch {
    throw new Error("the file is not JSON");
  }
  if (data?.game !== "spades" || data.entries?.constructor !== Object) throw new Error("the file is not an export from this game");
  if (data.version !== 1) throw new Error("the file is not version 1, which is the one that this game reads");
  const found = Object.entries(data.entries);
  for (const [name, entry] of found) {
    if (fault(name, entry)) throw new Error(`the entry “${name.slice(0, 40)}” has a bad ${fault(name, entry)}`);
  }
  return found;
}

export async function importAll(file) {
  if (file.size > LARGEST) throw new Error("the file is over 5 MB");
  const news = parse(await textOf(file)).map(([name, entry]) => [name, entry, read(name)]).filter((each) => outranks(...each));
  if (!news.every(([name, entry]) => write(name, entry))) {
    for (const [name, , old] of news.reverse()) write(name, old);
    throw new Error("this browser’s storage is full or blocked");
  }
  forgetOldMistakes();
  return news.length ? `Imported. New or newer entries: ${news.length}.` : "This browser already has everything in that file.";
}

// Results that a cookie can still show are kept with their figures cancelled, or they would return.
export function reset(atTheTable) {
  const matches = entries("match").filter(({ id }, place, all) => id === atTheTable || place === all.length - 1);
  const days = entries("daily").slice(-7);
  for (const name of names().filter(kindOf)) write(name);
  for (const entry of matches) write(`match.${entry.id}`, { ...entry, cleared: { ...entry, cleared: undefined } });
  for (const { id, at } of days) write(`daily.${id}`, { id, at, cleared: true });
  return "Your match stats, lessons, puzzles, saved mistakes and daily results are cleared.";
}
