// How far the player has climbed the ladder.
import { entries } from "./entries.js";
import { finished, won } from "./matches.js";

/** For each level, from the lowest rung: the record against it, and whether it is beaten. */
export function ladder(levels) {
  const withSam = finished(entries("match")).filter((match) => match.teams !== "solo");
  return levels.map((level) => {
    const played = withSam.filter((match) => match.level === level);
    return {
      level,
      won: won(played).length,
      lost: played.length - won(played).length,
      isBeaten: won(played).some((match) => !match.assisted),
      hasLostLast: played.at(-1)?.result === "lost",
    };
  });
}

export const nextRung = (all) => all.find((rung) => !rung.isBeaten);
