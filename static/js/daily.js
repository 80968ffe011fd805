// What the daily deal's table adds from this browser's results.
import { day, hasJustLearntZone } from "./days.js";
import "./table.js"; // first, so that a result is kept before it is shown
import { $, onReply } from "./dom.js";
import { tell } from "./playback.js";
import { dailyResult, streak } from "./results.js";
import { read, remove } from "./storage.js";

const dateAtTheTable = () => $("#moves").action.match(/\/daily\/([\d-]{10})\//)?.[1];

function showResult(date, line) {
  const first = dailyResult(date);
  if (read(`daily.${date}`)?.cleared) {
    line.textContent = "You cleared this result. Play it afresh to have it count.";
    $("[value=restart]").hidden = false;
    $("[value=new]")?.remove();
  } else if (first) {
    const { played, margin } = line.dataset;
    const isSame = first.played ? first.played === played : first.margin === Number(margin);
    line.textContent = `${isSame ? "" : "Your first result stands. "}Streak: ${streak()}.`;
    if (!isSame && $(".duel") === null) {
      Object.assign($("[data-share]").dataset, { text: first.share, share: `/daily/${date}/` });
    }
  }
}

function showDaily() {
  const date = dateAtTheTable();
  if (!date) return;
  if ($("[data-streak]")) return showResult(date, $("[data-streak]"));
  // The cookie has no result to bring back, so the next one can count.
  if (read(`daily.${date}`)?.cleared) remove(`daily.${date}`);
  if (dailyResult(date) && $(".bidding")) {
    tell("You already have a result for this day. It stands, so this play is just for fun.");
  }
}

onReply(showDaily);
showDaily();

// The server dealt by another clock. If /daily/ led here, it may have picked the wrong day.
if (hasJustLearntZone && dateAtTheTable()) {
  const wasLedHere = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
  if (wasLedHere && !location.search) location.replace(`/daily/${day()}/`);
  else location.reload();
}
