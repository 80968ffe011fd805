// Numbers and dates, as a sentence has them.
export const counted = (number, thing, ending = "s") =>
  `${number} ${thing}${number === 1 ? "" : ending}`;

/** Takes a date as text, such as "2026-12-29". */
export const inWords = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString("en-US", { month: "long", day: "numeric" });
