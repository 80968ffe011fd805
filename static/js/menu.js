// The menu says what is waiting in each section.
import { day } from "./days.js";
import { $ } from "./dom.js";
import { dailyResult, dueMistakes, isWorthExporting, streak } from "./results.js";
import { names } from "./storage.js";

const isBegun = (date) => Boolean($(`.unfinished [href^="/daily/${date}/"]`));

// Each gives a section's line, and whether it should stand out.
const LINES = {
  daily() {
    if (dailyResult(day())) return [streak() ? `Done. Streak: ${streak()}` : "Done", false];
    return [isBegun(day()) ? "Today’s is half played" : "Today’s is waiting", true];
  },
  puzzles() {
    const due = dueMistakes().length;
    return due ? [`${due} of your own due`, true] : ["One move each", false];
  },
  lessons() {
    const done = names("lesson.").length;
    return done ? [`${done} done`, false] : ["Start here", true];
  },
  stats: () => (isWorthExporting() ? ["Worth an export", true] : ["Your progress", false]),
};

export function showWaiting() {
  for (const [section, describe] of Object.entries(LINES)) {
    const line = $(`[data-waiting=${section}]`);
    const [words, isWaiting] = describe();
    line.textContent = words;
    line.classList.toggle("waiting", isWaiting);
  }
}
