// Export, import and reset. docs/formats.md describes the file.
import { element } from "./dom.js";
import { KINDS } from "./kinds.js";
import { day } from "./days.js";
import { forgetOldest } from "./progress.js";
import { entries, names, read, remove, write } from "./storage.js";

const LARGEST = 25_000_000; // bytes: a full store, even indented and saved as UTF-16

function kindOf(name) {
  return Object.keys(KINDS).find((kind) => name.startsWith(`${kind}.`));
}

/** The first field that is wrong with an entry, if any is. */
function fault(name, entry) {
  const kind = kindOf(name);
  if (!kind && name !== "settings") return "name";
  if (entry?.version !== 1) return "version";
  if (!kind) return undefined;
  const fields = {
    id: (id) => id === name.slice(kind.length + 1),
    at: Number.isFinite,
    ...KINDS[kind].fields,
  };
  return Object.keys(fields).find((field) => !fields[field](entry[field]));
}

function outranks({ name, entry, old }) {
  if (!old) return true;
  if (name === "settings") return false;
  const [ours, theirs] = [entry, old].map(KINDS[kindOf(name)].rank);
  const differs = ours.findIndex((value, place) => value !== theirs[place]);
  return ours[differs] > theirs[differs];
}

export function exportAll() {
  const stored = names().sort().map((name) => [name, read(name)]);
  const sound = stored.filter(([name, entry]) => !fault(name, entry));
  const text = JSON.stringify({ game: "spades", version: 1, entries: Object.fromEntries(sound) });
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
    throw new Error("the file is not JSON");
  }
  if (data?.game !== "spades" || data.entries?.constructor !== Object) {
    throw new Error("the file is not an export from this game");
  }
  if (data.version !== 1) {
    throw new Error("the file is not version 1, which is the one that this game reads");
  }
  return Object.entries(data.entries).map(([name, entry]) => {
    const field = fault(name, entry);
    if (field) throw new Error(`the entry “${name.slice(0, 40)}” has a bad ${field}`);
    return { name, entry, old: read(name) };
  });
}

/** Gives the number of entries that were new or newer. It imports all of them, or none. */
export async function importAll(file) {
  if (file.size > LARGEST) throw new Error(`the file is over ${LARGEST / 1e6} MB`);
  const news = parse(await textOf(file)).filter(outranks);
  if (!news.every(({ name, entry }) => write(name, entry))) {
    for (const { name, old } of news.reverse()) write(name, old);
    throw new Error("this browser’s storage is full or blocked");
  }
  Object.keys(KINDS).forEach(forgetOldest);
  return news.length;
}

export function reset(atTheTable) {
  for (const [kind, { afterReset }] of Object.entries(KINDS)) {
    const marks = afterReset?.(entries(kind), atTheTable) ?? [];
    names(`${kind}.`).forEach(remove);
    for (const mark of marks) write(`${kind}.${mark.id}`, mark);
  }
}
