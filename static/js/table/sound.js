// The table's sounds. Each is a few bursts of filtered noise, so there is nothing to download.
import { settings } from "../base/settings.js";

// A burst starts `at` seconds in. Its filter slides `from` one pitch `to` another, in hertz.
const snap = (at = 0, gain = 1) => [
  { at, length: 0.035, from: 3200, to: 1800, gain: 0.9 * gain },
  { at, length: 0.07, from: 260, to: 150, gain: 2.2 * gain },
];
const sweep = (from, to) => [{ at: 0, length: 0.3, rise: 0.1, from, to, gain: 0.4 }];
const riffle = Array.from({ length: 22 }, (_, card) => {
  return { at: card * 0.021, length: 0.018, from: 2000 + card * 70, gain: 0.55 };
});
// Through a very narrow filter, noise rings like a struck bar.
const chime = (...notes) =>
  notes.map((from, n) => ({ at: n * 0.11, length: 0.7, from, ring: 260, gain: 22 }));

const SOUNDS = {
  card: snap(),
  bid: [{ at: 0, length: 0.06, from: 520, ring: 5, gain: 2.2 }],
  ours: sweep(2400, 900),
  theirs: sweep(900, 1700),
  shuffle: [...riffle, ...snap(0.56, 0.6)],
  broken: [...snap(0, 0.7), ...snap(0.07, 0.7)],
  scored: snap(0, 0.6),
  good: chime(659, 880),
  bad: chime(392, 330),
  set: chime(523, 659, 784),
  nil: chime(523, 659, 784, 1047),
  won: chime(523, 659, 784, 1047, 784, 1047, 1319),
};
// Milliseconds on and off.
const BUZZES = { ours: 15, good: [20, 60, 20], bad: 90, won: [30, 60, 30, 60, 90] };
let audio;
let noise;
let limiter;

const isOpen = () => audio && audio.state !== "closed";

function start() {
  audio = new AudioContext();
  noise = new AudioBuffer({ length: 2 * audio.sampleRate, sampleRate: audio.sampleRate });
  noise.copyToChannel(noise.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
  // Nothing leaves a wave shaper louder than the ends of its curve.
  const curve = Array.from({ length: 41 }, (_, n) => Math.tanh(n / 20 - 1));
  limiter = new WaveShaperNode(audio, { curve });
  limiter.connect(audio.destination);
}

function burst({ at, length, from, to = from, rise = 0.002, ring = 1, gain }) {
  const begins = audio.currentTime + at;
  const ends = begins + length;
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: ring });
  const volume = new GainNode(audio, { gain: 0 });
  filter.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  volume.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(gain, begins + rise)
    .exponentialRampToValueAtTime(gain / 100, ends);
  source.connect(filter).connect(volume).connect(limiter);
  source.start(begins, Math.random(), length);
}

export function sound(name) {
  if (settings.buzz && name in BUZZES) navigator.vibrate?.(BUZZES[name]);
  if (settings.sound && isOpen()) SOUNDS[name]?.forEach(burst);
}

// Safari lets audio start only during a tap or a key press.
addEventListener("click", () => {
  if (!settings.sound || !window.AudioContext) return;
  if (!isOpen()) start();
  audio.resume();
});
