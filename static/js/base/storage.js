// Every value is JSON under "spades.". Blocked or corrupt storage never stops play.
const PREFIX = "spades.";

export const kindOf = (name) => name.split(".")[0];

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

/** For the little that the server has to know. It lasts 400 days, or as long as the browser allows. */
export function writeCookie(name, value) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${name}=${value}; path=/; max-age=34560000; samesite=lax${secure}`;
}
