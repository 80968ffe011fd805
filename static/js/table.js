import "./connection.js";
import "./keys.js";
import "./share.js";
import "./taps.js";
import { $, $$, focus } from "./playback.js";
import { daily, day, due, keep, streak } from "./progress.js";
import { change, settings } from "./settings.js";
import { names, read } from "./storage.js";

const refreshSheet = () => $("#beside")?.checkVisibility() && htmx.trigger("#beside", "refresh");

function arrived(isReply) {
  const form = $("#moves"), result = $("[data-streak]");
  keep(form, isReply);
  if (form.action + location.hash !== location.href) history.replaceState(null, "", form.action + location.hash);
  for (const link of $$("a[href*='?table=']")) link.search = new URLSearchParams({ table: location.pathname + location.search });
  if (result) {
    const stands = daily(result.dataset.streak)?.share, share = $("[data-share]").dataset;
    result.textContent = (stands && stands !== share.text ? "Your first result stands. " : "") + `Streak: ${streak()}.`;
    share.text = stands ?? share.text;
  }
  if (isReply && $(".new-deal, #summary")) refreshSheet();
}

function showWhatWaits() {
  const mistakes = due().length, lessons = names("lesson.").length, played = read(`daily.${day()}`);
  for (const [name, words, waits] of [
    ["daily", played ? `Done. Streak: ${streak()}` : "Today’s is waiting", !played],
    ["puzzles", mistakes ? `${mistakes} of your own due` : "One move each", mistakes],
    ["lessons", lessons ? `${lessons} done` : "Start here", !lessons],
  ]) Object.assign($(`[data-waiting=${name}]`), { textContent: words, className: waits ? "waiting" : "" });
}

addEventListener("htmx:afterSwap", ({ target }) => target.id === "moves" && arrived(true));
addEventListener("resize", refreshSheet);
addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.id === "log") detail.path = $("#moves").action;
  if (detail.verb === "post" && settings.tutor) detail.formData.set("tutor", 1);
});
addEventListener("toggle", ({ target, newState }) => {
  if (!target.popover) return;
  $("#play").inert = $(":popover-open");
  if (newState === "open") target.id === "log" ? htmx.trigger(target, "refresh") : showWhatWaits();
  else focus();
}, true);
$("#mute").addEventListener("click", () => change("sound", !settings.sound));
$("#buzz").hidden = !navigator.vibrate;
arrived(false);
