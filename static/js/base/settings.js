// Settings are mirrored as data attributes on <html>, where the CSS reads them.
import { $, $$ } from "./dom.js";
import { read, write } from "./storage.js";

export const settings = {
  speed: "normal",
  felt: "green",
  back: "diamond",
  sound: true,
  buzz: false,
  fourColour: false,
  highFirst: false,
  tapTwice: false,
  tutor: false,
  tracker: false,
  largeText: false,
  talk: true,
  autoPlay: false,
  faceDown: false,
  grades: false,
};

function apply(saved) {
  for (const name in settings) {
    if (typeof saved?.[name] === typeof settings[name]) settings[name] = saved[name];
  }
  Object.assign(document.documentElement.dataset, settings);
  for (const input of $$("#settings input")) {
    const value = settings[input.name];
    input.checked = input.type === "radio" ? input.value === value : value;
  }
  $("#mute")?.setAttribute("aria-pressed", !settings.sound);
  if (settings.highFirst && $("#moves")) import("../table/card_order.js");
}

export function change(name, value) {
  apply({ ...read("settings"), [name]: value }); // another tab may have changed the rest
  write("settings", settings);
}

apply(read("settings"));
addEventListener("storage", () => apply(read("settings")));
$("#settings")?.addEventListener("change", ({ target: input }) => {
  change(input.name, input.type === "radio" ? input.value : input.checked);
});
