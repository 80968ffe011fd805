// The player's level of play, and where they lose points.
import { $, $$ } from "../base/dom.js";
import { sum } from "../progress/figures.js";
import { FEWEST_HANDS, gradedMatches, leaks, RATED } from "../progress/leaks.js";
import { mistakesOf, standardOf } from "../progress/results.js";

const CHARTED = 50; // matches

function showStandard(recent, hands) {
  if (hands < FEWEST_HANDS) {
    $("#standard").textContent = "not rated yet";
    $("#covers").textContent = `That takes ${FEWEST_HANDS} hands, and you have played ${hands}.`;
    return;
  }
  const bids = sum(recent, "lost_bid") / hands;
  const cards = sum(recent, "lost_cards") / hands;
  $("#standard").textContent = standardOf(bids + cards).word;
  $("#covers").textContent = `You lose ${(bids + cards).toFixed(1)} points a hand: ` +
    `${bids.toFixed(1)} on bids and ${cards.toFixed(1)} on cards. ` +
    `That covers ${hands} rated hands from your latest ${RATED} ` +
    "matches, Solo and assisted ones included.";
}

function showTrend(charted) {
  const rates = (line) => charted.map((entry) => sum([entry], line.dataset.line) / entry.graded);
  const lines = $$("[data-line]");
  const most = 10 * Math.ceil(Math.max(1, ...lines.flatMap(rates)) / 10);
  const across = 100 / Math.max(charted.length - 1, 1);
  $("#trend").hidden = charted.length < 2;
  $("#most").textContent = most;
  for (const line of lines) {
    const points = rates(line).map((rate, n) => `${n * across},${100 - (100 * rate) / most}`);
    line.setAttribute("points", points.join(" "));
  }
}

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

function showLeaks(hands) {
  const ranked = leaks();
  const cover = ranked.length ? "Points lost a hand." : "The coach has found none.";
  const tooFew = `Too few hands to tell: it takes ${FEWEST_HANDS}.`;
  $("#leaks-cover").textContent = hands < FEWEST_HANDS ? tooFew : cover;
  for (const row of $$("[data-leak]")) row.hidden = true;
  for (const leak of ranked) showLeak(leak, ranked[0]);
  showNilPlay(ranked);
}

export function showLevel() {
  const graded = gradedMatches();
  const recent = graded.slice(-RATED);
  const hands = sum(recent, "graded");
  $("#level").hidden = $("#leaks").hidden = !hands;
  showStandard(recent, hands);
  showTrend(hands < FEWEST_HANDS ? [] : graded.slice(-CHARTED));
  showLeaks(hands);
}
