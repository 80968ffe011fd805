import { $, playing, skip } from "./playback.js";

let tens = false; // whether the last key was 1, as in 10 to 13

function step(by) {
  const place = (button) => +getComputedStyle(button).order;
  const row = [...($(".choices, .actions") ?? $(".hand")).querySelectorAll("button, a")];
  row.sort((a, b) => place(a) - place(b));
  const from = row.indexOf(document.activeElement);
  row.at(from < 0 ? Math.min(by, 0) : (from + by) % row.length).focus();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const key = event.key.toLowerCase();
  if (key === "m") return $("#mute").click();
  if (key === "?") return $("#keys").togglePopover();
  if ($(":popover-open") || key === "shift") return;
  const presses = key === "enter" || key === " ";
  if (presses && (event.repeat || (playing() && event.target.id === "moves"))) event.preventDefault();
  // A key that presses a button skips as a tap does, through its click.
  if (playing() && !(presses && event.target.matches("button"))) skip();
  const bid = (value) => $(`.choices [value="${CSS.escape(value)}"]`);
  if (key === "arrowleft" || key === "arrowright") step(key === "arrowleft" ? -1 : 1);
  else if (key === "h") $("[value=hint]")?.click();
  else ((tens && bid(1 + key)) || bid({ n: "nil", 0: "nil" }[key] ?? key))?.focus();
  tens = key === "1";
});
