// The phone's share sheet, or else the clipboard.
async function copy(button, words) {
  try {
    await navigator.clipboard.writeText(words);
    button.textContent = "Copied";
  } catch {
    prompt("Copy this:", words); // plain HTTP has no clipboard
  }
}

async function share(button) {
  const { text } = button.dataset;
  const url = new URL(button.dataset.share, location).href;
  if (navigator.share && !("copy" in button.dataset)) {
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
