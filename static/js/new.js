// Keeps the presets and the fields in step, so that what is shown is what is dealt.
import { $ } from "./dom.js";

const { presets, clashes } = JSON.parse($("#logic").textContent);
const RULES = Object.keys(presets.standard);
const form = $("#setup").elements;
let wanted = {}; // what each field goes back to when nothing rules it out

const applies = ({ cause, when }) => when.includes(form[cause].value);

function want(rules) {
  wanted = { ...rules };
  for (const name of RULES) form[name].value = rules[name];
  // A value that a clash forced was never chosen.
  for (const { field, instead } of clashes.filter(applies)) {
    if (wanted[field] === instead) wanted[field] = presets.standard[field];
  }
}

function giveWay({ field, barred, instead }) {
  const select = form[field];
  if (barred.includes(select.value)) select.value = instead;
  for (const option of select.options) {
    if (barred.includes(option.value)) option.disabled = true;
  }
}

function settle() {
  for (const name of RULES) {
    form[name].value = wanted[name];
    for (const option of form[name].options) option.disabled = false;
  }
  for (const clash of clashes) {
    if (applies(clash)) giveWay(clash);
  }
  for (const radio of form.preset) {
    radio.checked = RULES.every((name) => form[name].value === presets[radio.value][name]);
  }
}

// A preset may have been picked before this loaded, and Back restores the fields after it has.
function takeOver() {
  const preset = form.preset.value;
  const shown = Object.fromEntries(RULES.map((name) => [name, form[name].value]));
  want(preset && preset !== form.filled_from.value ? presets[preset] : shown);
  settle();
  if ($("#more :checked")) $("#more").open = true;
}

addEventListener("change", ({ target: { name, value } }) => {
  if (name === "preset") want(presets[value]);
  else if (RULES.includes(name)) wanted[name] = value;
  settle();
});
addEventListener("pageshow", () => setTimeout(takeOver));
takeOver();
// A refused form answers a POST. This makes it a page that Back can ask for again.
history.replaceState(null, "", location.href);
