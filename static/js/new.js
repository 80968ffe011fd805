// Keeps the presets and the fields in step, so that what is shown is what is dealt.
import "./share.js";
import { $, $$ } from "./dom.js";
import { ourRules, saveOurRules, shown, showOurRules } from "./our_rules.js";

const { presets, clashes, moot } = JSON.parse($("#logic").textContent);
const RULES = Object.keys(presets.standard);
const form = $("#setup").elements;
let wanted = {}; // what each field goes back to when nothing rules it out

const rulesOf = (preset) => (preset === "ours" ? ourRules() : presets[preset]);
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

/** The choice that rules a field out says so in its place. */
function hideWhatDoesNotApply() {
  for (const name of RULES) {
    const open = [...form[name].options].filter((option) => !option.disabled);
    const isMoot = moot.some((each) => applies(each) && each.fields.includes(name));
    form[name].closest(".field").hidden = open.length < 2 || isMoot;
  }
  for (const line of $$("[data-cause]")) {
    const { cause, when } = line.dataset;
    line.hidden = !applies({ cause, when: when.split(" ") });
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
  hideWhatDoesNotApply();
  showOurRules();
  const isShown = (radio) =>
    RULES.every((name) => form[name].value === rulesOf(radio.value)?.[name]);
  const alike = [...form.preset].filter(isShown);
  const picked = alike.find((radio) => radio.checked) ?? alike[0];
  for (const radio of form.preset) radio.checked = radio === picked;
}

// A preset may have been picked before this loaded, and Back restores the fields after it has.
function takeOver() {
  const preset = form.preset.value;
  want((preset !== form.filled_from.value && rulesOf(preset)) || shown());
  settle();
  if ($("#more :checked")) $("#more").open = true;
}

addEventListener("change", ({ target: { name, value } }) => {
  if (name === "preset") want(rulesOf(value));
  else if (RULES.includes(name)) wanted[name] = value;
  settle();
});
$("#save").addEventListener("click", () => {
  saveOurRules();
  form.preset.value = "ours";
  settle();
});
addEventListener("pageshow", () => setTimeout(takeOver));
takeOver();
// A refused form answers a POST. This makes it a page that Back can ask for again.
history.replaceState(null, "", location.href);
