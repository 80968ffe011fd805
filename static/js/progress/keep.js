// Everything that adds to the player's progress goes through here.
import { beyondTheLimit, isSame, LIMITS, merge } from "./merge.js";
import "./migrations.js";
import { kindOf, names, read, write, writeCookie } from "../base/storage.js";

/** Merges in every entry and gives those that were news, or else stores none and gives nothing. */
export function add(incoming) {
  const merged = new Map(incoming.map(([name, each]) => [name, merge(name, read(name), each)]));
  for (const kind in LIMITS) {
    const arriving = [...merged.keys()].filter((name) => kindOf(name) === kind);
    const all = [...new Set([...names(`${kind}.`), ...arriving])]
      .map((name) => merged.get(name) ?? read(name));
    for (const { id } of beyondTheLimit(kind, all)) merged.set(`${kind}.${id}`, undefined);
  }
  const changes = [...merged]
    .map(([name, now]) => ({ name, now, old: read(name) }))
    .filter(({ now, old }) => !isSame(now, old))
    .sort((a, b) => Boolean(a.now) - Boolean(b.now)); // what goes makes room for what comes
  if (changes.every(({ name, now }) => write(name, now))) return changes.filter(({ now }) => now);
  for (const { name, old } of changes.reverse()) write(name, old);
}

/** Keeps something that has just happened, and says whether there was room. */
export function keep({ kind, ...sent }) {
  const name = `${kind}.${sent.id}`;
  const old = read(name);
  const fresh = { ...sent, version: 1, at: Math.max(Date.now(), (old?.at ?? 0) + 1) };
  const isOldNews = old && isSame({ ...merge(name, old, fresh), at: old.at }, old);
  return isOldNews || Boolean(add([[name, fresh]]));
}

export const lastReset = () => read("reset")?.at ?? 0;

/** The server marks each hand with this, which tells a result from before a reset. */
export function sendLastReset() {
  if (lastReset()) writeCookie("spades-reset", lastReset());
}
