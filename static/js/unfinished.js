// The list of unfinished hands. The server cannot make it, as each cookie goes only to its own hand.
import { DAY } from "./days.js";
import { $ } from "./dom.js";
import { names, read, remove, write } from "./storage.js";

/** A hand with no address has been finished, or has lost its cookie. */
export function note({ id, label, address, days }) {
  const name = `unfinished.${id}`;
  if (!address) return remove(name);
  const old = read(name);
  const until = old?.label === label ? old.until : Date.now() + days * DAY;
  write(name, { id, label, address, until });
}

/** The latest first. */
export function unfinished() {
  const all = names("unfinished.").map(read).filter(Boolean);
  for (const { id, until } of all) if (until < Date.now()) note({ id });
  return all.filter(({ until }) => until >= Date.now()).sort((a, b) => b.until - a.until);
}

export const isBegun = (date) => unfinished().some(({ id }) => id === date);

JSON.parse($("#old-bookmarks").textContent).forEach(note);
