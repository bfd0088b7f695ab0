// The stage of a game of one's own: the table, its tools, and the chosen row's card beside it.

import { edited, viewed } from "../changes.js";
import { all, button, byId, checkRadio, element, fill, link } from "../dom.js";
import { own, setEntry } from "../entries.js";
import { hold } from "../files/held.js";
import { pickIcon } from "../form/emblems.js";
import { actors } from "../form/problems.js";
import { tell } from "../notices.js";
import { problemItem } from "../problem-item.js";
import { enlarge } from "../stage.js";
import { hasSection, state } from "../state.js";
import { say } from "../text.js";
import { bench, desk, lookAtPart } from "./desk.js";
import { boxAt, drawGrid, goTo, startGrid } from "./grid.js";
import { stemOf } from "./parts.js";
import { choosePicture, startRowPictures } from "./row-pictures.js";
import {
  addColumn,
  addRow,
  columnsOf,
  editable,
  nameOf,
  numberOf,
  removeColumn,
  removeRow,
  setCells,
  sheet,
} from "./sheet.js";

/** @import { Face, Sheet } from "./desk.js" */

/** @type {WeakMap<Element, string>} */
const pictures = new WeakMap();

/** @param {string} side */
function figure(side) {
  const opener = button({ title: say("preview.enlarge"), onclick: enlarge }, element("img"));
  return element("figure", { class: side }, opener, element("figcaption", {}, say(`preview.${side}`)));
}

/** @param {Face[]} faces */
function drawFaces(faces) {
  const sides = faces.map(({ side }) => side);
  fill(byId("row-card"), sides, () => sides.map(figure));
  for (const [index, image] of all("img", byId("row-card")).entries()) {
    const { side, picture, words } = faces[index];
    if (pictures.get(image) !== picture) image.src = picture;
    pictures.set(image, picture);
    image.alt = [say(`preview.${side}`), ...words].join(". ");
  }
}

function drawCard() {
  const { faces = [], marks = [], row = -1 } = bench() ?? {};
  if (row < 0) return;
  const own = marks.filter((mark) => mark.row === row);
  const isEmpty = !faces.length && state.answer.ok;
  // While the deck has a fault, the last card stays, dimmed.
  byId("row-card").classList.toggle("faded", !faces.length && !isEmpty);
  if (faces.length) drawFaces(faces);
  else if (isEmpty) fill(byId("row-card"), null, () => [element("p", {}, say("grid.empty"))]);
  fill(byId("row-problems"), own, () => own.map((mark) => problemItem({ ...mark, line: null }, { withFile: false })));
}

export function drawBench() {
  const said = hasSection("cards") ? state.answer.bench : undefined;
  const isTable = Boolean(said?.file) && (!state.answer.shown || state.answer.shown.part === said.name);
  const isShown = isTable && !desk().showsSheets;
  byId("stage").classList.toggle("of-tables", hasSection("cards"));
  byId("stage").classList.toggle("at-bench", isShown);
  byId("bench-bar").hidden = !isTable;
  byId("bench").hidden = byId("bench-tools").hidden = !isShown;
  if (isTable) checkRadio("bench-view", isShown ? "table" : "sheets");
  if (!isShown) return;
  drawGrid();
  drawCard();
}

function insertIcon() {
  const { row, column } = desk();
  const { selectionStart = 0, selectionEnd = 0 } = boxAt() ?? {};
  /** @param {string} name */
  const insert = (name) => {
    if (!sheet()) return;
    const text = editable().rows[row]?.[column] ?? "";
    const before = `${text.slice(0, selectionStart)}{${name}}`;
    const isPicture = columnsOf("picture")?.includes(column);
    setCells(row, column, [[isPicture ? name : before + text.slice(selectionEnd)]]);
    setTimeout(() => {
      goTo(row, column);
      boxAt()?.setSelectionRange(before.length, before.length);
    });
  };
  /** @param {import("../files/sending.js").Upload} sent */
  const insertOwn = (sent) => {
    const file = hold(sent, "icons");
    const name = stemOf(file).replace(/[^\p{L}\p{N}]+/gu, "-");
    setEntry(["icons"], { ...own(["icons"]), [name]: file });
    insert(name);
  };
  pickIcon(say("grid.icon"), insert, insertOwn);
}

/** @type {(row: number, column: number, cells?: string[]) => void} */
function addAndGo(row, column, cells) {
  addRow(row, cells);
  edited();
  goTo(row, column);
}

/** @type {Record<string, (shown: Sheet, row: number) => void>} */
const TOOLS = {
  add: (shown, row) => addAndGo(Math.min(row + 1, shown.rows.length), 0),
  copy: (shown, row) => addAndGo(row + 1, desk().column, shown.rows[row]),
  remove: (shown, row) => {
    const number = numberOf(shown, row);
    removeRow(row);
    edited();
    tell(say("grid.removed", { row: number }), { canUndo: true });
  },
  column: () => {
    const place = addColumn();
    edited();
    goTo(-1, place);
  },
  removeColumn: (shown) => {
    const name = nameOf(shown, desk().column);
    removeColumn(desk().column);
    edited();
    tell(say("grid.removed_column", { name }), { canUndo: true });
  },
  icon: insertIcon,
  picture: (_, row) => choosePicture(row),
};

/** @param {import("../api.js").Problem} problem */
function showLink({ file, line, message }) {
  const marks = hasSection("cards") && file && bench()?.file?.endsWith(file) ? bench()?.marks : undefined;
  const mark = marks?.find((one) => one.message === message && one.line === line);
  if (!mark) return undefined;
  const show = () => {
    desk().showsSheets = false;
    desk().row = mark.row;
    lookAtPart();
    viewed();
    goTo(mark.row, mark.column ?? 0);
  };
  return link(say("grid.show"), show);
}

export function startBench() {
  startGrid();
  startRowPictures();
  actors.push(showLink);
  for (const tool of all("[data-tool]")) {
    tool.addEventListener("click", () => {
      const shown = sheet();
      if (shown) TOOLS[tool.dataset.tool](shown, desk().row);
    });
  }
  for (const radio of all("input[name=bench-view]")) {
    radio.addEventListener("click", () => {
      desk().showsSheets = radio.value === "sheets";
      viewed();
    });
  }
}
