// How a table is read, be it words or cards: its first rows, its headings, its separator, and which rows are kept.

import { edited } from "../changes.js";
import { all, element, field, fill, select, tickBox } from "../dom.js";
import { named, say } from "../text.js";

/**
 * @typedef {{ value: string, name: string, label: string, values: string[] }} Column  `value` is its number.
 * @typedef {object} Reading  What the server says of a table.
 * @property {string[][]} top
 * @property {boolean[]} unread  For each row of `top`.
 * @property {number} heading_row  From 1; or 0.
 * @property {string[] | null} own_headings  Where the format keeps them apart from the rows.
 * @property {string | null} separator
 * @property {Column[]} columns
 * @property {[string, string][]} where
 *
 * @typedef {object} Source
 * @property {string} name
 * @property {boolean} canBeReread  A sheet that was edited on the page has no other way to be read.
 * @property {() => Record<string, any>} picks
 * @property {() => Record<string, any>} change  Gives the picks, to be changed where they stand.
 * @property {(column: Column) => string} [pickOf]  How a filter names a column, if not by its number.
 */

const SEPARATORS = {
  ",": "comma",
  ";": "semicolon",
  tab: "tab",
  "|": "bar",
  space: "space",
  " - ": "dash",
  ":": "colon",
  "=": "equals",
  none: "none",
};
const NOT_TEXT = /\.(xlsx|xls|ods|json|ya?ml)$/i;
const OF_COLUMNS = ["column", "back_column", "hint_column", "where"];

/** @type {Set<string>} The sources whose fold is open. */
const unfolded = new Set();
/** @type {Map<string, string[]>} By source: the columns that were chosen to filter by, ticked or not. */
const filteredBy = new Map();

/** @param {string} name */
export const forgetFilters = (name) => filteredBy.delete(name);

/** @type {(source: Source, picks: Record<string, string | string[]>) => void} An empty one is taken out. */
export function pick(source, picks) {
  const held = source.change();
  for (const [key, value] of Object.entries(picks)) {
    if (value.length) held[key] = value;
    else delete held[key];
  }
  edited();
}

/** @type {(source: Source, reading: Reading) => HTMLElement} */
function firstRows(source, { top, unread, heading_row, own_headings, where, columns }) {
  /** @param {string[]} cells */
  const tds = (cells) => cells.map((cell) => element("td", {}, element("bdi", {}, cell)));
  /** @type {(cells: string[], index: number) => HTMLElement} */
  const row = (cells, index) => {
    const [number, isHeadings] = [index + 1, index + 1 === heading_row];
    // A filter that goes by a heading would lose its column.
    const byNumber = where.filter(([by]) => columns.some(({ value }) => value === by)).map((pair) => pair.join("="));
    const onchange = () =>
      pick(source, { headings: control.checked ? String(number) : "0", skip: "", where: byNumber });
    const label = say("reading_of.is_headings", { number });
    const attributes = { type: "checkbox", role: "switch", checked: isHeadings, "aria-label": label, title: label };
    const control = !own_headings && element("input", { ...attributes, onchange, "data-key": `row ${number}` });
    const kind = isHeadings ? "headings" : unread[index] && "unread";
    return element("tr", { class: kind }, element("td", {}, control), tds(cells));
  };
  const given = own_headings && element("tr", { class: "headings" }, element("td"), tds(own_headings));
  const table = element("table", {}, element("tbody", {}, given, top.map(row)));
  return element(
    "div",
    { class: "first-rows", role: "group", tabindex: 0, "aria-label": say("reading_of.rows") },
    table,
  );
}

/** @type {(source: Source, reading: Reading) => HTMLElement} */
function separatorField(source, { separator }) {
  const chosen = source.picks().separator ?? "";
  /** @param {string} mark */
  const nameOf = (mark) => named("separator", Object(SEPARATORS)[mark === "\t" ? "tab" : mark] ?? `“${mark}”`);
  const found = chosen ? say("reading_of.find") : say("reading_of.found", { name: nameOf(separator || "none") });
  const marks = [...new Set([...Object.keys(SEPARATORS), chosen])].filter(Boolean);
  /** @param {string} mark */
  const choose = (mark) => {
    forgetFilters(source.name);
    pick(source, { ...Object.fromEntries(OF_COLUMNS.map((key) => [key, ""])), separator: mark });
  };
  const choices = [["", found], ...marks.map((mark) => [mark, nameOf(mark)])];
  return field(say("reading_of.separator"), select(choices, chosen, choose, { "data-key": "separator" }));
}

/** @type {(source: Source, reading: Reading) => HTMLElement} */
function fold(source, reading) {
  const made = element(
    "details",
    { open: unfolded.has(source.name), ontoggle: () => unfolded[made.open ? "add" : "delete"](source.name) },
    element("summary", { "data-key": "fold" }, say("reading_of.heading")),
    !reading.own_headings && element("p", { class: "hint" }, say("reading_of.hint")),
    firstRows(source, reading),
    !NOT_TEXT.test(source.name) && separatorField(source, reading),
  );
  return made;
}

/**
 * Ticks in one column mean "or", and those in different columns "and".
 * @type {(holder: HTMLElement, source: Source, reading: Reading, chosen: string[]) => HTMLElement[]}
 */
function filters(holder, source, { columns, where }, chosen) {
  const offered = columns.filter(({ value, values }) => values.length || chosen.includes(value));
  const keep = (/** @type {string[]} */ kept) => {
    const pairs = offered
      .filter(({ value }) => kept.includes(value))
      .flatMap((column) => {
        const boxes = all(`[data-filter="${column.value}"] :checked`, holder);
        return boxes.map((box) => `${source.pickOf?.(column) ?? column.value}=${box.parentElement.textContent}`);
      });
    filteredBy.set(source.name, kept);
    pick(source, { where: pairs });
  };
  /** @type {(by: string, index: number) => HTMLElement[]} */
  const filter = (by, index) => {
    const free = offered.filter(({ value }) => value === by || !chosen.includes(value));
    const choices = [
      ["", say(index ? "columns.none" : "columns.every_row")],
      ...free.map((one) => [one.value, one.label]),
    ];
    const choose = (/** @type {string} */ column) => keep(chosen.toSpliced(index, 1, column).filter(Boolean));
    const ticked = where.filter(([column]) => column === by).map(([, value]) => value);
    /** @type {(one: string, other: string) => boolean} */
    const isSame = (one, other) => one.toLowerCase() === other.toLowerCase();
    const held = offered.find(({ value }) => value === by)?.values ?? [];
    const values = [...held, ...ticked.filter((one) => !held.some((value) => isSame(one, value)))];
    const chips = values.map((value) =>
      tickBox(
        value,
        ticked.some((one) => isSame(one, value)),
        () => keep(chosen),
        `${by} ${value}`,
      ),
    );
    const control = select(choices, by, choose, { "data-key": `where ${index}` });
    return [
      field(say(index ? "reading_of.and_by" : "columns.where"), control),
      chips.length > 0 && element("div", { class: "chips", "data-filter": by }, chips),
    ];
  };
  return [...chosen, ...(offered.length > chosen.length ? [""] : [])].flatMap(filter);
}

/**
 * The filters as they are now, since the server may not have answered the last tick yet.
 * @type {(source: Source, reading: Reading) => Reading}
 */
function withLatestFilters(source, reading) {
  const given = source.picks().where ?? [];
  /** @type {(filter: string) => [string, string]} */
  const pair = (filter) => {
    const [by, ...value] = filter.split("=");
    return [reading.columns.find((one) => [one.value, one.name].includes(by))?.value ?? "", value.join("=")];
  };
  const where = Array.isArray(given) ? given.map(String).map(pair) : undefined;
  return where?.every(([by]) => by) ? { ...reading, where } : reading;
}

/**
 * @param {HTMLElement} holder
 * @param {Source} source
 * @param {Reading | undefined} said
 * @param {boolean} canFilter
 */
export function drawReading(holder, source, said, canFilter = true) {
  const reading = said && withLatestFilters(source, said);
  const known = (reading?.columns ?? []).map(({ value }) => value);
  const by = [...(filteredBy.get(source.name) ?? []), ...(reading?.where ?? []).map(([column]) => column)];
  const chosen = [...new Set(by)].filter((column) => known.includes(column));
  fill(holder, [source.name, source.canBeReread, source.picks().separator, reading, chosen, canFilter], () =>
    reading
      ? [
          source.canBeReread && reading.top.length > 0 && fold(source, reading),
          ...(canFilter && known.length > 1 ? filters(holder, source, reading, chosen) : []),
        ]
      : [],
  );
}
