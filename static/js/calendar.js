// Fills the calendar with this browser's daily results.
import { hasJustLearntZone } from "./days.js";
import { $, $$, element } from "./dom.js";
import { dailyResult, streak } from "./progress.js";
import { entries } from "./storage.js";

const DATE = { day: "numeric", month: "long", timeZone: "UTC" };
const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

function inWords({ id, margin, par, lost, assisted }) {
  const date = new Date(id).toLocaleDateString("en-GB", DATE);
  const help = assisted ? ", with help" : "";
  return `${date}: margin ${signed(margin)}, par ${signed(par)}, ${lost} points lost${help}`;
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
    link.querySelector("small").textContent = signed(result.margin - result.par);
    $("#results").prepend(element("li", { textContent: inWords(result) }));
  }
});
