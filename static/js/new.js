// Keeps the presets and the fields in step, so that what is shown is what is dealt.
const { presets, clashes } = JSON.parse(document.querySelector("#logic").textContent);
const form = document.querySelector("#setup").elements;
const wanted = {}; // what each field goes back to when nothing rules it out

const applies = ({ cause, when }) => when.includes(form[cause].value);

function want(fields) {
  for (const name in presets.standard) form[name].value = wanted[name] = fields[name];
  for (const { field } of clashes.filter(applies)) {
    if (form[field].value === clashes.find((clash) => clash.field === field).instead) wanted[field] = presets.standard[field];
  }
}

function settle() {
  for (const name in wanted) {
    form[name].value = wanted[name];
    for (const option of form[name].options) option.disabled = false;
  }
  for (const clash of clashes) {
    if (!applies(clash)) continue;
    const select = form[clash.field];
    if (clash.barred.includes(select.value)) select.value = clash.instead;
    for (const option of select.options) option.disabled = clash.barred.includes(option.value);
  }
  for (const radio of form.preset) {
    radio.checked = Object.entries(presets[radio.value]).every(([name, value]) => form[name].value === value);
  }
}

// A preset may have been picked before this loaded, and Back restores the fields after it has.
function takeOver() {
  const picked = form.preset.value !== form.filled_from.value && presets[form.preset.value];
  want(picked || Object.fromEntries(Object.keys(presets.standard).map((name) => [name, form[name].value])));
  settle();
}

addEventListener("change", ({ target: { name, value } }) => {
  if (name === "preset") want(presets[value]);
  else if (name in wanted) wanted[name] = value;
  settle();
});
addEventListener("pageshow", () => setTimeout(takeOver));
takeOver();
