// Settings are mirrored as data attributes on <html>, where the CSS reads them.
const KEY = "spades.settings";
export const settings = { speed: "normal", sound: true, fourColour: false, highFirst: false, tapTwice: false };

function apply() {
  Object.assign(document.documentElement.dataset, settings);
  for (const input of document.querySelectorAll("#settings input")) {
    input.checked = [true, input.value].includes(settings[input.name]);
  }
  document.querySelector("#mute")?.setAttribute("aria-pressed", !settings.sound);
}

export function change(name, value) {
  settings[name] = value;
  apply();
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...settings }));
  } catch {} // Blocked storage never stops play.
}

try {
  const saved = JSON.parse(localStorage.getItem(KEY));
  for (const name in settings) {
    if (typeof saved[name] === typeof settings[name]) settings[name] = saved[name];
  }
} catch {}
apply();

addEventListener("change", ({ target: input }) => {
  if (input.name in settings) change(input.name, input.type === "radio" ? input.value : input.checked);
});
