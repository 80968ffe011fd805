// The menu says what is waiting in each section.
import { day } from "../base/days.js";
import { $, $$, element, sent } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { counted } from "../base/words.js";
import { isWorthExporting } from "../progress/backup.js";
import { entries } from "../progress/entries.js";
import { finished, won } from "../progress/matches.js";
import { ladder, nextRung } from "../progress/ladder.js";
import { dueMistakes } from "../progress/mistakes.js";
import { dailyResult, streak } from "../progress/streak.js";
import { daysBegun, unfinished } from "../progress/unfinished.js";

// A line that gives nothing stays as the server wrote it.
const LINES = {
  rivals() {
    const pairs = JSON.parse($("#pairs").textContent);
    const next = nextRung(ladder(Object.keys(pairs)));
    return next ? `Next: ${pairs[next.level]}` : "You have beaten them all";
  },
  daily(link) {
    if (!dailyResult(day())) return daysBegun().includes(day()) && "Finish today’s deal";
    link.href = link.dataset.whenDone;
    return streak() > 1 ? `Done, ${streak()} days in a row` : "Done for today. See past days";
  },
  learn() {
    const [due, done] = [dueMistakes().length, entries("lesson").length];
    if (due) return `${counted(due, "move")} of yours to try again`;
    return done && `${counted(done, "lesson")} done`;
  },
  stats() {
    const played = finished(entries("match"));
    const record = `Won ${won(played).length} of ${counted(played.length, "match", "es")}`;
    return [played.length && record, isWorthExporting() && "Time to back up"].filter(Boolean).join(
      ". ",
    );
  },
  settings: () => `Sound ${settings.sound ? "on" : "off"}, ${settings.speed} speed`,
};

function showUnfinished() {
  for (const link of $$(".unfinished .single-hand")) link.remove();
  for (const { label, address } of unfinished().filter(({ id }) => id !== sent("bookmark")?.id)) {
    const link = element("a", { className: "single-hand", href: address });
    link.append(element("b", { textContent: "Continue" }), ` ${label}`);
    $(".unfinished").append(link);
  }
}

export function showWaiting() {
  showUnfinished();
  for (const line of $$("[data-line]")) {
    line.textContent = LINES[line.dataset.line](line.parentElement) || line.textContent;
  }
}
