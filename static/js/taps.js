// What a tap does before the server answers.
import { $, announce, playing, skip } from "./playback.js";
import { settings } from "./settings.js";

let landing;

function raise(button) {
  $(".raised")?.classList.remove("raised");
  button.classList.add("raised");
  if (button.dataset.confirm) announce((button.textContent = button.dataset.confirm));
}

function between(from, to) {
  const shift = (start, size) => to[start] + to[size] / 2 - from[start] - from[size] / 2;
  return `translate(${shift("x", "width")}px, ${shift("y", "height")}px) scale(${to.width / from.width})`;
}

function glide(element, transform, fill) {
  const duration = parseFloat(getComputedStyle(element).getPropertyValue("--beat")) * 0.6;
  element.animate({ transform }, { duration, fill, easing: "ease-out" });
}

addEventListener("click", (event) => {
  const button = event.target.closest("#moves [name=move]");
  const early = playing();
  if (early) skip();
  if (!button) return;
  const raised = button.matches(".raised");
  const twice = button.dataset.confirm || (settings.tapTwice && event.detail && button.closest(".hand, .choices"));
  // The second half of a double tap would land on whatever replaced the first's target.
  if ($(".htmx-request#moves") || (event.detail > 1 && !raised)) return event.preventDefault();
  if (button.ariaDisabled ? early : early || (twice && !raised)) {
    event.preventDefault();
    if (!button.ariaDisabled) raise(button);
  }
}, true);

addEventListener("submit", ({ submitter: card }) => {
  skip();
  if (!card?.matches(".hand :not([aria-disabled])")) return;
  card.classList.add("sent");
  glide(card, between(card.getBoundingClientRect(), $(".landing").getBoundingClientRect()), "forwards");
}, true);

// The card that arrives carries on from wherever the tapped one has got to.
addEventListener("htmx:beforeSwap", () => (landing = $(".sent")?.getBoundingClientRect()));
addEventListener("htmx:afterSwap", () => {
  const card = landing && $(".at-S[role=img]:not([data-at])");
  if (card) glide(card, [between(card.getBoundingClientRect(), landing), "none"]);
});
