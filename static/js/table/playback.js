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
  if (cue.dataset.sound !== "talk" || settings.talk) {
    if (cue.dataset.say) announce(cue.dataset.say);
    $("#news").append(...cue.children); // outside the form, where no reply can cut it short
  }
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
  for (const part of $$("#play, #beside")) {
    for (const animation of part.getAnimations({ subtree: true })) animation.finish();
  }
  $$(".cues i").forEach(speak);
  focusTable();
}

addEventListener("animationend", ({ target }) => {
  if (target.matches(".cues i")) {
    sound(target.dataset.sound);
    speak(target);
  }
  if (target.matches("#news > *")) target.remove();
  if (target.matches(".when-ready")) focusTable();
});
onReply(focusTable);
// The page may have passed some cues before the scripts arrived.
setTimeout(() => $$(".cues i").filter((cue) => !cue.getAnimations().length).forEach(speak));
