// A lesson's or a puzzle's address holds its tries, so whatever leads back to the table follows it.
import { $, $$, onReply } from "../base/dom.js";

const here = () => $("#moves").getAttribute("action");

onReply(() => {
  for (const link of $$("a[href*='?table=']")) link.search = new URLSearchParams({ table: here() });
});
$("#score-sheet").addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = here();
});
