// Any request that fails can be sent again: a move's position stops it counting twice.
import { $ } from "./dom.js";

const trouble = $("#trouble");
const retryButton = $("#trouble button");
let retry = null;

function offer(action) {
  retry = action;
  $(":popover-open")?.hidePopover();
  trouble.classList.add("shown");
  retryButton.focus();
}

function withdraw() {
  retry = null;
  trouble.classList.remove("shown");
}

function resend({ elt, triggeringEvent }) {
  const sheet = elt.closest("[popover]");
  const pressed = triggeringEvent.submitter ?? elt;
  if (document.activeElement === retryButton) pressed.focus();
  if (sheet) sheet.showPopover();
  else if (elt.matches("form")) elt.requestSubmit(pressed);
  else htmx.trigger(elt, triggeringEvent.type);
}

function failed({ detail: { xhr, requestConfig } }) {
  if ([404, 410].includes(xhr.status)) {
    location.assign(xhr.responseURL); // that page says what is wrong
  } else if (requestConfig.elt.isConnected) {
    requestConfig.elt.dispatchEvent(new Event("undelivered", { bubbles: true }));
    offer(() => resend(requestConfig));
  }
}

// A Wi-Fi portal answers 200 with a page of its own.
function refuseStrangePage({ detail }) {
  if (!detail.serverResponse.includes(` id="${detail.target.id}"`)) {
    detail.shouldSwap = false;
    detail.isError = true;
  }
}

// A request that another has replaced is aborted, which is none of these.
for (const failure of ["sendError", "timeout", "responseError"]) {
  addEventListener(`htmx:${failure}`, failed);
}
addEventListener("htmx:beforeRequest", withdraw);
addEventListener("htmx:beforeSwap", refuseStrangePage, true);
addEventListener("htmx:onLoadError", () => offer(() => location.reload()));
retryButton.addEventListener("click", () => retry?.());
addEventListener("online", () => retry?.());
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
document.documentElement.classList.toggle("connected", "htmx" in window);
