// What the table of a single hand adds from this browser's storage.
import "./table.js"; // first, so that a result is kept before it is shown
import { day, hasJustLearntZone } from "./days.js";
import { $, onReply, sent } from "./dom.js";
import { lastReset } from "./keep.js";
import { tell } from "./playback.js";
import { entry } from "./progress.js";
import { streak } from "./results.js";
import { note } from "./unfinished.js";

function showResult(line) {
  const [result] = sent("progress");
  const first = entry(`daily.${result.id}`);
  if (first) {
    const isSame = first.played ? first.played === result.played : first.margin === result.margin;
    line.textContent = `${isSame ? "" : "Your first result stands. "}Streak: ${streak()}.`;
    if (isSame || $(".duel")) return;
    Object.assign($("[data-share]").dataset, { text: first.share, share: `/daily/${first.id}/` });
  } else if (sent("lastReset") < lastReset()) {
    line.textContent = "You cleared this result. Play it afresh to have it count.";
    $("[value=restart]").hidden = false;
    $("[value=new]")?.remove();
  }
}

function show() {
  const bookmark = sent("bookmark");
  if (bookmark) note(bookmark);
  if ($("[data-streak]")) showResult($("[data-streak]"));
  else if (entry(`daily.${bookmark?.id}`) && $(".bidding")) {
    tell("You already have a result for this day. It stands, so this play is just for fun.");
  }
}

onReply(show);
show();

// The server may have dealt by another clock. /daily/ adds the fragment when it picks the date.
const today = `/daily/${day()}/`;
const wasPicked = location.hash === "#today";
if (wasPicked) history.replaceState(null, "", location.pathname + location.search);
if (wasPicked && location.pathname !== today) location.replace(today);
else if (hasJustLearntZone && location.pathname.startsWith("/daily/")) location.reload();
