// The player's own mistakes, and when each is due for another try.
import { day, dayOf, later } from "../base/days.js";
import { entries } from "./entries.js";
import { isCleared } from "./merge.js";

export const mistakes = () => entries("mistake").filter((mistake) => !isCleared(mistake));

/** A new mistake is due from the start of the next day, whatever the hour that it was made. */
export const dueOn = ({ due, at }) => (due === undefined ? later(dayOf(at), 1) : dayOf(due));

export const isDue = (mistake) => dueOn(mistake) <= day();

export const dueMistakes = () => mistakes().filter(isDue);
