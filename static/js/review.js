// Arrow keys and swipes step through the hand, and the address follows.
import "./connection.js";
import "./share.js";

const SWIPE = 50; // px
const step = (back) => document.querySelector(back ? "#earlier" : "#later").click();
let start;

addEventListener("keydown", ({ key, altKey, metaKey }) => {
  if (!altKey && !metaKey && ["ArrowLeft", "ArrowRight"].includes(key)) step(key === "ArrowLeft");
});
addEventListener("pointerdown", (event) => (start = event.target.closest(".open-hands") && event));
addEventListener("pointerup", ({ clientX }) => {
  if (start && Math.abs(clientX - start.clientX) > SWIPE) step(clientX > start.clientX);
});
addEventListener("htmx:afterSwap", () => history.replaceState(null, "", document.querySelector("#step").dataset.address));
