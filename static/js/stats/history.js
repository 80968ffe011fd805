// The achievements and the past matches, whose links lead to a review and back to the same place.
import { dayOf } from "../base/days.js";
import { $, $$, element } from "../base/dom.js";
import { read } from "../base/storage.js";
import { inWords } from "../base/words.js";
import { entries } from "../progress/entries.js";

const LATEST = 3; // matches
const RESULTS = { won: "Won", lost: "Lost" };

const number = (value) => `${value}`.replace("-", "−");

function leadToReview(link, address, place, fields) {
  const here = `${location.pathname}${location.search}#${place}`;
  link.href = `${address}&${new URLSearchParams({ ...fields, table: here })}`;
  link.onclick = () => history.replaceState(null, "", here); // for the browser's own Back
  return link;
}

function showAchievement(item) {
  const earned = read(`feat.${item.dataset.achievement}`);
  const [easierTask, task] = JSON.parse(item.dataset.tasks);
  const link = item.querySelector("a");
  link.removeAttribute("href");
  if (earned) leadToReview(link, earned.link, item.id);
  item.querySelector("span").textContent = earned && !earned.edition ? easierTask : task;
  $(earned ? "#earned ul" : "#to-earn ul").append(item);
}

export function showAchievements() {
  $$("[data-achievement]").forEach(showAchievement);
  const titles = entries("feat").map(({ id }) => $(`#achievement-${CSS.escape(id)} b`));
  const earned = titles.filter(Boolean);
  $("#earned").hidden = !earned.length;
  $("#earned-count").textContent = earned.length;
  $("#latest-earned").textContent = `Your latest is “${earned.at(-1)?.textContent}”.`;
}

function pastMatch({ id, at, result, opponents, game, story, sides, hands }) {
  const match = $("#past-match").content.firstElementChild.cloneNode(true);
  const [ours = 0, ...theirs] = hands.at(-1)?.totals ?? [];
  const score = theirs.length ? `, ${number(ours)} to ${number(Math.max(...theirs))}` : "";
  match.id = `match-${id}`;
  match.querySelector("b").textContent = (RESULTS[result] ?? "Not finished") + score;
  match.querySelector("span").textContent = `${inWords(dayOf(at))}, against ${opponents}`;
  match.querySelector("p").textContent = `${game}. ${story}`;
  for (const name of sides) {
    match.querySelector("thead tr").append(element("th", { scope: "col", textContent: name }));
  }
  for (const hand of hands) {
    const row = match.querySelector("tbody").insertRow();
    const link = element("a", { textContent: `Hand ${hand.number}` });
    row.append(element("th", { scope: "row" }));
    row.firstChild.append(leadToReview(link, hand.link, match.id, { number: hand.number }));
    for (const total of hand.totals) row.insertCell().textContent = number(total);
  }
  return match;
}

export function showHistory() {
  const matches = entries("history").reverse().map(pastMatch);
  $("#history").hidden = !matches.length;
  $("#earlier").hidden = matches.length <= LATEST;
  $("#latest").replaceChildren(...matches.slice(0, LATEST));
  $("#earlier div").replaceChildren(...matches.slice(LATEST));
}

export function returnToPlace() {
  const place = document.getElementById(location.hash.slice(1));
  for (const part of $$("main details")) part.open ||= part.contains(place);
  place?.scrollIntoView({ block: "center" });
}
