// Fills the calendar with this browser's daily results.
import { day, hasJustLearntZone } from "./days.js";
import { $, $$, element } from "./dom.js";
import { entries } from "./progress.js";
import { dailyResult, standardOf, streak } from "./results.js";
import { isBegun } from "./unfinished.js";

const DATE = { day: "numeric", month: "long", timeZone: "UTC" };

function inWords(result) {
  const date = new Date(result.id).toLocaleDateString("en-GB", DATE);
  return `${date}: ${standardOf(result.lost).stars} of 5 stars${
    result.assisted ? ", with help" : ""
  }`;
}

if (hasJustLearntZone) location.reload();

addEventListener("pageshow", () => {
  $("#streak").textContent = streak();
  $("#days").textContent = entries("daily").length;
  $("#today").textContent = isBegun(day()) ? "Continue today’s deal" : "Today’s deal";
  $("#results").replaceChildren();
  for (const link of $$("[data-day]")) {
    const result = dailyResult(link.dataset.day);
    const begun = isBegun(link.dataset.day);
    link.classList.toggle("begun", begun);
    link.querySelector("small").textContent = begun ? "begun" : "";
    if (!result) continue;
    link.classList.add("played");
    link.querySelector("small").textContent = `${standardOf(result.lost).stars}★`;
    $("#results").prepend(element("li", { textContent: inWords(result) }));
  }
});
