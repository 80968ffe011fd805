import "./connection.js";
import "./keys.js";
import "./taps.js";
import { change, settings } from "./settings.js";

document.querySelector("#mute").addEventListener("click", () => change("sound", !settings.sound));
