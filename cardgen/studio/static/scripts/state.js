// The game that is on the screen, and what the server has said of it.

import { catalogue } from "./catalogue.js";
import { preferences } from "./keeping/storage.js";

/** @import { OpenGame } from "./keeping/open-games.js" */

export const state = {
  /** Set before anything is drawn. */
  open: /** @type {OpenGame} */ ({}),
  /** Options that belong to the printer, and so to every game. */
  printer: preferences().printer,

  get record() {
    return this.open.record;
  },
  get view() {
    return this.open.view;
  },
  set view(view) {
    this.open.view = view;
  },
  get answer() {
    return this.open.answer;
  },
  set answer(answer) {
    this.open.answer = answer;
  },
};

export const PRINTER = ["paper", "sides", "margin", "back_offset"];

export const draft = () => state.record.draft;
export const game = () => catalogue.games[state.record.game];

/** @param {string} name */
export const hasSection = (name, of = game()) =>
  of.form.some((/** @type {{ name: string }} */ section) => section.name === name);

/** The deck with all that it inherits, as the server last read it. */
export const values = () => state.answer.values ?? game().values;

/**
 * Turns the preview to a part, so that a change to it is seen.
 * @param {string} part
 */
export function look(part) {
  if (state.view.part !== part) state.view = { part, sheet: 1, line: 0 };
}
