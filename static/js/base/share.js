// The phone's share sheet, or else the clipboard.
const A_MOMENT = 3000; // ms

async function copy(button, words) {
  try {
    await navigator.clipboard.writeText(words);
    button.dataset.label ??= button.textContent;
    button.textContent = "Link copied";
    setTimeout(() => (button.textContent = button.dataset.label), A_MOMENT);
  } catch {
    prompt("Copy this:", words); // plain HTTP has no clipboard
  }
}

async function share(button) {
  const { text } = button.dataset;
  const url = new URL(button.dataset.share, location).href;
  if (navigator.share) {
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      if (error.name === "AbortError") return; // the player closed the sheet
    }
  }
  await copy(button, text ? `${text}\n${url}` : url);
}

addEventListener("click", (event) => {
  const button = event.target.closest("[data-share]");
  if (button && !event.defaultPrevented) share(button);
});
