import { settings } from "./settings.js";

// Each tune is its notes in hertz.
const TUNES = {
  card: [190],
  bid: [440],
  ours: [523, 659],
  theirs: [294],
  broken: [196, 147],
  good: [523, 659, 784],
  bad: [330, 262, 196],
  scored: [392, 392],
  won: [523, 659, 784, 1047, 784, 1047],
};
const BUZZES = { ours: 15, good: [20, 60, 20], bad: 90, won: [30, 60, 30, 60, 90] }; // ms on and off
let audio;

// Safari lets audio start only during a tap or a key press.
addEventListener("click", () => {
  if (settings.sound && window.AudioContext) (audio ??= new AudioContext()).resume();
});

export function sound(name) {
  if (settings.buzz && BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
  if (!settings.sound || !TUNES[name] || !audio) return;
  TUNES[name].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.1;
    const end = start + (name === "card" ? 0.07 : 0.3);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.13, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  });
}
