// One game's past: the steps that undo and redo walk along, and earlier versions, which no later change removes.

/** @import { GameRecord } from "./records.js" */

/**
 * @typedef {Record<string, string>} Printer
 *
 * @typedef {object} Version
 * @property {string} id  The game's.
 * @property {number} number
 * @property {number} time
 * @property {string} content  Its name and draft, as JSON.
 * @property {{ before: Printer, after: Printer }} [printer]  If this step changed it.
 *
 * @typedef {object} Head  What the list of games shows, and where the game stands among its steps.
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} title
 * @property {number} edited
 * @property {number} deleted  When it was, or 0.
 * @property {number} revision  Rises with each save. A new game has 0 until it is changed.
 * @property {number} first
 * @property {number} at
 * @property {number} last
 * @property {{ time: number, title: string }[]} earlier
 * @property {string[]} digests  Of every file that any version uses.
 * @property {import("../cards/printed.js").Printed} [printed]
 */

const MOST_STEPS = 200;
const TYPING_PAUSE_MS = 2000;

/** @param {Pick<GameRecord, "name" | "draft">} record */
const contentOf = ({ name, draft }) => JSON.stringify({ name, draft });

/** @param {Pick<GameRecord, "draft">} record */
const titleOf = ({ draft }) => String(draft.entries.title ?? "");

export class History {
  /** What the database does not hold yet. */
  unwritten = { steps: /** @type {Set<Version>} */ (new Set()), earlier: /** @type {Set<Version>} */ (new Set()) };
  /** @type {unknown} The field that the last step was typed in. */
  #field;
  /** @type {Version | undefined} The game as this tab found it, until the first change. */
  #found;

  /**
   * @param {Head} head
   * @param {Version[]} steps
   */
  constructor(head, steps) {
    this.head = head;
    this.steps = new Map(steps.map((step) => [step.number, step]));
    if (head.revision) this.#found = this.#step(head.at);
  }

  /** @param {GameRecord} record */
  static startingFrom(record) {
    const { id, game } = record;
    const numbers = { edited: Date.now(), deleted: 0, revision: 0, first: 0, at: 0, last: 0 };
    const history = new History({ id, game, name: "", title: "", ...numbers, earlier: [], digests: [] }, []);
    history.#put(record);
    return history;
  }

  /** @returns {GameRecord} */
  get record() {
    const { id, game, at } = this.head;
    return { id, game, ...JSON.parse(this.#step(at).content) };
  }

  get canUndo() {
    return this.head.at > this.head.first;
  }

  get canRedo() {
    return this.head.at < this.head.last;
  }

  /** @param {GameRecord} record */
  isAt(record) {
    return contentOf(record) === this.#step(this.head.at).content;
  }

  /**
   * Changes that follow each other quickly in one `field` make one step.
   * @param {GameRecord} record
   * @param {Version["printer"]} printer
   * @param {unknown} field
   */
  add(record, printer, field) {
    const { head } = this;
    const latest = this.#step(head.at);
    const overtaken = new Set([this.#found, this.canRedo ? this.#step(head.last) : undefined]);
    for (const version of overtaken) if (version) this.#keepAsEarlier(version);
    const isSameStep = field && field === this.#field && Date.now() - latest.time < TYPING_PAUSE_MS;
    head.last = isSameStep ? head.at : ++head.at;
    head.first = Math.max(head.first, head.at - MOST_STEPS);
    const before = (isSameStep ? latest.printer : undefined)?.before ?? printer?.before;
    this.#put(record, printer && before && { before, after: printer.after });
    [this.#field, this.#found] = [field, undefined];
  }

  /**
   * Returns the printer's options, if the step that is undone or redone had changed them.
   * @param {-1 | 1} way
   */
  move(way) {
    const crossed = this.#step(this.head.at + Math.max(way, 0));
    this.head.at += way;
    this.#field = undefined;
    this.#describe(this.record);
    return crossed.printer?.[way < 0 ? "before" : "after"];
  }

  /** @param {number} number */
  #step(number) {
    return /** @type {Version} */ (this.steps.get(number));
  }

  /**
   * @param {GameRecord} record
   * @param {Version["printer"]} [printer]
   */
  #put(record, printer) {
    const { id, first, at } = this.head;
    for (const step of this.steps.values()) {
      if (step.number >= first && step.number < at) continue;
      this.steps.delete(step.number);
      this.unwritten.steps.delete(step);
    }
    const step = { id, number: at, time: Date.now(), content: contentOf(record), printer };
    this.steps.set(at, step);
    this.unwritten.steps.add(step);
    this.#describe(record);
  }

  /** @param {GameRecord} record */
  #describe(record) {
    const digests = [...new Set([...this.head.digests, ...Object.values(record.draft.files)])];
    Object.assign(this.head, { name: record.name, title: titleOf(record), edited: Date.now(), digests });
  }

  /** @param {Version} version */
  #keepAsEarlier({ id, time, content }) {
    this.unwritten.earlier.add({ id, number: this.head.earlier.length, time, content });
    this.head.earlier.push({ time, title: titleOf(JSON.parse(content)) });
  }
}
