// Adding up and picking out the matches' entries.
export const sum = (some, name) => some.reduce((total, entry) => total + (entry[name] ?? 0), 0);

export const finished = (some) => some.filter((entry) => entry.result);
export const won = (some) => finished(some).filter((entry) => entry.result === "won");
