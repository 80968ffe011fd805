// Fills the calendar with this browser's daily results.
import { day, hasJustLearntZone } from "../base/days.js";
import { $, $$ } from "../base/dom.js";
import { entries } from "../progress/entries.js";
import { standardOf } from "../progress/standards.js";
import { dailyResult, streak } from "../progress/streak.js";
import { daysBegun } from "../progress/unfinished.js";

function showDay(link) {
  const result = dailyResult(link.dataset.day);
  const isBegun = daysBegun().includes(link.dataset.day);
  const stars = result && `${standardOf(result.lost).stars}★`;
  link.classList.toggle("begun", isBegun);
  link.classList.toggle("played", Boolean(result));
  link.querySelector("small").textContent = stars ?? (isBegun ? "begun" : "");
}

function todaysLabel() {
  if (dailyResult(day())) return "See today’s result";
  return daysBegun().includes(day()) ? "Finish today’s deal" : "Play today’s deal";
}

if (hasJustLearntZone) location.reload();

addEventListener("pageshow", () => {
  $("#days").textContent = entries("daily").length;
  $("#streak").textContent = streak();
  $("#record").hidden = !entries("daily").length;
  $("#today").textContent = todaysLabel();
  $$("[data-day]").forEach(showDay);
});
