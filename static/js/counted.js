// Says how an answer to a puzzle was counted.
import { $, element, onReply } from "./dom.js";
import { dayOf } from "./days.js";
import { isCleared, isDue } from "./kinds.js";
import { rating } from "./rating.js";
import { read } from "./storage.js";

let before; // the rating and the stored entry, as they stood before the first try

function ofPuzzle(sent, old) {
  if (old?.solved) return "You solved this one before, so it is not counted again.";
  const counted = sent.solved ? "Counted as solved." : "Counted as a miss, so it will be back.";
  if (old) return `${counted} Only a puzzle’s first visit moves your rating.`;
  const change = rating() - before.rating;
  return `${counted} Rating\u00a0${rating()}\u00a0(${change < 0 ? "−" : "+"}${Math.abs(change)}).`;
}

function ofMistake(sent, old) {
  if (!old) return "";
  if (isCleared(old)) return "You have cleared this one already.";
  const now = read(`mistake.${sent.id}`);
  const date = new Date(`${dayOf(now.due)}T12:00`);
  const day = date.toLocaleDateString("en", { month: "long", day: "numeric" });
  if (!isDue(old)) return `Practice only. It counts when it is due, on ${day}.`;
  if (isCleared(now)) return "✓ Cleared! That is twice running.";
  if (sent.solved) return `Counted. Solve it again on ${day} to clear it.`;
  return `Counted as a miss. It comes back on ${day}.`;
}

const sentWith = (form) => JSON.parse(form.dataset.progress ?? "[]")[0];

// This runs before the table's own listener keeps the entry.
addEventListener("htmx:afterSwap", () => {
  const sent = sentWith($("#moves"));
  if (sent) before = { rating: rating(), entry: read(`${sent.kind}.${sent.id}`) };
}, { capture: true });

onReply(({ target: form }) => {
  const sent = sentWith(form);
  const ofFirstTry = sent?.kind === "puzzle" ? ofPuzzle : ofMistake;
  const words = sent ? ofFirstTry(sent, before.entry) : "Only the first try counts.";
  const line = element("small", { className: "counted", textContent: words });
  form.querySelector(".notice:is(.right, .wrong) > p")?.append(" ", line);
});
