// The menu says what is waiting in each section.
import { $ } from "./dom.js";
import { day, dueMistakes, streak } from "./progress.js";
import { names, read } from "./storage.js";

function label(section, words, { isWaiting }) {
  const line = $(`[data-waiting=${section}]`);
  line.textContent = words;
  line.classList.toggle("waiting", isWaiting);
}

$("#menu").addEventListener("beforetoggle", () => {
  const isDone = Boolean(read(`daily.${day()}`));
  const due = dueMistakes().length;
  const lessons = names("lesson.").length;
  label("daily", isDone ? `Done. Streak: ${streak()}` : "Today’s is waiting", {
    isWaiting: !isDone,
  });
  label("puzzles", due ? `${due} of your own due` : "One move each", { isWaiting: due > 0 });
  label("lessons", lessons ? `${lessons} done` : "Start here", { isWaiting: !lessons });
});
