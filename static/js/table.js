import "./connection.js";
import "./keys.js";
import "./taps.js";
import { $, focus } from "./playback.js";
import { change, settings } from "./settings.js";

$("#mute").addEventListener("click", () => change("sound", !settings.sound));

// The tap that closes a menu must not play the card behind it.
addEventListener("toggle", () => setTimeout(() => {
  $("#moves").inert = $(":popover-open");
  focus();
}, 100), true);
