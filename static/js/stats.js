// One stored entry for each match. Every figure is derived from the entries.
import { exportAll, importAll, reset } from "./backup.js";
import { entries, write } from "./storage.js";

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const RATED = 20, CHARTED = 50; // matches

const count = (entry, name) => entry[name] - (entry.cleared?.[name] ?? 0) || 0;
const sum = (some, name) => some.reduce((total, entry) => total + count(entry, name), 0);

function figure(matches, { stat, level, target, last, teams = "partners" }) {
  let all = matches.filter((e) => (e.teams ?? "partners") === teams && e.level === (level ?? e.level) && e.target === (target ?? e.target));
  const played = all.filter((e) => e.result && !e.cleared?.result).slice(-last);
  const won = played.filter((e) => e.result === "won");
  if (last) all = played;
  const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");
  const runs = () => played.map((e) => e.result[0]).join("").split("l").map((run) => run.length);
  return {
    played: () => played.length,
    won: () => won.length,
    unassisted: () => won.filter((e) => !e.assisted).length,
    streak: () => runs().at(-1),
    longest: () => Math.max(...runs()),
    best: () => (won.length ? Math.max(...won.map((e) => e.score)) : "–"),
    winRate: () => share(won.length, played.length),
    contractRate: () => share(sum(all, "contracts_made"), sum(all, "contracts")),
    bagRate: () => (sum(all, "hands") ? (sum(all, "bags") / sum(all, "hands")).toFixed(1) : "–"),
  }[stat]?.() ?? sum(all, stat);
}

function showLevel(graded) {
  const recent = graded.slice(-RATED), hands = sum(recent, "graded");
  const [bids, cards] = ["lost_bid", "lost_cards"].map((name) => sum(recent, name) / hands);
  const standard = JSON.parse($("#standards").textContent).find(([most]) => Math.round(bids + cards) < (most ?? Infinity));
  $("#standard").textContent = standard?.[1] ?? "not rated yet";
  $("#covers").textContent = hands
    ? `You lose ${(bids + cards).toFixed(1)} points a hand: ${bids.toFixed(1)} on bids and ${cards.toFixed(1)} on cards. That covers ${hands} rated ${hands > 1 ? "hands" : "hand"} from your latest ${RATED} matches, Solo and assisted ones included.`
    : "Finish a hand in a match, and the coach will rate it.";
  const lost = (line) => sum(recent, `lost_${line.dataset.costliest}`);
  const worst = $$("[data-costliest]").reduce((worst, line) => (lost(line) > lost(worst) ? line : worst));
  for (const line of $$("[data-costliest]")) line.hidden = line !== worst || !lost(line);
}

function showTrend(graded) {
  const lines = $$("[data-line]").map((line) => [line, graded.map((e) => count(e, line.dataset.line) / count(e, "graded"))]);
  const most = 10 * Math.ceil(Math.max(1, ...lines.flatMap(([, rates]) => rates)) / 10);
  $("#trend").hidden = graded.length < 2;
  $("#most").textContent = most;
  for (const [line, rates] of lines) {
    line.setAttribute("points", rates.map((rate, n) => `${(100 * n) / (rates.length - 1 || 1)},${100 - (100 * rate) / most}`).join(" "));
  }
}

function show() {
  const matches = entries("match").filter((e) => e.hands > 0 && [null, "won", "lost"].includes(e.result));
  for (const cell of $$("[data-stat]")) cell.textContent = figure(matches, cell.dataset);
  const graded = matches.filter((e) => count(e, "graded") > 0);
  showLevel(graded);
  showTrend(graded.slice(-CHARTED));
}

function report(words) {
  $("#outcome").textContent = words;
  show();
}

$("#blocked").hidden = write("probe", {}) && write("probe");
$("#export").addEventListener("click", exportAll);
$("#reset").addEventListener("click", ({ target }) => report(reset(target.value)));
$("#import").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) report(await importAll(file).catch((error) => `Nothing was imported: ${error.message}.`));
  target.value = "";
});

// Another tab's import or reset sends an event for each entry, and show() reads them all.
let redraw;
addEventListener("storage", () => {
  clearTimeout(redraw);
  redraw = setTimeout(show, 100);
});
addEventListener("pageshow", show);
show();
