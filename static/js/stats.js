// One stored entry for each match. Every figure is derived from the entries.
const PREFIX = "spades.match.";

function read(key) {
  try {
    const entry = JSON.parse(localStorage.getItem(key));
    if (entry.version === 1 && entry.hands > 0 && [null, "won", "lost"].includes(entry.result)) return entry;
  } catch {} // Blocked or corrupt storage never stops play.
}

function write(entry) {
  try {
    localStorage.setItem(PREFIX + entry.id, JSON.stringify(entry));
  } catch {}
}

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

const entries = () => keys().map(read).filter(Boolean).sort((a, b) => a.at - b.at);

function record() {
  const entry = JSON.parse(document.querySelector("[data-stats]")?.dataset.stats ?? null);
  const old = entry && read(PREFIX + entry.id);
  if (entry && !old?.result && !(old?.hands >= entry.hands)) write({ ...old, ...entry, version: 1, at: Date.now() });
}

function figures({ level, target, last }) {
  let all = entries().filter((e) => e.level === (level ?? e.level) && e.target === (target ?? e.target));
  const played = all.filter((e) => e.result && !e.cleared?.result).slice(-last);
  const won = played.filter((e) => e.result === "won");
  if (last) all = played;
  const sum = (name) => all.reduce((total, e) => total + (e[name] - (e.cleared?.[name] ?? 0) || 0), 0);
  const share = (part, whole) => whole ? `${Math.round(100 * part / whole)}%` : "–";
  const runs = played.map((e) => e.result[0]).join("").split("l").map((run) => run.length);
  return {
    sum,
    played: played.length,
    won: won.length,
    unassisted: won.filter((e) => !e.assisted).length,
    streak: runs.at(-1),
    longest: Math.max(...runs),
    best: won.length ? Math.max(...won.map((e) => e.score)) : "–",
    winRate: share(won.length, played.length),
    contractRate: share(sum("contracts_made"), sum("contracts")),
    bagRate: sum("hands") ? (sum("bags") / sum("hands")).toFixed(1) : "–",
  };
}

function show() {
  for (const cell of document.querySelectorAll("[data-stat]")) {
    const found = figures(cell.dataset);
    cell.textContent = found[cell.dataset.stat] ?? found.sum(cell.dataset.stat);
  }
}

// The latest match may still be on the table, so it is kept with its figures cancelled.
document.querySelector("#reset")?.addEventListener("click", () => {
  const latest = entries().at(-1);
  for (const key of keys()) localStorage.removeItem(key);
  if (latest) write({ ...latest, cleared: { ...latest, cleared: undefined } });
  show();
});

addEventListener("htmx:afterSwap", record);
addEventListener("storage", show);
addEventListener("pageshow", show);
record();
show();
