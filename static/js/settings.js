// Settings are mirrored as data attributes on <html>, where the CSS reads them.
import { read, write } from "./storage.js";

export const settings = {
  speed: "normal", felt: "green", back: "diamond", sound: true, buzz: false,
  fourColour: false, highFirst: false, tapTwice: false, tutor: false, tracker: false,
};

function load(saved = read("settings")) {
  for (const name in settings) {
    if (typeof saved?.[name] === typeof settings[name]) settings[name] = saved[name];
  }
  Object.assign(document.documentElement.dataset, settings);
  for (const input of document.querySelectorAll("#settings input")) {
    input.checked = [true, input.value].includes(settings[input.name]);
  }
  document.querySelector("#mute")?.setAttribute("aria-pressed", !settings.sound);
}

export function change(name, value) {
  load({ ...read("settings"), [name]: value }); // another tab may have changed the rest
  write("settings", settings);
}

load();
addEventListener("storage", () => load());
addEventListener("change", ({ target: input }) => {
  if (input.closest("#settings")) change(input.name, input.type === "radio" ? input.value : input.checked);
});
