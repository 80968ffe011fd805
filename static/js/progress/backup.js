// Export, import and reset. docs/formats.md describes the file.
import { day } from "../base/days.js";
import { element } from "../base/dom.js";
import { add, lastReset, sendLastReset } from "./keep.js";
import { migrated } from "./migrations.js";
import { entries, entryNames, fault } from "./entries.js";
import { read, remove, write } from "../base/storage.js";

const LARGEST = 25_000_000; // bytes: a full store, even indented and saved as UTF-16
const WORTH_EXPORTING = 10; // results

export function isWorthExporting() {
  const since = read("exported")?.at ?? 0;
  const results = ["match", "daily", "lesson", "puzzle"].flatMap(entries);
  return results.filter(({ at }) => at > since).length >= WORTH_EXPORTING;
}

export function exportAll() {
  const stored = [...entryNames().sort(), "settings"].map((name) => [name, read(name)]);
  const text = JSON.stringify({ game: "spades", version: 1, entries: Object.fromEntries(stored) });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `spades-${day()}.json` }).click();
  write("exported", { at: Date.now() });
}

// FileReader follows a byte order mark, which `file.text()` does not.
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function parse(source) {
  let data;
  try {
    data = JSON.parse(source);
  } catch {
    throw new Error("the file is not a backup, or it has been cut short");
  }
  if (data?.game !== "spades" || data.entries?.constructor !== Object) {
    throw new Error("the file is not a backup from this game");
  }
  if (data.version !== 1) {
    throw new Error("the file is not version 1, which is the one that this game reads");
  }
  return data.entries;
}

/** Imports all of the file or none. Counts the entries that were news, and those that did not fit. */
export async function importAll(file) {
  if (file.size > LARGEST) throw new Error(`the file is over ${LARGEST / 1e6} MB`);
  const { settings, ...progress } = parse(await textOf(file));
  const incoming = Object.entries(progress).flatMap(migrated);
  for (const [name, each] of incoming) {
    const field = fault(name, each);
    if (field) throw new Error(`the entry “${name.slice(0, 40)}” has a bad ${field}`);
  }
  const all = new Set([...entryNames(), ...incoming.map(([name]) => name)]);
  const news = add(incoming);
  if (!news) throw new Error("this browser’s storage is full or blocked");
  const tookSettings = settings?.version === 1 && !read("settings") && write("settings", settings);
  return {
    news: news.length + Number(tookSettings),
    tooOld: all.size - entryNames().length,
  };
}

/** Our rules are a choice, like the settings, so they stay. */
export function reset() {
  entryNames().filter((name) => name !== "rules.ours").forEach(remove);
  write("reset", { at: Math.max(Date.now(), lastReset() + 1) });
  sendLastReset();
}
