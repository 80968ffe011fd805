// The figures on Stats, which all follow from the matches' entries.
import { finished, sum, won } from "../progress/matches.js";

const NONE = "–";

const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : NONE);
const rate = (part, whole) => (whole ? (part / whole).toFixed(1) : NONE);

/** Up to version 1.2, an entry did not say how many of its hands could have had a bag. */
const withBagHands = (entry) => ({ bag_hands: entry.hands, ...entry });

/** The length of each run of wins, the current one last. */
function runs(some) {
  const lengths = [0];
  for (const { result } of finished(some)) {
    if (result === "won") lengths[lengths.length - 1]++;
    else lengths.push(0);
  }
  return lengths;
}

const FIGURES = {
  played: (some) => finished(some).length,
  won: (some) => won(some).length,
  unassisted: (some) => won(some).filter((entry) => !entry.assisted).length,
  streak: (some) => runs(some).at(-1),
  longest: (some) => Math.max(...runs(some)),
  best: (some) => (won(some).length ? Math.max(...won(some).map((entry) => entry.score)) : NONE),
  winRate: (some) => share(won(some).length, finished(some).length),
  contractRate: (some) => share(sum(some, "contracts_made"), sum(some, "contracts")),
  bagRate: (some) => rate(sum(some, "bags"), sum(some.map(withBagHands), "bag_hands")),
};

/** A named figure, or else the sum of the count with that name. */
export function figure(all, { stat, level, target, last, teams = "partners" }) {
  let some = all.filter((entry) => (entry.teams ?? "partners") === teams);
  if (level) some = some.filter((entry) => entry.level === level);
  if (target) some = some.filter((entry) => entry.target === target);
  if (last) some = finished(some).slice(-last);
  return stat in FIGURES ? FIGURES[stat](some) : sum(some, stat);
}
