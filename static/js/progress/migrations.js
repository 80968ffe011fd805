// Converts the resets of versions 1 to 1.2, in storage and in exports.
import { names, read, remove, write } from "../base/storage.js";

const COUNTS = /^(hands|contracts|bags|nils|blinds|graded|lost|bids)/;

/** A reset used to mark what it had `cleared`. This gives whatever was played after that. */
export function migrated([name, stored]) {
  if (!stored?.cleared) return [[name, stored]];
  const { cleared, ...entry } = stored;
  if (!(entry.hands > cleared.hands)) return [];
  for (const field of Object.keys(entry).filter((each) => COUNTS.test(each))) {
    entry[field] -= cleared[field] ?? 0;
  }
  entry.id += `-from-${cleared.hands + 1}`;
  return [[`match.${entry.id}`, entry]];
}

["seen", "asked"].forEach(remove);
for (const name of [...names("match."), ...names("daily.")]) {
  const stored = read(name);
  if (!stored?.cleared) continue;
  remove(name);
  write("reset", read("reset") ?? { at: 1 });
  for (const each of migrated([name, stored])) write(...each);
}
