// The list of unfinished hands. The server cannot make it, as each cookie goes only to its own hand.
import { DAY } from "../base/days.js";
import { $ } from "../base/dom.js";
import { names, read, remove, write } from "../base/storage.js";

/** A hand with no address has been finished, or has lost its cookie. */
export function note({ days, ...hand }) {
  const name = `unfinished.${hand.id}`;
  if (!hand.address) return remove(name);
  const old = read(name);
  const until = old?.label === hand.label ? old.until : Date.now() + days * DAY;
  write(name, { ...hand, until });
}

/** The latest first. */
export function unfinished() {
  const all = names("unfinished.").map(read).filter(Boolean);
  for (const { id, until } of all) if (until < Date.now()) note({ id });
  return all.filter(({ until }) => until >= Date.now()).sort((a, b) => b.until - a.until);
}

export const daysBegun = () => unfinished().map(({ day }) => day);

JSON.parse($("#old-bookmarks").textContent).forEach(note);
