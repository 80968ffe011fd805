// Chooses the next puzzle from what this browser has solved, and shows each theme's record.
import { due, mistakes } from "./progress.js";
import { entries } from "./storage.js";

const puzzles = (JSON.parse(document.querySelector("#puzzles").textContent) || [])
  .map(([theme, difficulty], place) => ({ id: `${place + 1}`, theme, difficulty }));

// From 1 to 3. It settles where about two in three are solved at the first try.
const level = (tried) => tried.reduce((level, { first }) => Math.min(Math.max(level + (first ? 0.2 : -0.4), 1), 3), 1);

function nextPuzzle(theme) {
  const tried = entries("puzzle"), near = level(tried);
  const known = new Map(tried.map((entry) => [entry.id, entry]));
  // One that was missed waits until the fresh ones near the player's level have run out.
  const distance = ({ id, difficulty }) => Math.abs(difficulty - near) + (known.has(id) ? (known.get(id).solved ? 9 : 2) : 0);
  const address = ({ id }) => `/puzzles/${id}/`;
  const open = puzzles.filter((puzzle) => puzzle.theme === (theme ?? puzzle.theme) && address(puzzle) !== location.pathname);
  return address(open.reduce((best, puzzle) => (distance(puzzle) < distance(best) ? puzzle : best))) + (theme ? `#${theme}` : "");
}

// A theme chosen on the home page rides along in the fragment.
const chosen = puzzles.find(({ theme }) => `#${theme}` === location.hash && document.querySelector("#moves"))?.theme;

addEventListener("click", ({ target }) => {
  const link = target.closest("[data-picks]");
  if (link?.dataset.picks === "puzzle") link.href = nextPuzzle(link.dataset.theme ?? chosen);
  if (link?.dataset.picks === "mistake" && due().length) link.href = due()[0].link;
});

addEventListener("pageshow", () => {
  const tried = entries("puzzle"), own = document.querySelector("#mistakes em");
  for (const link of document.querySelectorAll("[data-theme]")) {
    const ofTheme = ({ theme }) => theme === link.dataset.theme, some = tried.filter(ofTheme);
    const count = (name) => some.filter((entry) => entry[name]).length;
    if (some.length) link.querySelector("em").textContent = `${count("solved")} of ${puzzles.filter(ofTheme).length} solved · ${count("first")} of ${some.length} at the first try`;
  }
  if (!own) return;
  own.textContent = mistakes().length ? `${due().length} due now, of ${mistakes().length} kept` : "None yet. Play a few hands.";
  own.closest("a").toggleAttribute("href", due().length > 0);
});
