// Marks the lessons that are done, and the next one.
import { read } from "./storage.js";

addEventListener("pageshow", () => {
  const lessons = [...document.querySelectorAll("[data-lesson]")];
  const next = lessons.find((lesson) => !read(`lesson.${lesson.dataset.lesson}`));
  for (const lesson of lessons) {
    const isDone = !!read(`lesson.${lesson.dataset.lesson}`);
    lesson.classList.toggle("done", isDone);
    lesson.classList.toggle("next", lesson === next);
    lesson.querySelector("em").textContent = isDone ? "Done" : lesson === next ? "Up next" : "";
  }
});
