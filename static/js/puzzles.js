// Chooses the next puzzle from what this browser has solved, and shows each theme's record.
import { $, $$ } from "./dom.js";
import { dueMistakes, mistakes } from "./results.js";
import { entries } from "./storage.js";

const puzzles = JSON.parse($("#puzzles").textContent).map(([theme, difficulty], place) => ({
  id: `${place + 1}`,
  address: `/puzzles/${place + 1}/`,
  theme,
  difficulty,
}));

/** From 1 to 3. It settles where about two in three are solved at the first try. */
function levelOf(tried) {
  let level = 1;
  for (const { first } of tried) level = Math.min(Math.max(level + (first ? 0.2 : -0.4), 1), 3);
  return level;
}

function nextPuzzle(theme) {
  const tried = entries("puzzle");
  const level = levelOf(tried);
  // One that was missed waits until the fresh ones near the player's level have run out.
  const waits = new Map(tried.map(({ id, solved }) => [id, solved ? 9 : 2]));
  const distance = ({ id, difficulty }) => Math.abs(difficulty - level) + (waits.get(id) ?? 0);
  const [nearest] = puzzles
    .filter((puzzle) => !theme || puzzle.theme === theme)
    .filter((puzzle) => puzzle.address !== location.pathname)
    .sort((a, b) => distance(a) - distance(b));
  return theme ? `${nearest.address}#${theme}` : nearest.address;
}

/** A theme chosen on the home page rides along in the fragment. */
function chosenTheme() {
  const theme = location.hash.slice(1);
  return $("#moves") && puzzles.some((puzzle) => puzzle.theme === theme) ? theme : undefined;
}

function showRecord(link) {
  const ofTheme = ({ theme }) => theme === link.dataset.theme;
  const tried = entries("puzzle").filter(ofTheme);
  if (!tried.length) return;
  const solved = tried.filter((entry) => entry.solved).length;
  const atOnce = tried.filter((entry) => entry.first).length;
  link.querySelector("em").textContent = `${solved} of ${puzzles.filter(ofTheme).length} solved` +
    ` · ${atOnce} of ${tried.length} at the first try`;
}

function showMistakes(link) {
  const kept = mistakes().length;
  const due = dueMistakes().length;
  link.querySelector("em").textContent = kept
    ? `${due} due now, of ${kept} kept`
    : "None yet. Play a few hands.";
  link.toggleAttribute("href", due > 0);
}

addEventListener("click", ({ target }) => {
  const link = target.closest("[data-picks]");
  if (link?.dataset.picks === "puzzle") link.href = nextPuzzle(link.dataset.theme ?? chosenTheme());
  if (link?.dataset.picks === "mistake" && dueMistakes().length) link.href = dueMistakes()[0].link;
});
addEventListener("pageshow", () => {
  $$("[data-theme]").forEach(showRecord);
  $$("#mistakes").forEach(showMistakes);
});
