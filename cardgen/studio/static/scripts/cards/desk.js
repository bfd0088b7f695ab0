// Which part of a game of one's own is being worked on, and which of its rows. None of this is part of the game.

import { entry, keysAt } from "../entries.js";
import { draft, hasSection, state } from "../state.js";

/**
 * @typedef {{ headings: string[], rows: string[][], hidden?: number[], numbers?: string[], origin?: object }} Sheet
 *   With no headings, `headings` is empty. `origin` is how the file that it came from was read.
 * @typedef {{ row: number, column: number | null, line: number, severity: string, message: string }} Mark
 * @typedef {{ side: string, picture: string, words: string[] }} Face
 * @typedef {object} Bench  What the server has said of a part. Without a table it has only a label and a name.
 * @property {string} label
 * @property {string} name
 * @property {string} [file]
 * @property {Sheet | null} [sheet]  Unless the page has it already.
 * @property {import("../form/reading.js").Reading} [reading]
 * @property {string} [template]
 * @property {[string, number[]][]} [slots]
 * @property {number[]} [left_out]
 * @property {string[]} [lost]  Slots whose chosen column the table lacks.
 * @property {[string, string][]} [kinds]
 * @property {number[]} [unused]
 * @property {Mark[]} [marks]
 * @property {number} [row]
 * @property {Face[]} [faces]
 */

const freshDesk = () => ({ label: "", row: 0, column: 0, showsSheets: false, answer: {}, readFrom: "" });

/** @type {WeakMap<object, ReturnType<typeof freshDesk>>} */
const desks = new WeakMap();

/** @returns {string[]} */
export const labels = () => keysAt(["parts"]);

/** @param {string} label */
function sourceOf(label) {
  const { table, rows } = entry(["parts", label]) ?? {};
  const file = table?.file ?? table;
  const written = draft().written?.[file];
  return JSON.stringify([label, table, rows, draft().files[file], typeof written === "string" && written]);
}

/** It follows the server, which has the last word on which part is shown. */
export function desk() {
  const own = desks.get(state.open) ?? freshDesk();
  desks.set(state.open, own);
  /** @type {Bench | undefined} */
  const said = state.answer.bench;
  if (said && own.answer !== state.answer) {
    if (own.label && said.label !== own.label) own.row = own.column = 0;
    Object.assign(own, { answer: state.answer, label: said.label, readFrom: sourceOf(said.label) });
  }
  if (!labels().includes(own.label)) own.label = labels()[0] ?? "";
  return own;
}

/** @param {string} label */
export function workOn(label) {
  Object.assign(desk(), { label, row: 0, column: 0 });
  state.view = { part: "", sheet: 1, line: 0 };
}

/** Brings the part back into view, after the box or the rules. */
export function lookAtPart() {
  if (state.view.part !== bench()?.name) state.view = { part: "", sheet: 1, line: 0 };
}

/** @returns {Bench | undefined} */
export const bench = () => (state.answer.bench?.label === desk().label ? state.answer.bench : undefined);

/** Whether the rows that the server sent are still those of the part's file. */
export const isUpToDate = () => desk().readFrom === sourceOf(desk().label);

/** @param {string[]} keys */
export const inPart = (...keys) => ["parts", desk().label, ...keys];

/** What a preview is asked for besides its sheet. */
export const benchQuery = () =>
  hasSection("cards") ? { table: desk().label, row: desk().showsSheets ? -1 : desk().row } : {};
