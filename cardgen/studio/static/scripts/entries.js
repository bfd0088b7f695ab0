// The deck's entries. A path is a list of keys, such as ["prices", "key"].

import { draft, game, state } from "./state.js";

export const isMapping = (value) => value?.constructor === Object;

export const lookUp = (tree, path) =>
  path.reduce((inside, key) => (isMapping(inside) && Object.hasOwn(inside, key) ? inside[key] : undefined), tree);

export const own = (path) => lookUp(draft().entries, path);

/** What the deck would have without an entry of its own. */
export function inherited(path) {
  const standard = draft().entries.extends ? game().values.entries : {};
  return lookUp(state.answer.inherited ?? standard, path);
}

export const entry = (path) => own(path) ?? inherited(path);

export const keysAt = (path) => Object.keys({ ...inherited(path), ...own(path) });

/** Undefined removes the entry, and any mapping that this leaves empty. */
export function setEntry(path, value, tree = draft().entries) {
  const [key, ...rest] = path;
  if (rest.length) {
    const inside = isMapping(tree[key]) ? tree[key] : {};
    setEntry(rest, value, inside);
    value = Object.keys(inside).length ? inside : undefined;
  }
  if (value === undefined) delete tree[key];
  else tree[key] = value;
}

/** Every text in the deck's own entries, with its path and a way to replace it. */
export function textsIn(tree = draft().entries, path = []) {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (typeof value === "string") return [{ text: value, path: [...path, key], replace: (by) => (tree[key] = by) }];
    return value && typeof value === "object" ? textsIn(value, [...path, key]) : [];
  });
}
