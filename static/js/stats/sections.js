// What Stats shows besides figures: the other sections, the feats and the latest matches.
import { $, $$, element } from "../base/dom.js";
import { nextRung, rungs } from "../progress/figures.js";
import { entries } from "../progress/entries.js";
import { rating, streak } from "../progress/results.js";
import { read } from "../base/storage.js";

const RESULTS = { won: "Won", lost: "Lost" };
const number = (value) => `${value}`.replace("-", "−");
const fromStats = (link) => `${link}&table=/stats/`;

function showCounts(matches) {
  const pairs = JSON.parse($("#pairs").textContent);
  const ladder = rungs(Object.keys(pairs), matches);
  const next = nextRung(ladder);
  const counts = {
    rungs: ladder.filter((rung) => rung.isEarned).length,
    next: next ? `Next: ${pairs[next.level]}` : "You have beaten them all",
    streak: streak(),
    days: entries("daily").length,
    lessons: entries("lesson").length,
    puzzles: entries("puzzle").filter(({ solved }) => solved).length,
    rating: rating(),
    feats: entries("feat").length,
  };
  for (const cell of $$("[data-count]")) cell.textContent = counts[cell.dataset.count];
}

function showFeats() {
  for (const item of $$("[data-feat]")) {
    const feat = read(`feat.${item.dataset.feat}`);
    if (feat) item.querySelector("a").href = fromStats(feat.link);
    $(feat ? "#earned" : "#to-try").append(item);
  }
}

function scoreSheet({ sides, hands }) {
  const sheet = $("#sheet").content.cloneNode(true);
  for (const name of sides) {
    sheet.querySelector("thead tr").append(element("th", { scope: "col", textContent: name }));
  }
  for (const hand of hands) {
    const row = sheet.querySelector("tbody").insertRow();
    const review = element("a", { href: fromStats(hand.link), textContent: `Hand ${hand.number}` });
    row.insertCell().append(review);
    for (const total of hand.totals) row.insertCell().textContent = number(total);
  }
  return sheet;
}

function pastMatch(match) {
  const date = new Date(match.at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const heading = `${RESULTS[match.result] ?? "Unfinished"} against ${match.opponents}`;
  const summary = element("summary");
  summary.append(
    element("b", { textContent: heading }),
    element("span", { textContent: `${date} · ${match.game}. ${match.story}` }),
  );
  const details = element("details", { className: "panel" });
  details.append(summary, scoreSheet(match));
  return details;
}

export function showSections(matches) {
  showCounts(matches);
  showFeats();
  const history = entries("history").reverse();
  $("#history").hidden = history.length === 0;
  $("#past").replaceChildren(...history.map(pastMatch));
}
