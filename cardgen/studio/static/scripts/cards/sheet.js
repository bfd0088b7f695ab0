// A part's rows. At the first edit they leave the file that they came from, and become a sheet of the page's own.

import { catalogue } from "../catalogue.js";
import { entry, own, setEntry } from "../entries.js";
import { named } from "../text.js";
import { bench, desk, inPart, isUpToDate } from "./desk.js";
import { asFileName, folderOf, forget, freePath, keepTemplate, stemOf, tableOf, write, written } from "./parts.js";

/** @import { Sheet } from "./desk.js" */

const LONGEST_PICK = 200;

function ownSheet() {
  const content = written(tableOf().file);
  return typeof content === "object" ? content : undefined;
}

/** Undefined while the server is still reading it. */
export const sheet = () => ownSheet() ?? ((isUpToDate() && bench()?.sheet) || undefined);

/** @param {Sheet} of */
export const widthOf = (of) => Math.max(of.headings.length, of.rows[0]?.length ?? 0);

/** @param {Sheet} of */
export const placesOf = (of) => [...Array(widthOf(of)).keys()];

/** @type {(of: Sheet, row: number) => string} As a spreadsheet numbers it. */
export const numberOf = (of, row) => of.numbers?.[row] || String(row + (of.headings.length ? 2 : 1));

/** @type {(place: number) => string} */
export const letterOf = (place) =>
  (place >= 26 ? letterOf(Math.floor(place / 26) - 1) : "") + String.fromCharCode(65 + (place % 26));

/** @type {(of: Sheet, place: number) => string} */
export const nameOf = (of, place) => of.headings[place]?.trim() || letterOf(place);

/**
 * How the deck names a column: by its heading where that is sure, so that it is found in a newer copy too.
 * @type {(of: Sheet, place: number) => string}
 */
export function pickOf(of, place) {
  const heading = of.headings[place]?.trim() ?? "";
  const alike = of.headings.filter((one) => one.trim().toLowerCase() === heading.toLowerCase());
  const isSure = alike.length === 1 && heading.length <= LONGEST_PICK && /\p{L}/u.test(heading);
  return isSure && heading.toLowerCase() !== "none" ? heading : String(place + 1);
}

/** The sheet, to be changed. Call it only while there is a `sheet()`. */
export function editable() {
  const [held, origin] = [ownSheet(), tableOf()];
  if (held) return held;
  const { headings, rows, hidden } = structuredClone(/** @type {Sheet} */ (sheet()));
  const from = origin.file ?? asFileName(desk().label);
  keepTemplate();
  for (const key of ["table", "rows"]) setEntry(inPart(key), undefined);
  // A folder of photos stays, since the rows name them.
  if (/\.[^./]+$/.test(from)) forget(origin.file);
  const file = freePath(folderOf(from) + stemOf(from), ".xlsx");
  const made = { headings, rows, hidden, origin };
  write(file, made);
  setEntry(inPart("table"), { file, headings: headings.length ? 1 : 0, ...(origin.where && { where: origin.where }) });
  return made;
}

/**
 * A part with a new sheet. Each of `slots` heads a column.
 * @type {(label: string, slots: string[], rows: string[][]) => Record<string, unknown>}
 */
export function partWithSheet(label, slots, rows) {
  const [file, headings] = [freePath(asFileName(label), ".xlsx"), slots.map((slot) => named("slot", slot))];
  write(file, { headings, rows });
  return { table: { file, headings: 1 }, fields: Object.fromEntries(slots.map((slot, at) => [slot, headings[at]])) };
}

/** @type {(row: number, cells?: string[]) => void} It goes in at this place, and is chosen. */
export function addRow(row, cells) {
  const own = editable();
  own.rows.splice(row, 0, cells ? [...cells] : Array(widthOf(own) || 1).fill(""));
  desk().row = row;
}

/** @param {number} row */
export function removeRow(row) {
  const own = editable();
  const width = widthOf(own);
  own.rows.splice(row, 1);
  if (!own.rows.length) own.rows.push(Array(width).fill(""));
  desk().row = Math.min(row, own.rows.length - 1);
}

/** Returns its place. */
export function addColumn() {
  const own = editable();
  const place = widthOf(own);
  for (const cells of [...own.rows, ...(own.headings.length ? [own.headings] : [])]) cells[place] = "";
  return place;
}

/** @type {(of: Sheet, pick: string) => number} The column that a deck means by a number, a heading or a letter. */
function placeOf(of, pick) {
  const wanted = String(pick).trim().toLowerCase();
  const ways = [placesOf(of).map((place) => String(place + 1)), of.headings, placesOf(of).map(letterOf)];
  const found = ways.map((names) => names.findIndex((name) => name.trim().toLowerCase() === wanted));
  return found.find((place) => place >= 0) ?? -1;
}

/**
 * Gives the sheet these headings. Slots and filters follow their columns, and go with one that is `removed`.
 * @type {(held: Sheet, headings: string[], removed?: number) => void}
 */
function setHeadings(held, headings, removed = Infinity) {
  const before = { ...held };
  held.headings = headings.some((one) => one.trim()) ? headings : [];
  setEntry(inPart("table", "headings"), held.headings.length ? 1 : 0);
  /** @type {(pick: string, isSafe?: (pick: string) => boolean) => string[]} */
  const follow = (pick, isSafe = () => true) => {
    const place = placeOf(before, pick);
    if (place < 0 || place === removed) return place < 0 ? [pick] : [];
    const now = place > removed ? place - 1 : place;
    return [isSafe(pickOf(held, now)) ? pickOf(held, now) : String(now + 1)];
  };
  for (const [slot, picks] of Object.entries(own(inPart("fields")) ?? {})) {
    const kept = [picks].flat().flatMap((pick) => follow(pick));
    setEntry(inPart("fields", slot), kept.length > 1 ? kept : kept[0]);
  }
  const where = own(inPart("table", "where"));
  if (!Array.isArray(where)) return;
  const filters = where.flatMap((filter) =>
    follow(filter.split("=")[0], (pick) => !pick.includes("=")).map((pick) => filter.replace(/^[^=]*/, () => pick)),
  );
  setEntry(inPart("table", "where"), filters.length ? filters : undefined);
}

/** @type {(place: number, text: string) => void} */
export function setHeading(place, text) {
  const held = editable();
  setHeadings(
    held,
    placesOf(held).map((at) => (at === place ? text : (held.headings[at] ?? ""))),
  );
}

/** @param {number} place  The last column that is left is only emptied. */
export function removeColumn(place) {
  const held = editable();
  if (widthOf(held) === 1) addColumn();
  const headings = placesOf(held).map((at) => held.headings[at] ?? "");
  setHeadings(held, headings.toSpliced(place, 1), place);
  for (const cells of held.rows) cells.splice(place, 1);
  held.hidden = held.hidden?.filter((at) => at !== place).map((at) => (at > place ? at - 1 : at));
}

/** @type {(row: number, column: number, block: string[][]) => void} The sheet grows to hold it. */
export function setCells(row, column, block) {
  const own = editable();
  const width = block.reduce((most, cells) => Math.max(most, column + cells.length), 0);
  while (widthOf(own) < width) addColumn();
  while (own.rows.length < row + block.length) own.rows.push(Array(widthOf(own)).fill(""));
  for (const [at, cells] of block.entries()) own.rows[row + at].splice(column, cells.length, ...cells);
}

/**
 * The cells that a spreadsheet puts on the clipboard. One with a line break stands in quotes.
 * @param {string} text
 */
export function cellsIn(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const lines = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  for (const [, quoted, bare, end] of lines.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows[rows.length - 1].push(bare ?? (/[\t\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** @param {string} slot */
export const columnsOf = (slot) => bench()?.slots?.find(([name]) => name === slot)?.[1];

/**
 * Names a picture in a row, in a new column if need be. Returns whether the template shows it.
 * @type {(row: number, name: string) => boolean}
 */
export function setPicture(row, name) {
  const template = entry(inPart("template")) ?? bench()?.template;
  const isShown = Boolean(catalogue.templates[template]?.includes("picture") ?? columnsOf("picture"));
  const heading = named("slot", "picture");
  let column = columnsOf("picture")?.[0] ?? editable().headings.indexOf(heading);
  if (column < 0) {
    column = addColumn();
    setHeading(column, heading);
  }
  setCells(row, column, [[name]]);
  if (isShown) setEntry(inPart("fields", "picture"), pickOf(editable(), column));
  return isShown;
}
