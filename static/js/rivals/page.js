// Fills the ladder in with this browser's record.
import { $, $$ } from "../base/dom.js";
import { nextRung, rungs } from "../progress/figures.js";
import { entries } from "../progress/entries.js";

function record({ won, lost, isEarned }, isNext) {
  if (!won && !lost) return isNext ? "Up next" : "";
  const help = won && !isEarned ? " (with help)" : "";
  return `${isNext ? "Up next. " : ""}Won ${won}${help}, lost ${lost}`;
}

addEventListener("pageshow", () => {
  const all = rungs($$("[data-rung]").map((item) => item.dataset.rung), entries("match"));
  for (const rung of all) {
    const item = $(`#${rung.level}`);
    const isNext = rung === nextRung(all);
    item.classList.toggle("earned", rung.isEarned);
    item.classList.toggle("next", isNext);
    item.querySelector(".button").classList.toggle("primary", isNext);
    item.querySelector(".record").textContent = record(rung, isNext);
    item.querySelector(".tip").hidden = !rung.hasLostLast;
  }
});
