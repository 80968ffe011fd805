// Marks the lessons that are done, and suggests one next step.
import { $, $$ } from "../base/dom.js";
import { leaks } from "../progress/leaks.js";
import { dueMistakes } from "../progress/results.js";
import { read } from "../base/storage.js";

const lessons = $$("[data-lesson]");
const isDone = (lesson) => Boolean(read(`lesson.${lesson.dataset.lesson}`));

function stepTo(lesson, why) {
  return { why, label: lesson.querySelector("b").textContent, href: lesson.href, lesson };
}

function nextStep() {
  const due = dueMistakes();
  if (due.length) {
    const why = `Mistakes from your own hands are ready for a second try: ${due.length}.`;
    return { why, label: "Try them again", href: due[0].link };
  }
  const [worst] = leaks();
  if (worst) {
    const why = `Your biggest leak: ${worst.leak}, at ${worst.points.toFixed(1)} points a hand.`;
    if (worst.nextLesson) return stepTo($(`[data-lesson="${worst.nextLesson}"]`), why);
    return { why, label: "Try its puzzles", href: `/puzzles/#${worst.aim}` };
  }
  const next = lessons[lessons.findLastIndex(isDone) + 1];
  if (!next) {
    return { why: "You have finished the last lesson.", label: "Puzzles", href: "/puzzles/" };
  }
  return lessons.some(isDone) ? stepTo(next, "Your next lesson") : undefined;
}

addEventListener("pageshow", () => {
  const step = nextStep();
  const next = step ? step.lesson : lessons[0];
  for (const lesson of lessons) {
    lesson.classList.toggle("done", isDone(lesson));
    lesson.classList.toggle("next", lesson === next);
    lesson.querySelector("em").textContent = isDone(lesson) ? "Done" : "";
  }
  next?.querySelector("em").replaceChildren("Up next");
  if (!step) return;
  $("#why-next").textContent = step.why;
  Object.assign($("#next-step"), { href: step.href, textContent: step.label });
});
