// What the table of a single hand adds from this browser's storage.
import "./page.js"; // first, so that a result is kept before it is shown
import { hasJustLearntZone } from "../base/days.js";
import { $, onReply, sent } from "../base/dom.js";
import { lastReset } from "../progress/keep.js";
import { tell } from "./playback.js";
import { streak } from "../progress/streak.js";
import { note } from "../progress/unfinished.js";
import { read } from "../base/storage.js";

function showResult(line) {
  const [result] = sent("progress");
  const first = read(`daily.${result.id}`);
  if (first) {
    const isSame = first.played ? first.played === result.played : first.margin === result.margin;
    line.textContent = `${isSame ? "" : "Your first result stands. "}Days in a row: ${streak()}.`;
    if (isSame || $(".comparison")) return;
    Object.assign($("[data-share]").dataset, { text: first.share, share: `/daily/${first.id}/` });
  } else if (sent("lastReset") < lastReset()) {
    line.textContent = "You cleared this result. Play it again to have it count.";
    $("[value=restart]").hidden = false;
    $("[value=new]")?.remove();
  }
}

function show() {
  const bookmark = sent("bookmark");
  if (bookmark) note(bookmark);
  if ($("[data-streak]")) showResult($("[data-streak]"));
  else if (read(`daily.${bookmark?.day}`) && $(".bidding")) {
    tell("You already have a result for this day. It stands, so this play is just for fun.");
  }
}

onReply(show);
show();

// The server may have dealt by another clock. /daily/ adds the fragment when it picks the date.
const wasPicked = location.hash === "#today";
if (wasPicked) history.replaceState(null, "", location.pathname + location.search);
if (hasJustLearntZone && location.pathname.startsWith("/daily/")) {
  if (wasPicked) location.replace("/daily/");
  else location.reload();
}
