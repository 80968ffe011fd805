// Keeps the first answer to a puzzle, and says how it was counted.
import { daysFromNow } from "../base/days.js";
import { $, element, onReply, sent } from "../base/dom.js";
import { inWords } from "../base/words.js";
import { keep } from "../progress/keep.js";
import { isCleared } from "../progress/merge.js";
import { dueOn, isDue } from "../progress/mistakes.js";
import { read } from "../base/storage.js";

const NOT_SAVED = "Not counted: this browser’s storage is full or blocked.";

function countPuzzle(answer, old) {
  if (old?.solved) return "You solved this one before, so it is not counted again.";
  if (!keep({ ...answer, first: answer.solved })) return NOT_SAVED;
  return answer.solved ? "Solved!" : "You will see this one again another time.";
}

function countMistake({ kind, solved }, old) {
  if (!old) return "";
  if (isCleared(old)) return "You have cleared this one already.";
  if (!isDue(old)) return `This is just practice until ${inWords(dueOn(old))}.`;
  const tries = old.tries + 1;
  const now = { ...old, tries, run: solved ? old.run + 1 : 0, due: daysFromNow(1 + 2 * tries) };
  if (!keep({ kind, ...now })) return NOT_SAVED;
  if (isCleared(now)) return "✓ Cleared! You got it right twice in a row.";
  if (solved) return `Solve it once more on ${inWords(dueOn(now))}, and it is cleared.`;
  return `You can try it again on ${inWords(dueOn(now))}.`;
}

onReply(() => {
  const answer = sent("answer");
  const count = answer?.kind === "puzzle" ? countPuzzle : countMistake;
  const old = answer && read(`${answer.kind}.${answer.id}`);
  const words = answer ? count(answer, old) : "Only the first try counts.";
  const line = element("small", { className: "counted", textContent: words });
  $(".notice:is(.right, .wrong) > p")?.append(" ", line);
});
