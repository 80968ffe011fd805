// Fills the calendar with this browser's daily results.
import { daily, streak } from "./progress.js";
import { entries } from "./storage.js";

const DATE = { day: "numeric", month: "long", timeZone: "UTC" };
const $ = (selector) => document.querySelector(selector);
const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

addEventListener("pageshow", () => {
  $("#streak").textContent = streak();
  $("#days").textContent = entries("daily").filter((entry) => !entry.cleared).length;
  $("#results").replaceChildren();
  for (const link of document.querySelectorAll("[data-day]")) {
    const result = daily(link.dataset.day);
    if (!result) continue;
    link.classList.add("played");
    link.querySelector("small").textContent = signed(result.margin - result.par);
    const words = `${new Date(result.id).toLocaleDateString("en-GB", DATE)}: margin ${signed(result.margin)}, par ${signed(result.par)}, ${result.lost} points lost`;
    $("#results").prepend(Object.assign(document.createElement("li"), { textContent: words + (result.assisted ? ", with help" : "") }));
  }
});
