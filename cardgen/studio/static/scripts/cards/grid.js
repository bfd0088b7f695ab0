// The table on the stage. Only the chosen row has boxes to type in, so that Tab leaves it and 500 rows stay light.

import { edited, viewed } from "../changes.js";
import { all, byId, element, icon, setText } from "../dom.js";
import { named, say } from "../text.js";
import { bench, desk } from "./desk.js";
import { cellsIn, letterOf, nameOf, numberOf, placesOf, setCells, setHeading, sheet, widthOf } from "./sheet.js";

/** @import { Mark, Sheet } from "./desk.js" */

const HEADINGS = -1;
const SAMPLED_ROWS = 50;
const ONE_LINE = 20; // letters
const [NARROWEST, WIDEST, PER_LETTER] = [3.4, 13, 0.42]; // rem

/** @type {HTMLTableElement} */
const grid = byId("grid");
/** @type {string[]} What each row was last drawn from. */
let drawn = [];
let shape = "";
/** @type {number | undefined} The column in which a run of Shift+Tab began. */
let backedFrom;

/** @param {Element} cell */
const placeOf = (cell) => ({
  row: (cell.closest("tr")?.rowIndex ?? 0) - 1,
  column: Math.max(0, ((cell.closest("td") ?? cell.closest("th"))?.cellIndex ?? 0) - 1),
});

/** @type {(row?: number, column?: number) => HTMLTextAreaElement | undefined} */
export const boxAt = (row = desk().row, column = desk().column) =>
  grid.rows[row + 1]?.cells[column + 1]?.querySelector("textarea, input") ?? undefined;

/** @type {(row: number, column?: number) => void} Chooses a row, and puts the caret at the end of one of its cells. */
export function goTo(row, column = desk().column) {
  const isNew = row !== HEADINGS && row !== desk().row;
  Object.assign(desk(), { column }, row !== HEADINGS && { row });
  if (isNew) viewed();
  const box = boxAt(row, column);
  box?.focus({ preventScroll: true });
  box?.setSelectionRange(box.value.length, box.value.length);
  box?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {Sheet} shown */
function fitColumns(shown) {
  const sample = [shown.headings, ...shown.rows.slice(0, SAMPLED_ROWS)];
  const widths = placesOf(shown).map((place) => {
    const longest = Math.max(...sample.map((cells) => cells[place]?.length ?? 0)) || 12;
    return Math.min(WIDEST, Math.max(NARROWEST, 1.45 + PER_LETTER * longest));
  });
  grid.style.setProperty("--columns", widths.map((width) => `minmax(${width}rem, ${width}fr)`).join(" "));
  grid.style.setProperty("--width", `${widths.reduce((sum, width) => sum + width, 0)}rem`);
}

/** @param {Sheet} shown */
function startAfresh(shown) {
  /** @param {number} place */
  const head = (place) => {
    const label = say("grid.heading", { column: letterOf(place) });
    const box = element("input", { dir: "auto", tabindex: -1, placeholder: letterOf(place), "aria-label": label });
    return element("th", { scope: "col" }, box, element("small"));
  };
  const corner = element("th", { scope: "col" }, element("span", { class: "unseen" }, say("grid.row")));
  grid.replaceChildren(element("thead", {}, element("tr", {}, corner, placesOf(shown).map(head))), element("tbody"));
  drawn = [];
}

/** @param {Sheet} shown */
function drawHeadings(shown) {
  const slots = bench()?.slots ?? [];
  for (const [place, head] of [...grid.rows[0].cells].slice(1).entries()) {
    const [box, note] = all("input, small", head);
    if (box.value.trim() !== (shown.headings[place] ?? "").trim()) box.value = shown.headings[place] ?? "";
    const filled = slots.filter(([, columns]) => columns.includes(place)).map(([slot]) => named("slot", slot));
    setText(note, filled.join(", ") || (bench()?.left_out?.includes(place) ? say("grid.not_printed") : ""));
    head.classList.toggle("unprinted", !filled.length);
  }
}

/** @type {(cells: string[], isChosen: boolean) => HTMLTableRowElement} */
function rowOf(cells, isChosen) {
  /** @param {string} text */
  const inside = (text) => (isChosen ? element("textarea", { dir: "auto", rows: 3 }) : element("bdi", {}, text));
  const tds = cells.map((text) => element("td", {}, inside(text)));
  return element("tr", { "aria-current": isChosen && "true" }, element("th", { scope: "row" }), tds);
}

/** @type {(row: HTMLTableRowElement, number: string, marks: Mark[], isUnused: boolean) => void} */
function markRow(row, number, marks, isUnused) {
  const worst = marks.find(({ severity }) => severity === "error") ?? marks[0];
  const said = marks.map(({ message }) => message).join("\n") || (isUnused ? say("grid.unused") : "");
  const sign = worst && icon(worst.severity === "error" ? "x-circle" : "warning");
  row.className = [worst?.severity, isUnused && "unused"].filter(Boolean).join(" ");
  row.cells[0].title = said;
  row.cells[0].replaceChildren(number, sign || "", element("span", { class: "unseen" }, said && ` ${said}`));
  for (const [place, cell] of [...row.cells].slice(1).entries())
    cell.className = marks.find(({ column }) => column === place)?.severity ?? "";
}

/** @type {(row: HTMLTableRowElement, shown: Sheet, index: number) => void} */
function fillBoxes(row, shown, index) {
  for (const [place, box] of all("textarea", row).entries()) {
    if (box.value !== shown.rows[index][place]) box.value = shown.rows[index][place];
    box.ariaLabel = say("grid.cell", { column: nameOf(shown, place), row: numberOf(shown, index) });
  }
}

/** @param {Sheet} shown */
function drawRows(shown) {
  const body = grid.tBodies[0];
  const [chosen, unused] = [desk().row, new Set(bench()?.unused)];
  /** @type {Map<number, Mark[]>} */
  const marks = new Map();
  for (const mark of bench()?.marks ?? []) marks.set(mark.row, [...(marks.get(mark.row) ?? []), mark]);
  while (drawn.length > shown.rows.length && drawn.pop()) body.lastElementChild?.remove();
  const rows = [...body.rows];
  for (const [index, cells] of shown.rows.entries()) {
    const isChosen = index === chosen;
    const own = marks.get(index) ?? [];
    const said = own.map(({ column, message }) => [column, message]);
    const signature = [isChosen, isChosen || cells.join("\0"), numberOf(shown, index), said, unused.has(index)].join(
      "\0",
    );
    let row = rows[index];
    if (signature !== drawn[index]) {
      // The row that is being typed in stays, with its caret.
      if (!(isChosen && row?.ariaCurrent)) row = rowOf(cells, isChosen);
      if (!rows[index]) body.append(row);
      else if (row !== rows[index]) rows[index].replaceWith(row);
      markRow(row, numberOf(shown, index), own, unused.has(index));
      drawn[index] = signature;
    }
    if (isChosen) fillBoxes(row, shown, index);
  }
}

export function drawGrid() {
  const shown = sheet();
  grid.inert = !shown;
  if (!shown) return;
  desk().row = Math.max(0, Math.min(desk().row, shown.rows.length - 1));
  desk().column = Math.max(0, Math.min(desk().column, widthOf(shown) - 1));
  const now = JSON.stringify([document.documentElement.lang, desk().label, widthOf(shown)]);
  if (now !== shape) startAfresh(shown);
  shape = now;
  // Columns keep their widths while somebody types in them.
  if (!grid.contains(document.activeElement)) fitColumns(shown);
  drawHeadings(shown);
  drawRows(shown);
  chooseColumn(desk().column);
}

/** @param {number} column  The one that the tools work on, which its heading shows. */
function chooseColumn(column) {
  desk().column = column;
  for (const [place, head] of all("thead th", grid).entries()) head.classList.toggle("chosen", place === column + 1);
}

/**
 * The way to the tools leads back through the row, and must not change the column that they will work on.
 * @param {KeyboardEvent} event
 */
function onBackingOut({ key, shiftKey }) {
  if (key === "Shift") return;
  backedFrom = key === "Tab" && shiftKey ? (backedFrom ?? desk().column) : undefined;
}

/** @param {FocusEvent} event */
function onLeft({ relatedTarget }) {
  if (grid.contains(/** @type {Node | null} */ (relatedTarget))) return;
  chooseColumn(backedFrom ?? desk().column);
  backedFrom = undefined;
}

/** @param {Event} event */
function onInput({ target }) {
  const box = /** @type {HTMLTextAreaElement} */ (target);
  const { row, column } = placeOf(box);
  if (row === HEADINGS) setHeading(column, box.value);
  else setCells(row, column, [[box.value]]);
  edited(box);
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const { row, column } = placeOf(/** @type {Element} */ (event.target));
  if (row === HEADINGS || !text.includes("\t")) return;
  event.preventDefault();
  setCells(row, column, cellsIn(text));
  edited();
  goTo(row, column);
}

/**
 * As in a spreadsheet. An arrow moves the caret for as long as the cell has another line that way.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const box = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  const { row, column } = placeOf(box);
  const isShort = row === HEADINGS || (box.value.length < ONE_LINE && !box.value.includes("\n"));
  const isDown = event.key === "ArrowDown" && (isShort || box.selectionStart === box.value.length);
  const isUp = event.key === "ArrowUp" && (isShort || box.selectionEnd === 0);
  if (!isDown && !isUp && event.key !== "Enter") return;
  event.preventDefault();
  const next = row + (isUp ? -1 : 1);
  if (next < HEADINGS || next >= drawn.length) return;
  goTo(next, column);
  if (isUp && (boxAt(next)?.value.length ?? 0) >= ONE_LINE) boxAt(next)?.setSelectionRange(0, 0);
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  const pressed = /** @type {Element} */ (target);
  if (pressed.matches("textarea, input") || !pressed.closest("td, th")) return;
  const { row, column } = placeOf(pressed);
  goTo(row, column);
}

export function startGrid() {
  grid.addEventListener("input", onInput);
  grid.addEventListener("paste", onPaste);
  grid.addEventListener("keydown", onKey);
  grid.addEventListener("click", onClick);
  grid.addEventListener("focusin", ({ target }) => chooseColumn(placeOf(/** @type {Element} */ (target)).column));
  grid.addEventListener("keydown", onBackingOut);
  grid.addEventListener("focusout", onLeft);
  addEventListener("pointerdown", () => (backedFrom = undefined));
}
