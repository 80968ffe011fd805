// The phone's share sheet, or else the clipboard.
addEventListener("click", async ({ target }) => {
  const { share, text, copy } = target.dataset;
  if (!share) return;
  const url = new URL(share, location).href, all = text ? `${text}\n${url}` : url;
  if (navigator.share && copy === undefined) return navigator.share({ text, url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(all);
    target.textContent = "Copied";
  } catch {
    prompt("Copy this:", all); // plain HTTP has no clipboard
  }
});
