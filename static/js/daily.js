// What the daily deal's table adds from this browser's results.
import { $ } from "./dom.js";
import { dailyResult, streak } from "./progress.js";

export function showDailyResult() {
  const line = $("[data-streak]");
  if (!line) return;
  const share = $("[data-share]").dataset;
  const first = dailyResult(line.dataset.streak)?.share ?? share.text;
  const standing = first === share.text ? "" : "Your first result stands. ";
  line.textContent = `${standing}Streak: ${streak()}.`;
  share.text = first;
}
