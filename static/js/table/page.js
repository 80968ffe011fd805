// The table's page: it starts the other scripts, and keeps the results that each reply reports.
import "../base/connection.js";
import "./input.js";
import "./sheets.js";
import { $, onReply, sent } from "../base/dom.js";
import { keep, lastReset, sendLastReset } from "../progress/keep.js";
import { tell } from "./playback.js";
import { change, settings } from "../base/settings.js";
import { read } from "../base/storage.js";

const NOT_SAVED = "This result was not saved: the browser’s storage is full or blocked. " +
  "To make room, back up and reset under Stats.";

/** The summary lists the hand's achievements. Those that it was the first to earn are shown. */
function showAchievement({ id, link }) {
  const line = $(`#earned-${id}`);
  line.hidden = read(`feat.${id}`)?.link !== link;
  const lastCue = $(".cues i:last-child");
  if (lastCue && !line.hidden) lastCue.dataset.say += line.textContent;
}

function keepResults() {
  if (!sent("progress").map(keep).every(Boolean)) tell(NOT_SAVED);
  sent("progress").filter(({ kind }) => kind === "feat").forEach(showAchievement);
}

function arrived() {
  if (sent("progress") && sent("lastReset") >= lastReset()) keepResults();
  sendLastReset();
  const address = $("#moves").action + location.hash; // so that a reload finds this moment
  if (address !== location.href) history.replaceState(null, "", address);
}

onReply(arrived);
$("#score-sheet").addEventListener("toggle", ({ newState }) => {
  if (newState === "open") htmx.trigger("#so-far", "refresh");
});
$("#menu").addEventListener("beforetoggle", async () => (await import("./menu.js")).showWaiting());
$("#mute").addEventListener("click", () => change("sound", !settings.sound));
// Firefox for Android has the method, but never vibrates.
$("#buzz").hidden = !navigator.vibrate || navigator.userAgent.includes("Firefox");
arrived();
