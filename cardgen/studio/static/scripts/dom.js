// Builds elements. Children are nodes or plain text, so a user's text is never read as markup.

import { catalogue } from "./catalogue.js";

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function drawIcon(holder, name) {
  holder.dataset.icon = name;
  holder.ariaHidden = "true";
  holder.dataset.glyph = Object.hasOwn(catalogue.icons, name) ? String.fromCodePoint(catalogue.icons[name]) : "";
  return holder;
}

export const icon = (name) => drawIcon(element("span"), name);
export const button = (attributes, ...children) => element("button", { type: "button", ...attributes }, ...children);

const drawnFrom = new WeakMap();

/** Rebuilds the children only when `data` has changed, so that typing and focus are not disturbed. */
export function fill(parent, data, makeChildren) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  const hadFocus = parent.contains(document.activeElement) && parent !== document.activeElement;
  parent.replaceChildren(...makeChildren().filter(Boolean));
  if (hadFocus) {
    const near = parent.closest("fieldset") ?? parent;
    near.tabIndex = -1;
    near.focus({ preventScroll: true });
  }
}

/** A live region speaks each time it is written to, even with the same text. */
export function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/** `choices` are pairs of a value and its label. */
export function fillSelect(select, choices, value) {
  fill(select, choices, () => choices.map(([choice, label]) => element("option", { value: choice }, label)));
  select.value = value;
}
