// Marks the lessons that are done, and the next one.
import { $$ } from "./dom.js";
import { read } from "./storage.js";

const isDone = (lesson) => Boolean(read(`lesson.${lesson.dataset.lesson}`));

addEventListener("pageshow", () => {
  const lessons = $$("[data-lesson]");
  const next = lessons.find((lesson) => !isDone(lesson));
  for (const lesson of lessons) {
    lesson.classList.toggle("done", isDone(lesson));
    lesson.classList.toggle("next", lesson === next);
    lesson.querySelector("em").textContent = isDone(lesson) ? "Done" : "";
  }
  next?.querySelector("em").replaceChildren("Up next");
});
