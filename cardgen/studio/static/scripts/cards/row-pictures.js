// Pictures for a table's rows: dropped on one, chosen for one, or named by its cells.

import { catalogue } from "../catalogue.js";
import { inGame } from "../changes.js";
import { all, byId, chooseFiles } from "../dom.js";
import { baseName, endsWith, hold } from "../files/held.js";
import { uploadAll } from "../files/sending.js";
import { forThisGame } from "../slow-changes.js";
import { draft } from "../state.js";
import { say } from "../text.js";
import { bench, desk, labels } from "./desk.js";
import { asFileName, folderOf, stemOf, tableOf, written } from "./parts.js";
import { setPicture, sheet } from "./sheet.js";

/** @import { Upload } from "../files/sending.js" */

const FOLDER = "pictures";
const DEEPEST = 2; // folders below a table in which its pictures are looked for

export const pictureSuffixes = () => [...catalogue.picture_suffixes, ".svg"];

/** @param {string} name */
const keyOf = (name) => baseName(name).normalize().trim().toLowerCase();

/** @type {(cells: string[], name: string) => boolean} A cell may leave out the suffix. */
const isAmong = (cells, name) => cells.some((cell) => [keyOf(name), stemOf(keyOf(name))].includes(keyOf(cell)));

/**
 * Whether a cell names one of them, of those cells that the page knows.
 * @param {Upload[]} photos
 */
export function areNamed(photos) {
  const sheets = [sheet(), ...labels().map((label) => written(tableOf(label).file))];
  const cells = new Set(sheets.flatMap((one) => (typeof one === "object" ? one.rows.flat().map(keyOf) : [])));
  return photos.some(({ name }) => cells.has(keyOf(name)) || cells.has(stemOf(keyOf(name))));
}

/**
 * Keeps a picture where the table will find it, in place of any of that name. Returns its path from there.
 * @param {Upload} photo
 * @param {string} droppedIn  The folder that the table was dropped in, if they came together.
 */
export function holdPicture({ name, path, digest }, droppedIn = "") {
  const inside = folderOf(path.startsWith(droppedIn) ? path.slice(droppedIn.length) : path);
  const folders = inside.split("/").filter(Boolean).slice(-DEEPEST).map(asFileName);
  const home = folderOf(tableOf().file ?? "");
  const same = Object.keys(draft().files).filter((one) => one.startsWith(home) && keyOf(one) === keyOf(name));
  const usual = home + [...(folders.length || droppedIn ? folders : [FOLDER]), name].join("/");
  const held = !folders.length && same.length === 1 ? same[0] : usual;
  draft().files[held] = digest;
  return held.slice(home.length);
}

/** @type {(row: number, file: File) => Promise<void>} */
function giveRow(row, file) {
  const { label } = desk();
  return forThisGame(async (game) => {
    /** @type {import("../api.js").Problem[]} */
    const problems = [];
    const [sent] = await uploadAll([{ file, path: file.name }], problems);
    const isShown = inGame(game, () => {
      if (!sent || desk().label !== label || !sheet()) return true;
      const home = folderOf(tableOf().file ?? "");
      desk().row = row;
      return setPicture(row, hold(sent, home + FOLDER).slice(home.length));
    });
    return { problems, text: isShown ? "" : say("grid.no_picture_slot"), stays: !isShown };
  });
}

/** @param {number} row */
export async function choosePicture(row) {
  const [file] = await chooseFiles({ accept: pictureSuffixes().join() });
  if (file) await giveRow(row, file);
}

/**
 * It is found through the veil that lies over the page during a drag.
 * @param {DragEvent} event
 */
function rowUnder({ clientX, clientY, dataTransfer }) {
  if (dataTransfer?.items.length !== 1 || document.querySelector("dialog[open]")) return undefined;
  const under = document.elementsFromPoint(clientX, clientY).find((one) => one.matches("#grid tr"));
  return under instanceof HTMLTableRowElement && under.rowIndex > 0 ? under : undefined;
}

/** @param {Element} [row] */
function aimAt(row) {
  for (const other of all("#grid .aimed-at")) if (other !== row) other.classList.remove("aimed-at");
  row?.classList.add("aimed-at");
}

/** @param {DragEvent} event */
function onDragOver(event) {
  const items = event.dataTransfer?.items;
  const isAiming = items?.length === 1 && items[0].type.startsWith("image/") && byId("grid").checkVisibility();
  byId("drop-veil").classList.toggle("clear", isAiming);
  aimAt(isAiming ? rowUnder(event) : undefined);
}

/**
 * One that a row is waiting for goes to that row, wherever it is dropped.
 * @param {DragEvent} event
 */
function onDrop(event) {
  const [row, file] = [rowUnder(event), event.dataTransfer?.files[0]];
  aimAt();
  if (!row || !file || !endsWith(file.name, pictureSuffixes())) return;
  const marked = (bench()?.marks ?? []).map(({ row, column }) => sheet()?.rows[row]?.[column ?? -1] ?? "");
  if (isAmong(marked, file.name)) return;
  event.preventDefault();
  event.stopPropagation();
  byId("drop-veil").hidden = true;
  giveRow(row.rowIndex - 1, file);
}

export function startRowPictures() {
  addEventListener("dragover", onDragOver);
  addEventListener("drop", onDrop, { capture: true });
  byId("drop-veil").addEventListener("dragleave", () => aimAt());
}
