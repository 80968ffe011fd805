// A card leaves the hand before the server answers, and the rest close up when it has.
import { $, $$ } from "./playback.js";

const SETTLING = 200; // ms
const box = (element) => element.querySelector(".card").getBoundingClientRect();
let places, landing, closing = [], closed, isPressed;

export const justMoved = (button) => closing.some(({ effect }) => effect.target === button) && performance.now() - closed < SETTLING;

function glide(element, from, to, keyframes) {
  const shift = (start, size) => to[start] + to[size] / 2 - from[start] - from[size] / 2;
  const transform = `translate(${shift("x", "width")}px, ${shift("y", "height")}px) scale(${to.width / from.width})`;
  const duration = parseFloat(getComputedStyle(element).getPropertyValue("--beat")) * 0.6;
  return element.animate({ transform: keyframes(transform) }, { duration: duration || 1, fill: "forwards", easing: "ease-out" });
}

const arrive = (element, now, before) => glide(element, now, before, (away) => [away, "none"]);

export function send(button) {
  button.classList.add("sent");
  const card = button.querySelector(".card");
  glide(card, box(button), $(".landing").getBoundingClientRect(), (away) => ["none", away]);
}

addEventListener("undelivered", () => {
  $(".sent .card")?.getAnimations().forEach((animation) => animation.cancel());
  $(".sent")?.classList.remove("sent");
});

addEventListener("htmx:beforeSwap", () => {
  landing = $(".sent") && box($(".sent"));
  places = Object.fromEntries($$(".hand button").map((button) => [button.value, button.getBoundingClientRect()]));
});

addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "moves" || target.matches(".new-deal")) return;
  const card = landing && $(".at-S[role=img]:not([data-at])");
  if (card) arrive(card, card.getBoundingClientRect(), landing);
  closed = performance.now();
  closing = $$(".hand button").flatMap((button) => {
    const now = button.getBoundingClientRect(), { x, y } = places[button.value] ?? now;
    return Math.hypot(x - now.x, y - now.y) > 8 ? arrive(button, now, new DOMRect(x, y, now.width, now.height)) : [];
  });
  if (isPressed) for (const animation of closing) animation.pause();
});

addEventListener("pointerdown", () => (isPressed = true), true);
for (const lifted of ["pointerup", "pointercancel"]) {
  addEventListener(lifted, () => {
    isPressed = false;
    for (const animation of closing) if (animation.playState === "paused") animation.play();
  }, true);
}
