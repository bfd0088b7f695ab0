// Builds elements. Children are nodes or plain text, so a user's text is never read as markup.

import { catalogue } from "./catalogue.js";

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);
/** @type {(selector: string, within?: ParentNode) => any[]} */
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
export const link = (text, onclick, attributes) => button({ class: "link", onclick, ...attributes }, text);
export const roundButton = (iconName, label, onclick, attributes) =>
  button({ class: "round", "aria-label": label, title: label, onclick, ...attributes }, icon(iconName));
export const field = (label, control, size = "") =>
  element("label", { class: `field ${size}` }, element("span", {}, label), control);

/** A select of `choices`, which are pairs of a value and its label. */
export function select(choices, value, choose, attributes) {
  const made = element("select", { onchange: () => choose(made.value), ...attributes });
  fillSelect(made, choices, value);
  return made;
}

/** A radio button that lies unseen over a label with these children. */
export const radioCard = (name, value, onclick, ...children) =>
  element(
    "label",
    { class: `card ${name}` },
    element("input", { type: "radio", name, value, class: "cover", "data-key": value, onclick }),
    ...children,
  );

export function checkRadio(name, value) {
  for (const radio of all(`input[name=${name}]`)) radio.checked = radio.value === value;
}

export function tickBox(label, isTicked, toggle, key, className = "chip") {
  const onchange = ({ target }) => toggle(target.checked);
  const box = element("input", { type: "checkbox", checked: isTicked, "data-key": key, onchange });
  return element("label", { class: className }, box, element("bdi", {}, label));
}

/** Resolves with the files that the user chooses, and stays pending if they choose none. */
export function chooseFiles(attributes) {
  const chooser = element("input", { type: "file", hidden: true, ...attributes });
  byId("chooser").replaceChildren(chooser);
  chooser.click();
  return new Promise((resolve) => chooser.addEventListener("change", () => resolve([...chooser.files])));
}

const drawnFrom = new WeakMap();

/** Rebuilds the children only when `data` has changed. The focus passes to the child with the same `data-key`. */
export function fill(parent, data, makeChildren) {
  const signature = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  const focused =
    parent !== document.activeElement && parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...makeChildren().flat().filter(Boolean));
  if (!focused) return;
  const near = parent.closest("fieldset, dialog") ?? parent;
  const successor = all("[data-key]", parent).find((one) => one.dataset.key === focused.dataset.key);
  if (!successor) near.tabIndex = -1;
  (successor ?? near).focus({ preventScroll: true });
}

/** Names a control that has no text, for the ear and for the pointer. */
export function relabel(control, label) {
  control.ariaLabel = control.title = label;
}

/** A live region speaks each time it is written to, even with the same text. */
export function setText(holder, text) {
  if (holder.textContent !== text) holder.textContent = text;
}

/** `choices` are pairs of a value and its label. */
export function fillSelect(holder, choices, value) {
  fill(holder, choices, () => choices.map(([choice, label]) => element("option", { value: choice }, label)));
  holder.value = value;
}
