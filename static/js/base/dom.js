// Small helpers for finding, making and listening to elements.
export const $ = (selector) => document.querySelector(selector);

export const $$ = (selector) => [...document.querySelectorAll(selector)];

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** What the server has told the scripts under that name, in the table's latest form. */
export const sent = (name) => JSON.parse($("#moves").dataset[name] ?? "null");

/** Calls back each time that a reply has replaced the table. */
export function onReply(callback) {
  addEventListener("htmx:afterSwap", (event) => {
    if (event.target.id === "moves") callback(event);
  });
}
