// "Your leaks" on Stats.
import { $, $$ } from "./dom.js";
import { sum } from "./figures.js";
import { FEWEST_HANDS, leaks, recentMatches } from "./leaks.js";
import { mistakesOf } from "./results.js";

function showLeak(leak, worst) {
  const row = $(`[data-leak="${leak.aim}"]`);
  const own = mistakesOf(leak.aim);
  const drill = row.querySelector(".mistakes");
  row.hidden = false;
  row.querySelector("data").textContent = leak.points.toFixed(1);
  row.querySelector("meter").value = leak.points / worst.points;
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

function coverOf(hands, ranked) {
  if (hands < FEWEST_HANDS) return `Too few hands to tell: it takes ${FEWEST_HANDS}.`;
  return ranked.length ? "Points lost a hand." : "The coach has found none.";
}

export function showLeaks() {
  const recent = recentMatches();
  const ranked = leaks();
  $("#leaks").hidden = !recent.length;
  $("#leaks-cover").textContent = coverOf(sum(recent, "graded"), ranked);
  for (const row of $$("[data-leak]")) row.hidden = true;
  for (const leak of ranked) showLeak(leak, ranked[0]);
  showNilPlay(ranked);
}
