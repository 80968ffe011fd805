// The menu says what is waiting in each section.
import { day } from "../base/days.js";
import { $, element, sent } from "../base/dom.js";
import { entries } from "../progress/entries.js";
import { dailyResult, dueMistakes, isWorthExporting, streak } from "../progress/results.js";
import { daysBegun, unfinished } from "../progress/unfinished.js";

// Each gives a section's line, and whether it should stand out.
const LINES = {
  daily() {
    if (dailyResult(day())) return [streak() ? `Done. Streak: ${streak()}` : "Done", false];
    return [daysBegun().includes(day()) ? "Today’s is half played" : "Today’s is waiting", true];
  },
  puzzles() {
    const due = dueMistakes().length;
    return due ? [`${due} of your own due`, true] : ["One move each", false];
  },
  lessons() {
    const done = entries("lesson").length;
    return done ? [`${done} done`, false] : ["Start here", true];
  },
  stats: () => (isWorthExporting() ? ["Worth an export", true] : ["Your progress", false]),
};

function showUnfinished() {
  const links = unfinished()
    .filter(({ id }) => id !== sent("bookmark")?.id)
    .map(({ label, address }) => element("a", { href: address, textContent: label }));
  $(".unfinished").replaceChildren("Continue:", ...links);
  $(".unfinished").hidden = !links.length;
}

export function showWaiting() {
  showUnfinished();
  for (const [section, describe] of Object.entries(LINES)) {
    const line = $(`[data-waiting=${section}]`);
    const [words, isWaiting] = describe();
    line.textContent = words;
    line.classList.toggle("waiting", isWaiting);
  }
}
