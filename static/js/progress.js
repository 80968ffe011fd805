// Keeps the entries that the table sends.
import { KINDS } from "./kinds.js";
import { entries, read, remove, write } from "./storage.js";

const SUMMARIES_REMEMBERED = 50;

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
