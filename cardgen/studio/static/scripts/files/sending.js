// Sends files to the studio, whichever way they came.

import { problemsOf, upload } from "../api.js";
import { catalogue } from "../catalogue.js";
import { dismiss, tellBusy } from "../notices.js";
import { listed, say } from "../text.js";
import { endsWith } from "./held.js";

/** @import { Problem } from "../api.js" */
/** @typedef {{ file: File, path: string }} Item  A file, and its path within what was dropped. */
/** @typedef {Item & { name: string, digest: string, is_deck: boolean, is_picture: boolean }} Upload */

const MOST_NAMES = 4;

/**
 * Takes from `items` those that pass the test.
 * @template Kind
 * @param {Kind[]} items
 * @param {(item: Kind) => unknown} test
 */
export function takeOut(items, test) {
  const taken = items.filter(test);
  items.splice(0, items.length, ...items.filter((item) => !taken.includes(item)));
  return taken;
}

/**
 * One that is refused adds to `problems`.
 * @param {Item[]} items
 * @param {Problem[]} problems
 */
export async function uploadAll(items, problems) {
  /** @type {Upload[]} */
  const sent = [];
  for (const [index, item] of items.entries()) {
    tellBusy(say("reading", { number: index + 1, count: items.length }));
    await upload(item.file).then(
      (answer) => sent.push({ ...item, ...answer }),
      (failure) => problems.push(...problemsOf(failure)),
    );
  }
  dismiss();
  return sent;
}

/**
 * Takes out videos, and the files that phones leave beside photos. Returns a note about them, in a list.
 * @param {Item[]} items
 * @returns {Problem[]}
 */
export function skipUnprintable(items) {
  const names = takeOut(items, ({ path }) => endsWith(path, catalogue.skipped_suffixes)).map(({ file }) => file.name);
  const shown = names.length > MOST_NAMES ? `${names.slice(0, MOST_NAMES).join(", ")}…` : listed(names);
  return names.length
    ? [{ severity: "note", message: say("photo.skipped", { count: names.length, names: shown }) }]
    : [];
}
