// Keeps the first answer to a puzzle, and says how it was counted.
import { daysFromNow } from "../base/days.js";
import { $, element, onReply, sent } from "../base/dom.js";
import { keep } from "../progress/keep.js";
import { isCleared } from "../progress/merge.js";
import { dueOn, isDue, rating } from "../progress/results.js";
import { read } from "../base/storage.js";

const NOT_SAVED = "Not counted: this browser’s storage is full or blocked.";

const inWords = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString("en", { month: "long", day: "numeric" });

function countPuzzle(answer, old) {
  if (old?.solved) return "You solved this one before, so it is not counted again.";
  const before = rating();
  if (!keep({ ...answer, first: answer.solved })) return NOT_SAVED;
  const counted = answer.solved ? "Counted as solved." : "Counted as a miss, so it will be back.";
  if (old) return `${counted} Only a puzzle’s first visit moves your rating.`;
  const change = rating() - before;
  return `${counted} Rating\u00a0${rating()}\u00a0(${change < 0 ? "−" : "+"}${Math.abs(change)}).`;
}

function countMistake({ kind, solved }, old) {
  if (!old) return "";
  if (isCleared(old)) return "You have cleared this one already.";
  if (!isDue(old)) return `Practice only. It counts when it is due, on ${inWords(dueOn(old))}.`;
  const tries = old.tries + 1;
  const now = { ...old, tries, run: solved ? old.run + 1 : 0, due: daysFromNow(1 + 2 * tries) };
  if (!keep({ kind, ...now })) return NOT_SAVED;
  if (isCleared(now)) return "✓ Cleared! That is twice running.";
  if (solved) return `Counted. Solve it again on ${inWords(dueOn(now))} to clear it.`;
  return `Counted as a miss. It comes back on ${inWords(dueOn(now))}.`;
}

onReply(() => {
  const answer = sent("answer");
  const count = answer?.kind === "puzzle" ? countPuzzle : countMistake;
  const old = answer && read(`${answer.kind}.${answer.id}`);
  const words = answer ? count(answer, old) : "Only the first try counts.";
  const line = element("small", { className: "counted", textContent: words });
  $(".notice:is(.right, .wrong) > p")?.append(" ", line);
});
