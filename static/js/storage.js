// Every value is JSON under "spades.". Blocked or corrupt storage never stops play.
const PREFIX = "spades.";

export function read(name) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name));
    return value.version === 1 ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it was written. With no value, the name is removed. */
export function write(name, value) {
  try {
    if (value) localStorage.setItem(PREFIX + name, JSON.stringify({ ...value, version: 1 }));
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}

export const remove = (name) => write(name, undefined);

export function names(start = "") {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The entries of one kind, oldest first. */
export function entries(kind) {
  return names(`${kind}.`).map(read).filter(Boolean).sort((a, b) => a.at - b.at);
}
