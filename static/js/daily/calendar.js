// Fills the calendar with this browser's daily results.
import { day, hasJustLearntZone } from "../base/days.js";
import { $, $$, element } from "../base/dom.js";
import { entries } from "../progress/entries.js";
import { dailyResult, standardOf, streak } from "../progress/results.js";
import { daysBegun } from "../progress/unfinished.js";

const DATE = { day: "numeric", month: "long", timeZone: "UTC" };

const stars = ({ lost }) => standardOf(lost).stars;

function inWords(result) {
  const date = new Date(result.id).toLocaleDateString("en-GB", DATE);
  return `${date}: ${stars(result)} of 5 stars${result.assisted ? ", with help" : ""}`;
}

if (hasJustLearntZone) location.reload();

addEventListener("pageshow", () => {
  const halfPlayed = daysBegun();
  $("#streak").textContent = streak();
  $("#days").textContent = entries("daily").length;
  $("#today").textContent = halfPlayed.includes(day()) ? "Continue today’s deal" : "Today’s deal";
  $("#results").replaceChildren();
  for (const link of $$("[data-day]")) {
    const result = dailyResult(link.dataset.day);
    const begun = halfPlayed.includes(link.dataset.day);
    link.classList.toggle("begun", begun);
    link.querySelector("small").textContent = begun ? "begun" : "";
    if (!result) continue;
    link.classList.add("played");
    link.querySelector("small").textContent = `${stars(result)}★`;
    $("#results").prepend(element("li", { textContent: inWords(result) }));
  }
});
