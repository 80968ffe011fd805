// Where the player loses points, from the latest matches.
import { count, matches, sum } from "./figures.js";
import { $ } from "./dom.js";
import { read } from "./storage.js";

export const FEWEST_HANDS = 20;
export const RATED = 20; // matches
const CLEAR_CHANGE = 1.5; // points a hand, and times as many

export const gradedMatches = () => matches().filter((entry) => count(entry, "graded") > 0);

export const recentMatches = () => gradedMatches().slice(-RATED);

const rate = (some, aim) => sum(some, `lost_${aim}`) / sum(some, "graded");

/** The later half of the matches against the earlier, once each has enough hands. */
function trendOf(recent, aim) {
  const middle = Math.ceil(recent.length / 2);
  const halves = [recent.slice(0, middle), recent.slice(middle)];
  if (halves.some((half) => sum(half, "graded") < FEWEST_HANDS)) return undefined;
  const [before, now] = halves.map((half) => rate(half, aim));
  const isClear = Math.abs(now - before) >= CLEAR_CHANGE &&
    Math.max(now, before) >= CLEAR_CHANGE * Math.min(now, before);
  if (!isClear) return "steady";
  return now < before ? "improving" : "slipping";
}

/** The themes that have cost points, the worst first. None until there are enough hands. */
export function leaks() {
  const recent = recentMatches();
  if (sum(recent, "graded") < FEWEST_HANDS) return [];
  return JSON.parse($("#themes").textContent)
    .map((theme) => ({
      ...theme,
      points: rate(recent, theme.aim),
      trend: trendOf(recent, theme.aim),
      nextLesson: theme.lessons.find((name) => !read(`lesson.${name}`)),
    }))
    .filter((leak) => leak.points > 0)
    .sort((a, b) => b.points - a.points);
}
