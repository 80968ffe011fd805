// Fills the Learn page in with this browser's progress.
import { $, $$, element } from "../base/dom.js";
import { counted } from "../base/words.js";
import { entries } from "../progress/entries.js";
import { dueMistakes, mistakes } from "../progress/mistakes.js";
import { showLevel, weakSpots } from "./level.js";
import { nextMistake, PRACTICE, puzzles } from "./next_puzzle.js";
import { isDone, nextStep, practiceFor } from "./next_step.js";

/** Makes a link lead where another does, which may be to a puzzle that is picked on the tap. */
function follow(link, { href, dataset: { picks = "", theme = "" } = {} }) {
  link.href = href;
  Object.assign(link.dataset, { picks, theme });
  return link;
}

function showCourse(course) {
  const lessons = [...course.querySelectorAll("[data-lesson]")];
  const done = lessons.filter(isDone).length;
  for (const lesson of lessons) lesson.querySelector("em").hidden = !isDone(lesson);
  if (done) course.querySelector("span").textContent = `${done} of ${lessons.length} lessons done`;
}

// A result follows its puzzle to a new theme, and stays where it was if the puzzle has gone.
function showSolved() {
  const themes = new Map(puzzles.map(({ id, theme }) => [id, theme]));
  const solved = entries("puzzle").filter((entry) => entry.solved);
  if (solved.length) $("#solved").textContent = `You have solved ${solved.length}.`;
  for (const link of $$("[data-weak-spot]")) {
    const count = solved.filter(({ id, theme }) => (themes.get(id) ?? theme) === link.id).length;
    link.querySelector("em").textContent = count ? `You have solved ${count}.` : "";
  }
}

function showMistakes() {
  const [due, kept] = [dueMistakes().length, mistakes().length];
  if (!kept) return;
  $("#mistakes").href = nextMistake(due ? undefined : PRACTICE);
  $("#mistakes span").textContent = due
    ? `You have ${due} to try again today.`
    : `You have ${kept} to practice.`;
}

function weakSpotRow(spot) {
  const { link, label } = practiceFor(spot);
  const lost = `${counted(Math.round(spot.points), "point")} lost per hand`;
  const row = element("li");
  row.append(follow(element("a"), link));
  row.firstChild.append(
    element("b", { textContent: spot.puzzles.dataset.weakSpot }),
    element("span", { textContent: lost }),
    element("span", { textContent: label }),
  );
  return row;
}

addEventListener("pageshow", () => {
  $$(".course").forEach(showCourse);
  showSolved();
  showMistakes();
  showLevel();
  const rows = weakSpots().map(weakSpotRow);
  $("#weak-spots").hidden = !rows.length;
  $("#weak-spots ol").replaceChildren(...rows);
  const { why, label, link } = nextStep();
  $("#why-next").textContent = why;
  follow($("#next-step"), link).textContent = label;
});
