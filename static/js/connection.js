// A move that fails can be sent again: the form's position stops it counting twice.
import { $ } from "./playback.js";

const trouble = $("#trouble");
let pressed;

function retry() {
  if (!trouble.hidden) $("#moves").requestSubmit(pressed);
}

addEventListener("submit", (event) => {
  pressed = event.submitter;
  if (trouble.contains(document.activeElement)) pressed.focus();
  trouble.hidden = true;
}, true);

// htmx would send whichever button has the focus, which a retry cannot count on.
addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id !== "moves") return;
  for (const name of ["move", "command"]) detail.formData.delete(name);
  detail.formData.set(pressed.name, pressed.value);
});

addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.elt.id !== "moves" || detail.successful || detail.xhr.getResponseHeader("HX-Redirect")) return;
  pressed.classList.remove("sent");
  for (const animation of pressed.getAnimations()) animation.cancel();
  trouble.hidden = false;
  $("#trouble button").focus();
});

$("#trouble button").addEventListener("click", retry);
addEventListener("online", retry);
addEventListener("pageshow", (event) => event.persisted && location.reload());
