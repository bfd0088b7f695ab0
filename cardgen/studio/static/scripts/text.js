// The page's own words, from data/text/<language>/studio.yaml.

import { catalogue } from "./catalogue.js";
import { all } from "./dom.js";
import { lookUp } from "./entries.js";

const find = (path) => lookUp(catalogue.text[catalogue.language], path);

/** With the digits that are printed on the game. */
export const number = (value, options) =>
  value.toLocaleString(catalogue.language, { numberingSystem: "latn", ...options });

/** A name in another script must not reorder the right-to-left words around it. */
export const isolated = (value) => (catalogue.direction === "rtl" ? `\u2068${value}\u2069` : value);

/** A phrase with its {gaps} filled. One with plural forms follows the value `count`. */
export function say(key, values = {}) {
  const found = find(key.split("."));
  const form = found.other && new Intl.PluralRules(catalogue.language).select(values.count);
  const phrase = form ? (found[form] ?? found.other) : found;
  return phrase.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? number(values[name]) : isolated(values[name]),
  );
}

/** The label of a choice. One that the page has no words for is shown by its name. */
export const named = (group, name) => find(["names", group, name]) ?? name;

/** A game's own label, which the catalogue gives by language. */
export const inLanguage = (labels) => labels[catalogue.language];

export const listed = (items) => new Intl.ListFormat(catalogue.language).format(items);

export function translatePage() {
  Object.assign(document.documentElement, { lang: catalogue.language, dir: catalogue.direction });
  for (const holder of all("[data-text]")) holder.textContent = say(holder.dataset.text);
  for (const holder of all("[data-label]")) holder.ariaLabel = say(holder.dataset.label);
  for (const holder of all("button[data-label]")) holder.title = holder.ariaLabel;
  for (const holder of all("[data-hint]")) holder.placeholder = say(holder.dataset.hint);
}
