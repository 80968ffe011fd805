// Any request that fails can be sent again: a move's position stops it counting twice.
const trouble = document.querySelector("#trouble");
const button = trouble.querySelector("button");
let pressed, again;

function fail(retry) {
  again = retry;
  document.querySelector(":popover-open")?.hidePopover();
  trouble.hidden = false;
  button.focus();
}

function retry() {
  if (!trouble.hidden) again();
}

addEventListener("submit", (event) => (pressed = event.submitter), true);

addEventListener("htmx:configRequest", ({ detail }) => {
  const isMove = detail.verb === "post";
  if (isMove && document.activeElement === button) pressed.focus();
  trouble.hidden = true;
  if (!isMove) return;
  // htmx would send whichever button has the focus, which a retry cannot count on.
  for (const name of ["move", "command", "insist"]) detail.formData.delete(name);
  detail.formData.set(pressed.name, pressed.value);
});

// A Wi-Fi portal answers 200 with a page of its own.
addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.serverResponse.includes(` id="${detail.target.id}"`)) Object.assign(detail, { shouldSwap: false, isError: true });
}, true);

addEventListener("htmx:afterRequest", ({ detail: { successful, xhr, requestConfig: { elt } } }) => {
  if (successful || xhr.getResponseHeader("HX-Redirect") || !elt.isConnected) return;
  elt.dispatchEvent(new Event("undelivered", { bubbles: true }));
  fail(() => elt.requestSubmit ? elt.requestSubmit(pressed) : elt.popover ? elt.showPopover() : htmx.trigger(elt, elt.href ? "click" : "refresh"));
});

addEventListener("htmx:onLoadError", () => fail(() => location.reload()));
button.addEventListener("click", retry);
addEventListener("online", retry);
addEventListener("pageshow", (event) => event.persisted && location.reload());
