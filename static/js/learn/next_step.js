// What the player should do next. A step says `why`, and has the `label` and the `link` to follow.
import { $, $$ } from "../base/dom.js";
import { read } from "../base/storage.js";
import { counted } from "../base/words.js";
import { entries } from "../progress/entries.js";
import { finished } from "../progress/matches.js";
import { dueMistakes } from "../progress/mistakes.js";
import { level, weakSpots } from "./level.js";

const GOOD = 3; // stars
const WELCOME = $("#why-next").textContent;

const lessons = $$("[data-lesson]");
const resultOf = (lesson) => read(`lesson.${lesson.dataset.lesson}`);

export const isDone = (lesson) => Boolean(resultOf(lesson));

/** The lessons that the player has neither done nor outgrown. */
function openLessons() {
  const basics = lessons.filter((lesson) => lesson.dataset.stage !== "further");
  const knows = {
    basic: level()?.stars >= GOOD || lessons.filter(isDone).length >= basics.length,
  };
  knows.rules = knows.basic || level() || finished(entries("match")).length;
  return lessons.filter((lesson) => !isDone(lesson) && !knows[lesson.dataset.stage]);
}

const toLesson = (link) => ({ link, label: `Lesson: ${link.querySelector("b").textContent}` });

export function practiceFor({ puzzles }) {
  const lesson = openLessons().find((each) => each.dataset.about === puzzles.id);
  return lesson ? toLesson(lesson) : { link: puzzles, label: "Try a puzzle on it" };
}

function tryMistakes() {
  const due = dueMistakes().length;
  const why = `You have ${counted(due, "move")} from your own hands to try again.`;
  return due && { why, label: "Try again", link: $("#mistakes") };
}

function playAMatch() {
  const last = lessons.findLast(isDone);
  if (!last || !("offersAMatch" in last.dataset)) return;
  const hasPlayedSince = entries("match").some(({ at }) => at > resultOf(last).at);
  const why = "You are ready to try what you have learned.";
  return !hasPlayedSince && { why, label: "Play a match", link: { href: "/" } };
}

function mendWeakSpot() {
  const [worst] = weakSpots();
  if (!worst) return;
  return { why: `${worst.puzzles.dataset.weakSpot} is your weakest spot.`, ...practiceFor(worst) };
}

function takeALesson() {
  const furthest = lessons.findLastIndex(isDone);
  const open = openLessons();
  const next = open.find((lesson) => lessons.indexOf(lesson) > furthest) ?? open[0];
  const why = furthest < 0 ? WELCOME : "Pick up where you left off.";
  return next && { why, ...toLesson(next) };
}

function solvePuzzles() {
  const why = "The lessons are behind you. Puzzles will keep you sharp.";
  return { why, label: "Try a puzzle", link: $("#next-puzzle") };
}

export const nextStep = () =>
  tryMistakes() || playAMatch() || mendWeakSpot() || takeALesson() || solvePuzzles();
