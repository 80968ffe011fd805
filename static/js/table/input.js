// Decides what a press at the table means. No other script does.
//
//   choosing    A press makes its move, or raises a button that needs a second press.
//   confirming  The raised button makes its move. Any other press is a fresh choice.
//   sending     A move is on its way, and a press does nothing.
//   watching    The reply is playing out. A press skips to the end, and at most raises a card.
import { $, onReply } from "../base/dom.js";
import * as hand from "./hand.js";
import { followKey } from "./keys.js";
import { announce, beat, isPlaying, skip } from "./playback.js";
import { settings } from "../base/settings.js";

// iOS does not count taps, so the second half of a double one is told by its time and place.
const DOUBLE_TAP = 600; // ms, like the next three
const DOUBLE_KEY = 400;
const REACTION = 200; // a press this soon after a reply was aimed before it
const A_GLANCE = 250; // at a forced card, before it plays itself
const WOBBLE = 24; // px

const state = {
  sent: null, // the button whose move is on its way
  raised: null, // the button that waits for a second press
  lastPress: null, // the latest that may turn out to be the first half of a double one
  touch: null, // the pointer's latest landing
  repliedAt: -Infinity,
};

function phase() {
  if (state.sent) return "sending";
  if (isPlaying()) return "watching";
  return state.raised ? "confirming" : "choosing";
}

// Each says whether the press goes through to its button.
const PHASES = {
  choosing(press) {
    if (!needsSecondPress(press)) return accept(press);
    raise(press.button);
    // "Tap twice" is meant to be done quickly. Any other second press has to be a decision.
    if (press.button.dataset.confirm || !settings.tapTwice) state.lastPress = press;
    return false;
  },

  confirming(press) {
    return press.button === state.raised ? accept(press) : PHASES.choosing(press);
  },

  sending(press) {
    state.lastPress = press;
    return false;
  },

  watching(press) {
    state.lastPress = press;
    skip();
    if (press.isPlayable) raise(press.button);
    return !press.isChoice;
  },
};

function accept(press) {
  if (press.button) state.lastPress = press;
  return true;
}

function needsSecondPress(press) {
  if (!press.isPlayable) return false;
  if (press.button.dataset.confirm) return true;
  const slidUnderFinger = followsReply(press) && hand.hasMoved(press.button);
  return press.isTap && (settings.tapTwice || slidUnderFinger);
}

function raise(button) {
  state.raised?.classList.remove("raised");
  state.raised = button;
  button.classList.add("raised");
  const warning = button.dataset.confirm ?? "";
  $("#warning")?.replaceChildren(warning);
  if (warning) announce(warning);
}

const followsReply = (press) => press.at - state.repliedAt < REACTION;

/** Whether a press only finishes a double tap, or a double press of a key. */
function isDouble(press) {
  const last = state.lastPress;
  // The player may have been reaching for the card that has just played itself.
  if (last?.isForced) return press.at - state.repliedAt <= DOUBLE_TAP;
  const isSameKind = last?.isTap === press.isTap;
  if (!isSameKind) return false;
  const isSoon = press.at - last.at <= (press.isTap ? DOUBLE_TAP : DOUBLE_KEY);
  const isNear = !press.isTap || Math.hypot(press.x - last.x, press.y - last.y) < WOBBLE;
  return isNear && (isSoon || followsReply(press));
}

/** Whether a tap began before the latest reply replaced the table. */
const isStray = (press) => press.isTap && state.touch?.at < state.repliedAt;

function pressOf(event) {
  const button = event.target.closest("button[name]");
  const isChoice = Boolean(button?.closest(".hand, .choices"));
  return {
    button,
    isChoice,
    isPlayable: isChoice && !button.hasAttribute("aria-disabled"),
    isTap: event.detail > 0,
    at: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
  };
}

function onClick(event) {
  const press = pressOf(event);
  if (event.target.closest("[popover]")) state.lastPress = press;
  if (!event.target.closest("#play")) return;
  const goesThrough = !isStray(press) && !isDouble(press) && PHASES[phase()](press);
  if (!goesThrough) event.preventDefault();
  state.touch = null;
}

function onKey(event) {
  const { key } = event;
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || key === "Shift";
  if (isForBrowser || event.target.matches("input, select")) return;
  if (key !== "Enter" && key !== " ") {
    state.lastPress = null;
    if (phase() === "watching") skip();
    followKey(event);
  } else if (event.repeat) {
    event.preventDefault();
  } else if (phase() === "watching" && event.target.matches("#moves, body")) {
    // On a button, the key becomes a click. Here it must not reach what the skip will focus.
    event.preventDefault();
    state.lastPress = { isTap: false, at: event.timeStamp };
    skip();
  }
}

function onPointerDown(event) {
  state.touch = { at: event.timeStamp, isDown: true };
}

function onPointerUp(event) {
  if (state.touch) state.touch.isDown = false;
  // A tap beside a sheet closes it, whether or not a click follows.
  if (!event.target.closest("#play")) state.lastPress = { ...pressOf(event), isTap: true };
  hand.release();
}

function onSubmit({ submitter }) {
  state.sent = submitter;
  skip();
  if (submitter.value === "undo") $("#news").replaceChildren();
  if (submitter.matches(".hand :not([aria-disabled])")) hand.send(submitter);
}

// htmx would send whichever button has the focus, which a retry cannot count on.
function nameTheMove({ detail: { verb, formData } }) {
  if (verb !== "post") return;
  for (const name of ["move", "command", "insist"]) formData.delete(name);
  formData.set(state.sent.name, state.sent.value);
  if (settings.tutor) formData.set("tutor", 1);
}

function pressForcedCard() {
  const form = $("#moves");
  const { forced } = form.dataset;
  if (forced !== "last" && !(forced && settings.autoPlay)) return;
  setTimeout(() => {
    if (!form.isConnected || phase() === "sending") return;
    state.lastPress = { isForced: true };
    form.requestSubmit($(".hand button:not([aria-disabled])"));
  }, Math.max(beat(), A_GLANCE));
}

function onUndelivered({ target }) {
  if (target.id !== "moves") return;
  state.sent = null;
  hand.takeBack();
}

onReply((event) => {
  Object.assign(state, { sent: null, raised: null, repliedAt: event.timeStamp });
  hand.closeUp();
  if (state.touch?.isDown) hand.hold();
});
addEventListener("click", onClick, true);
addEventListener("keydown", onKey);
addEventListener("pointerdown", onPointerDown, true);
addEventListener("pointerup", onPointerUp, true);
addEventListener("pointercancel", onPointerUp, true);
addEventListener("submit", onSubmit, true);
addEventListener("htmx:configRequest", nameTheMove);
addEventListener("undelivered", onUndelivered);
addEventListener("playedout", pressForcedCard);
