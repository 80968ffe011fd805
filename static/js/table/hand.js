// A card leaves the hand before the server answers, and the rest close up when it has.
import { $, $$ } from "../base/dom.js";
import { beat } from "./playback.js";

const NOTICEABLE = 8; // px
const box = (element) => element.getBoundingClientRect();
let before = { landing: null, places: new Map() }; // as the table that was replaced had them

/** The transform that would put one box where another is. */
function shift(from, to) {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${to.width / from.width})`;
}

function glide(element, id, transform) {
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 1 : beat() / 2 + 1;
  element.animate({ transform }, { id, duration, fill: "forwards", easing: "ease-out" });
}

function glides(id, within = $("#moves")) {
  return within.getAnimations({ subtree: true }).filter((animation) => animation.id === id);
}

export function send(button) {
  const card = button.querySelector(".card");
  button.classList.add("sent");
  glide(card, "sending", ["none", shift(box(card), box($(".landing")))]);
}

export function takeBack() {
  for (const animation of glides("sending")) animation.cancel();
  $(".sent")?.classList.remove("sent");
}

export function closeUp() {
  if ($(".new-deal")) return;
  const played = $(".played.at-S[role=img]:not([data-at])");
  if (played && before.landing) {
    glide(played, "landing", [shift(box(played), before.landing), "none"]);
  }
  for (const button of $$(".hand button")) {
    const now = box(button);
    const { x, y } = before.places.get(button.value) ?? now;
    if (Math.hypot(x - now.x, y - now.y) > NOTICEABLE) {
      glide(button, "closing", [`translate(${x - now.x}px, ${y - now.y}px)`, "none"]);
    }
  }
}

export const hasMoved = (button) => glides("closing", button).length > 0;

/** Keeps the cards where they were, under a finger that is already down. */
export function hold() {
  for (const animation of glides("closing")) animation.pause();
}

export function release() {
  for (const animation of glides("closing")) {
    if (animation.playState === "paused") animation.play();
  }
}

addEventListener("htmx:beforeSwap", () => {
  const sent = $(".sent .card");
  before = {
    landing: sent ? box(sent) : null,
    places: new Map($$(".hand button").map((button) => [button.value, box(button)])),
  };
});
