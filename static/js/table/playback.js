// CSS plays a reply out. This follows its cues with words, sound and focus.
import { $, $$, element, onReply } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { sound } from "./sound.js";

const LINES_KEPT = 12;

export const beat = () => parseFloat(getComputedStyle($("#moves")).getPropertyValue("--beat"));

export const isPlaying = () => $(".cues")?.getAnimations().length > 0;

export function announce(words) {
  const announcer = $("#announcer");
  announcer.append(element("p", { textContent: words }));
  if (announcer.children.length > LINES_KEPT) announcer.firstChild.remove();
}

/** Says something that only the browser knows, where the server's notes go. */
export function tell(words) {
  const notice = element("div", { className: "notice" });
  notice.append(element("p", { textContent: words }));
  $(".desk, .coaching").prepend(notice);
  announce(words);
}

function speak(cue) {
  const isSilenced = cue.dataset.sound === "talk" && !settings.talk;
  if (cue.dataset.say && !isSilenced) announce(cue.dataset.say);
  cue.remove();
  if (!$(".cues i")) dispatchEvent(new Event("playedout"));
}

/** The bids and the summary are hidden until their moment, so autofocus misses them. */
export function focusTable() {
  if (!document.activeElement.matches("body, #moves")) return;
  $("#moves [autofocus]")?.focus();
  if (document.activeElement === document.body) $("#moves").focus();
}

export function skip() {
  for (const animation of $("main").getAnimations({ subtree: true })) animation.finish();
  $$(".cues i").forEach(speak);
  focusTable();
}

addEventListener("animationend", ({ target }) => {
  if (target.matches(".cues i")) {
    sound(target.dataset.sound);
    speak(target);
  }
  if (target.matches(".when-ready")) focusTable();
});
onReply(focusTable);
