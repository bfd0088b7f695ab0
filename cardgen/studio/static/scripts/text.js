// The page's own words, from data/text/<language>/studio.yaml.

import { catalogue } from "./catalogue.js";
import { all } from "./dom.js";
import { lookUp, state } from "./state.js";

const find = (key) =>
  lookUp(catalogue.text[state.language], key.split(".")) ?? lookUp(catalogue.text.en, key.split("."));

/** A phrase with its {gaps} filled. One with forms `one` and `other` follows the value `count`. */
export function say(key, values = {}) {
  const found = find(key);
  const phrase = found.other ? found[values.count === 1 ? "one" : "other"] : found;
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The label of a choice. One that the page has no words for is shown by its name. */
export const named = (group, name) => find(`names.${group}.${name}`) ?? name;

export function translatePage() {
  document.documentElement.lang = state.language;
  for (const holder of all("[data-text]")) holder.textContent = say(holder.dataset.text);
  for (const holder of all("[data-label]")) holder.ariaLabel = say(holder.dataset.label);
  for (const holder of all("[data-hint]")) holder.placeholder = say(holder.dataset.hint);
}
