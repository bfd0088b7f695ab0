// The parts of a game of one's own, and the files that they are made from.

import { entry, isMapping, own, setEntry, textsIn } from "../entries.js";
import { baseName, release } from "../files/held.js";
import { draft, game } from "../state.js";
import { say } from "../text.js";
import { bench, desk, labels, workOn } from "./desk.js";

/** @import { Sheet } from "./desk.js" */
/** @typedef {Record<string, any>} Part */

const USUAL_LABEL = "cards";
const LONGEST_LABEL = 40;

/** @param {string} label */
export const shownLabel = (label) => (label === USUAL_LABEL ? say("cards.heading") : label);
/** @param {string} path */
export const stemOf = (path) => baseName(path).replace(/\.[^.]*$/, "");
/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/**
 * A part's `table`, always as a mapping, and empty if it has none.
 * @returns {Record<string, any>}
 */
export function tableOf(label = desk().label) {
  const table = entry(["parts", label, "table"]);
  return isMapping(table) ? table : table ? { file: String(table) } : {};
}

/**
 * The same, to be changed where it stands.
 * @param {string} label
 */
export function ownTable(label) {
  setEntry(["parts", label, "table"], { ...tableOf(label) });
  return own(["parts", label, "table"]);
}

/**
 * A file that was typed on the page.
 * @param {string | undefined} path
 * @returns {string | Sheet | undefined}
 */
export const written = (path) =>
  path && Object.hasOwn(draft().written ?? {}, path) ? draft().written[path] : undefined;

/** @type {(path: string, content: string | Sheet) => void} */
export function write(path, content) {
  draft().written = { ...draft().written, [path]: content };
  delete draft().files[path];
}

/**
 * Drops a file, uploaded or written, that nothing names any more.
 * @param {string | undefined} path
 */
export function forget(path) {
  /** @type {{ text: string }[]} */
  const texts = textsIn();
  if (!path || texts.some(({ text }) => text === path)) return;
  release(path);
  delete draft().written?.[path];
}

/** @type {(wanted: string, taken: string[], numbered: (number: number) => string) => string} */
function unused(wanted, taken, numbered) {
  const lower = taken.map((one) => one.toLowerCase());
  let [name, number] = [wanted, 1];
  while (lower.includes(name.toLowerCase())) name = numbered(++number);
  return name;
}

/** @type {(stem: string, suffix: string) => string} */
export function freePath(stem, suffix) {
  const taken = Object.keys({ ...draft().files, ...draft().written });
  return unused(stem + suffix, taken, (number) => `${stem}-${number}${suffix}`);
}

/** @param {string} text */
export const asFileName = (text) =>
  text.replace(/[<>:"/\\|?*\p{C}]|[^\S ]/gu, "_").replace(/^[. ]+|[. ]+$/g, "") || "_";

/** @type {(wanted: string, taken?: string[]) => string} */
function freeLabel(wanted, taken = labels()) {
  const short = [...wanted.normalize()].slice(0, LONGEST_LABEL).join("").trim();
  return unused(short, taken, (number) => `${short} ${number}`);
}

/** Whether the cards are an example's, as they came. Whatever is given next takes its place. */
export function isExample() {
  return Boolean(draft().from_example && own(["parts", USUAL_LABEL, "rows"]));
}

/** @param {Part} entries  Those of an example. */
export function startFrom(entries) {
  setEntry(["parts", USUAL_LABEL], structuredClone(entries.parts[USUAL_LABEL]));
  draft().from_example = true;
  workOn(USUAL_LABEL);
}

/** @type {(label: string, part: Part) => string} */
export function addPart(label, part) {
  const free = freeLabel(label);
  setEntry(["parts", free], part);
  workOn(free);
  return free;
}

/** @type {(label: string, part: Part) => string} It takes the place of an example. */
export function addCards(label, part) {
  if (!isExample()) return addPart(label, part);
  startFrom({ parts: { [USUAL_LABEL]: part } });
  return USUAL_LABEL;
}

/** @param {string} label */
export function removePart(label) {
  /** @type {{ text: string }[]} */
  const named = textsIn(own(["parts", label]) ?? {});
  setEntry(["parts", label], undefined);
  for (const { text } of named) forget(text);
  if (labels().length) return workOn(labels()[0]);
  for (const path of Object.keys(draft().files)) release(path);
  delete draft().earlier;
  startFrom(game().start);
}

/** @param {string} typed */
export function renamePart(typed) {
  const { label } = desk();
  const others = labels().filter((one) => one !== label);
  if (!typed.trim() || typed.trim() === shownLabel(label)) return;
  const renamed = freeLabel(typed, others);
  const parts = Object.entries(own(["parts"])).map(([key, part]) => [key === label ? renamed : key, part]);
  setEntry(["parts"], Object.fromEntries(parts));
  workOn(renamed);
}

/** Left open, the template would be chosen anew from whatever the table then holds. */
export function keepTemplate(label = desk().label) {
  const template = label === desk().label && bench()?.template;
  if (template && !entry(["parts", label, "template"])) setEntry(["parts", label, "template"], template);
}
