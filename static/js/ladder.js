// The player's standing on the ladder, which follows from their matches.
import { finished } from "./figures.js";

/** For each level, from the lowest rung: the record against it, and whether it is earned. */
export function rungs(levels, matches) {
  const withSam = finished(matches).filter((match) => match.teams !== "solo");
  return levels.map((level) => {
    const played = withSam.filter((match) => match.level === level);
    const wins = played.filter((match) => match.result === "won");
    return {
      level,
      won: wins.length,
      lost: played.length - wins.length,
      isEarned: wins.some((match) => !match.assisted),
      hasLostLast: played.at(-1)?.result === "lost",
    };
  });
}

export const nextRung = (all) => all.find((rung) => !rung.isEarned);
