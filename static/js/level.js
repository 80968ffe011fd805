// The player's level of play, and its trend.
import { $, $$ } from "./dom.js";
import { sum } from "./figures.js";
import { FEWEST_HANDS, gradedMatches, RATED } from "./leaks.js";
import { standardOf } from "./results.js";

const CHARTED = 50; // matches

function showStandard(recent) {
  const hands = sum(recent, "graded");
  $("#level").hidden = !hands;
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

export function showLevel() {
  const graded = gradedMatches();
  showStandard(graded.slice(-RATED));
  const rated = sum(graded.slice(-RATED), "graded") < FEWEST_HANDS ? [] : graded;
  showTrend(rated.slice(-CHARTED));
}
