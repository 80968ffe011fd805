// Every value is JSON under "spades.". Blocked or corrupt storage never stops play.
export const PREFIX = "spades.";

export function read(name) {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + name));
    if (value.version === 1) return value;
  } catch {}
}

export function write(name, value) {
  try {
    if (value) localStorage.setItem(PREFIX + name, JSON.stringify({ ...value, version: 1 }));
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {}
}

export function names(start = "") {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const entries = (kind) => names(`${kind}.`).map(read).filter(Boolean).sort((a, b) => a.at - b.at);
