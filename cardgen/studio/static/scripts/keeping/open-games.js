// The games that this tab has open: the one on the screen, and any that is still taking files or being saved.

import { isSaved, load, save } from "./games.js";
import { History } from "./history.js";
import { lockGame } from "./locks.js";

/** @import { GameRecord } from "./records.js" */

/** @type {Map<string, OpenGame>} */
const open = new Map();

export class OpenGame {
  /** The sheet on show. `line` is the line of the text box that is being typed, or 0. */
  view = { part: "", sheet: 1, line: 0 };
  /** @type {Record<string, any>} The latest preview. Its `values` and `inherited` outlast an answer that has none. */
  answer = { problems: [] };
  #users = 1;
  #lock;

  /**
   * @param {History} history
   * @param {ReturnType<typeof lockGame>} lock
   */
  constructor(history, lock) {
    this.history = history;
    /** What the form changes. `edited` makes a step of it. */
    this.record = history.record;
    this.#lock = lock;
    open.set(this.record.id, this);
  }

  /** A new game is not saved until it is changed. */
  get isUntouched() {
    return this.history.head.revision === 0;
  }

  save() {
    save(this.history).then(() => this.#closeIfIdle());
  }

  /** Keeps it open until `letGo` is called once more. */
  hold() {
    this.#users++;
    return this;
  }

  letGo() {
    this.#users--;
    this.#closeIfIdle();
  }

  #closeIfIdle() {
    const { id } = this.record;
    if (this.#users > 0 || !isSaved(id) || open.get(id) !== this) return;
    open.delete(id);
    this.#lock.then((free) => free?.());
  }
}

/**
 * For a record with an id that no other tab can know. The caller lets go of it.
 * @param {GameRecord} record
 */
export const openNew = (record) => new OpenGame(History.startingFrom(record), lockGame(record.id));

/**
 * The game as it was last saved, by whichever tab. The caller lets go of it.
 * @param {string} id
 * @param {GameRecord} [otherwise]  What it is, if it was never saved.
 * @returns {Promise<OpenGame | undefined>} Undefined if another tab has it open, or if there is no such game.
 */
export async function openSaved(id, otherwise) {
  const known = open.get(id);
  if (known) return known.hold();
  const free = await lockGame(id);
  const history = free && ((await load(id)) ?? (otherwise && History.startingFrom(otherwise)));
  if (history) return new OpenGame(history, Promise.resolve(free));
  free?.();
}
