// Where the player loses points, from the latest matches.
import { $ } from "../base/dom.js";
import { sum } from "./figures.js";
import { entries } from "./entries.js";
import { read } from "../base/storage.js";

export const FEWEST_HANDS = 20;
export const RATED = 20; // matches

export const gradedMatches = () => entries("match").filter(({ graded }) => graded > 0);

/** The themes that have cost points, the worst first. None until there are enough hands. */
export function leaks() {
  const recent = gradedMatches().slice(-RATED);
  const hands = sum(recent, "graded");
  if (hands < FEWEST_HANDS) return [];
  return JSON.parse($("#themes").textContent)
    .map((theme) => ({
      ...theme,
      points: sum(recent, `lost_${theme.aim}`) / hands,
      nextLesson: theme.lessons.find((name) => !read(`lesson.${name}`)),
    }))
    .filter((leak) => leak.points > 0)
    .sort((a, b) => b.points - a.points);
}
