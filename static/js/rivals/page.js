// Fills the ladder in with this browser's record, and opens the pair to play next.
import { $, $$ } from "../base/dom.js";
import { ladder, nextRung } from "../progress/ladder.js";

function record({ won, lost, isBeaten }) {
  const help = won && !isBeaten ? " with help," : "";
  return won || lost ? `You have won ${won}${help} and lost ${lost}.` : "";
}

addEventListener("pageshow", () => {
  const all = ladder($$(".ladder > li").map((item) => item.id).reverse());
  const next = nextRung(all);
  for (const rung of all) {
    const item = $(`#${rung.level}`);
    const standing = rung.isBeaten ? " · ★ Beaten" : " · Up next";
    item.classList.toggle("beaten", rung.isBeaten);
    item.querySelector(".standing").textContent = rung.isBeaten || rung === next ? standing : "";
    item.querySelector(".record").textContent = record(rung);
    item.querySelector(".tip").hidden = !rung.hasLostLast;
  }
  const chosen = $(".ladder > :target") ?? $(`#${(next ?? all.at(-1)).level}`);
  for (const pair of $$(".ladder details")) pair.open = chosen.contains(pair);
  chosen.scrollIntoView({ block: "nearest" });
});
