// The player's progress in this browser. Everything that adds to it goes through `add`.
import { fault, kindOf } from "./fields.js";
import { beyondTheLimit, byAge, hasLimit, isSame, merge } from "./merge.js";
import "./migrations.js";
import { names, read, write, writeCookie } from "./storage.js";

/** An entry that is unsound counts as missing. */
export function entry(name) {
  const stored = read(name);
  return fault(name, stored) ? undefined : stored;
}

/** The entries of one kind, oldest first. */
export const entries = (kind) => names(`${kind}.`).map(entry).filter(Boolean).sort(byAge);

/** Merges in all of them and gives those that were news, or else stores none and gives nothing. */
export function add(incoming) {
  const merged = new Map(
    incoming.map(([name, each]) => [name, merge(kindOf(name), entry(name), each)]),
  );
  for (const kind of [...new Set([...merged.keys()].map(kindOf))].filter(hasLimit)) {
    const all = [...new Set([...names(), ...merged.keys()])]
      .filter((name) => kindOf(name) === kind)
      .map((name) => merged.get(name) ?? entry(name));
    for (const { id } of beyondTheLimit(kind, all.filter(Boolean))) merged.set(`${kind}.${id}`);
  }
  const changes = [...merged]
    .map(([name, now]) => ({ name, now, old: entry(name) }))
    .filter(({ now, old }) => !isSame(now, old))
    .sort((a, b) => Boolean(a.now) - Boolean(b.now)); // what goes makes room for what comes
  if (changes.every(({ name, now }) => write(name, now))) return changes.filter(({ now }) => now);
  for (const { name, old } of changes.reverse()) write(name, old);
}

/** Keeps a result from the table, and says whether there was room. */
export function keep({ kind, ...sent }) {
  const name = `${kind}.${sent.id}`;
  const old = entry(name);
  const fresh = { ...sent, version: 1, at: Math.max(Date.now(), (old?.at ?? 0) + 1) };
  if (old && isSame({ ...merge(kind, old, fresh), at: old.at }, old)) return true;
  return Boolean(add([[name, fresh]]));
}

export const lastReset = () => read("reset")?.at ?? 0;

/** The server marks each hand with this, so a result from before a reset is known for one. */
export function sendLastReset() {
  if (lastReset()) writeCookie("spades-reset", lastReset());
}
