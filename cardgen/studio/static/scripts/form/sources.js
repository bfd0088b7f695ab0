// What to read from one source of words: its columns, and which of its rows.

import { labels } from "../cards/desk.js";
import { ownTable, tableOf } from "../cards/parts.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { element, field, fill, link, select } from "../dom.js";
import { draft, look, state } from "../state.js";
import { say } from "../text.js";
import { drawReading, forgetFilters, pick } from "./reading.js";

/** @import { Reading, Source } from "./reading.js" */
/** @typedef {Reading & { column: string[], back_column: string, hint_column: string }} WordTable */

const OWN_KEYS = ["name", "text"];
const EVERY_COLUMN = "all";

/**
 * The picks of a list of words, or of a table of cards, to be changed where they stand.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function sourceNamed(name) {
  if (name === catalogue.pasted) return draft().pasted;
  const parts = labels().filter((label) => tableOf(label).file === name);
  const label = parts.find((one) => one === state.answer.bench?.label) ?? parts[0];
  return label ? ownTable(label) : draft().lists.find((/** @type {{ name: string }} */ list) => list.name === name);
}

/** @param {object} source */
const picksOf = (source) => Object.keys(source).filter((key) => !OWN_KEYS.includes(key));

/**
 * For a source whose content is new: the old columns and struck words say nothing about it.
 * @param {Record<string, any>} source
 */
export function forgetChoices(source) {
  const name = source.name ?? catalogue.pasted;
  for (const key of picksOf(source)) delete source[key];
  /** @type {{ file: string, word: string }[]} */
  const read = state.answer.read?.words ?? [];
  const itsOwn = read.filter(({ file }) => file === name).map(({ word }) => word);
  draft().struck = draft().struck.filter((/** @type {string} */ word) => !itsOwn.includes(word));
  forgetFilters(name);
}

/** @type {(source: Source, table: WordTable) => HTMLElement[]} */
function columnFields(source, table) {
  const columns = table.columns.map(({ value, label }) => [value, label]);
  const words = table.column.length > 1 ? EVERY_COLUMN : table.column[0];
  /** @type {(key: string, choices: string[][], value: string, others: Record<string, string>) => HTMLElement} */
  const column = (key, choices, value, others) => {
    const choose = (/** @type {string} */ chosen) => pick(source, { ...others, [key]: chosen });
    return field(say(`columns.${key}`), select(choices, value, choose, { "data-key": key }));
  };
  const unset = { back_column: "", hint_column: "" };
  const first = column("column", [...columns, [EVERY_COLUMN, say("choices.all")]], words, unset);
  if (words === EVERY_COLUMN) return [first];
  const others = [["", say("columns.none")], ...columns.filter(([value]) => value !== words)];
  return [
    first,
    column("back_column", others, table.back_column, { column: words }),
    column("hint_column", others, table.hint_column, { column: words }),
  ];
}

/** @type {(holder: HTMLElement, name: string) => void} */
export function drawSource(holder, name) {
  /** @type {WordTable | undefined} */
  const table = state.answer.tables?.[name];
  const change = () => {
    look("words");
    return sourceNamed(name);
  };
  const source = { name, canBeReread: true, picks: () => sourceNamed(name), change };
  const again = () => {
    forgetChoices(sourceNamed(name));
    edited();
  };
  if (!holder.children.length)
    holder.append(...["row", "source", "hint"].map((kind) => element("div", { class: kind })));
  const [columns, reading, last] = /** @type {HTMLElement[]} */ ([...holder.children]);
  // While the columns are in doubt, the question stands here instead.
  const hasColumns = Boolean(table && table.columns.length > 1 && table.column.length > 0);
  const hasPicks = picksOf(sourceNamed(name)).length > 0;
  fill(columns, [table, hasColumns], () => (table && hasColumns ? columnFields(source, table) : []));
  drawReading(reading, source, table, hasColumns);
  fill(last, hasPicks, () => [hasPicks && link(say("words.choose_again"), again)]);
  holder.hidden = !table && !hasPicks;
}
