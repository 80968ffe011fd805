// CSS plays a response out. This follows its cues with words, sound and focus.
import { sound } from "./sound.js";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const playing = () => $(".cues")?.getAnimations().length > 0;

export function announce(words) {
  const announcer = $("#announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcer.children.length > 12) announcer.firstChild.remove();
}

function perform(cue) {
  if (cue.dataset.say) announce(cue.dataset.say);
  cue.remove();
}

// The bids and the summary are hidden until their moment, so autofocus misses them.
export function focus() {
  if (document.activeElement.matches("body, #moves")) {
    $("#moves [autofocus]")?.focus();
    if (document.activeElement === document.body) $("#moves").focus();
  }
}

export function skip() {
  for (const animation of $("#moves").getAnimations({ subtree: true })) animation.finish();
  $$(".cues i").forEach(perform);
  focus();
}

addEventListener("animationend", ({ target }) => {
  if (target.matches(".cues i")) {
    sound(target.dataset.sound);
    perform(target);
  }
  if (target.matches(".when-ready")) focus();
});
addEventListener("htmx:afterSettle", focus);
