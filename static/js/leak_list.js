// "Your leaks" on Stats.
import { $, $$ } from "./dom.js";
import { sum } from "./figures.js";
import { FEWEST_HANDS, leaks, recentMatches } from "./leaks.js";
import { mistakesOf } from "./results.js";

const CLEAR_LEAN = 2; // times as many misses one way as the other, and that many more

function showLeak(leak, worst) {
  const row = $(`[data-leak="${leak.aim}"]`);
  const own = mistakesOf(leak.aim);
  const drill = row.querySelector(".mistakes");
  row.hidden = false;
  row.querySelector("data").textContent = leak.points.toFixed(1);
  row.querySelector("meter").value = leak.points / worst.points;
  row.querySelector(".trend").textContent = leak.trend ?? "";
  row.querySelector(".lesson").href = `/learn/${leak.nextLesson ?? leak.lessons.at(-1)}/`;
  drill.hidden = !own.length;
  drill.textContent = `Your mistakes (${own.length})`;
  if (own.length) drill.href = `${own[0].link}#${leak.aim}`;
  row.parentElement.append(row);
}

/** Nil play is split three ways, which can hide that it is the worst leak. */
function showNilPlay(ranked) {
  const nils = ranked.filter((leak) => leak.aim.endsWith("_nil"));
  const together = nils.reduce((total, leak) => total + leak.points, 0);
  $("#nil-play").hidden = !(together > ranked[0]?.points);
  $("#nil-play").textContent = `Taken together, Nil play costs you most: ${together.toFixed(1)}.`;
}

function leanOf(recent) {
  const [low, right, high] = ["low", "right", "high"].map((way) => sum(recent, `bids_${way}`));
  const bids = low + right + high;
  if (bids < FEWEST_HANDS) return "There are too few bids to tell whether you bid high or low.";
  const outweighs = (one, other) => one >= CLEAR_LEAN * other && one - other > CLEAR_LEAN;
  const counts = `of ${bids} bids, ${low} were too low and ${high} too high.`;
  if (outweighs(low, high)) return `You bid too low: ${counts}`;
  if (outweighs(high, low)) return `You bid too high: ${counts}`;
  return `Your bids lean neither way: ${counts}`;
}

function coverOf(hands, ranked) {
  if (hands < FEWEST_HANDS) return `Too few hands to tell: it takes ${FEWEST_HANDS}.`;
  if (!ranked.length) return "The coach has found none.";
  return ranked[0].trend
    ? "Points lost a hand. A trend sets your later matches against the earlier."
    : `Points lost a hand. Trends take about ${2 * FEWEST_HANDS} hands.`;
}

export function showLeaks() {
  const recent = recentMatches();
  const ranked = leaks();
  $("#leaks").hidden = !recent.length;
  $("#leaks-cover").textContent = coverOf(sum(recent, "graded"), ranked);
  for (const row of $$("[data-leak]")) row.hidden = true;
  for (const leak of ranked) showLeak(leak, ranked[0]);
  showNilPlay(ranked);
  $("#lean").textContent = leanOf(recent);
}
