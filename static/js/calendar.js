// Fills the calendar with this browser's daily results.
import { hasJustLearntZone } from "./days.js";
import { $, $$, element } from "./dom.js";
import { dailyResult, streak } from "./results.js";
import { entries } from "./storage.js";

const DATE = { day: "numeric", month: "long", timeZone: "UTC" };
const limits = JSON.parse($("#standards").textContent).map(([most]) => most ?? Infinity);

// Every entry has its points lost, however old it is.
const stars = ({ lost }) => limits.filter((most) => lost < most).length;

function inWords(result) {
  const date = new Date(result.id).toLocaleDateString("en-GB", DATE);
  return `${date}: ${stars(result)} of 5 stars${result.assisted ? ", with help" : ""}`;
}

if (hasJustLearntZone) location.reload();

addEventListener("pageshow", () => {
  $("#streak").textContent = streak();
  $("#days").textContent = entries("daily").filter((entry) => !entry.cleared).length;
  $("#results").replaceChildren();
  for (const link of $$("[data-day]")) {
    const result = dailyResult(link.dataset.day);
    if (!result) continue;
    link.classList.add("played");
    link.querySelector("small").textContent = `${stars(result)}★`;
    $("#results").prepend(element("li", { textContent: inWords(result) }));
  }
});
