// The server's scale of points lost, which the page carries.
import { $ } from "../base/dom.js";

/** The word and the stars for that many points lost a hand. */
export const standardOf = (lost) =>
  JSON.parse($("#standards").textContent).find(({ from }) => Math.round(Math.max(lost, 0)) >= from);
