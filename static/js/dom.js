export const $ = (selector) => document.querySelector(selector);

export const $$ = (selector) => [...document.querySelectorAll(selector)];

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Calls back each time that a reply has replaced the table. */
export function onReply(callback) {
  addEventListener("htmx:afterSwap", (event) => {
    if (event.target.id === "moves") callback(event);
  });
}
