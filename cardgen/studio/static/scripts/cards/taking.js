// What becomes of files that are dropped on a game of one's own.

import { inGame } from "../changes.js";
import { own, setEntry } from "../entries.js";
import { addPictures, endsWith, hold } from "../files/held.js";
import { takeOut } from "../files/sending.js";
import { draft, look } from "../state.js";
import { listed, say } from "../text.js";
import { bench, desk, inPart, labels, workOn } from "./desk.js";
import {
  addCards,
  addPart,
  folderOf,
  forget,
  freePath,
  isExample,
  keepTemplate,
  shownLabel,
  stemOf,
  tableOf,
  written,
} from "./parts.js";
import { offerChanges } from "./printed.js";
import { areNamed, holdPicture, pictureSuffixes } from "./row-pictures.js";
import { partWithSheet } from "./sheet.js";

/** @import { Upload } from "../files/sending.js" */
/** @import { Place } from "../files/whose.js" */

const SHEETS = [".csv", ".tsv", ".xlsx", ".xls", ".ods"];
const OF_THE_FORMAT = ["separator", "encoding", "headings", "skip"];
const LONGEST_TITLE = 100;

/** @param {string} path */
const suffixOf = (path) => path.slice(path.lastIndexOf(".")).toLowerCase();

/**
 * Without what browsers and people add to the name of a newer copy, as in "cards (2)" or "cards_v3".
 * @param {string} path
 */
const seriesOf = (path) => stemOf(path.toLowerCase()).replace(/(\s*\(\d+\)|[\s_-]+(v\d+|copy|\d{4}-\d\d-\d\d))+$/, "");

/** @param {string} name */
function asTitle(name) {
  const words = stemOf(name)
    .replace(/[\s_]+/g, " ")
    .replace(/(?<=\p{Ll}{2})-(?=\p{Ll}{2})/gu, " ")
    .trim();
  return (words.charAt(0).toUpperCase() + words.slice(1)).slice(0, LONGEST_TITLE);
}

/**
 * How a part's table was read before the page took it over.
 * @param {string} label
 * @returns {Record<string, any>}
 */
function originOf(label) {
  const { file, where } = tableOf(label);
  const content = written(file);
  const { where: _, ...origin } = { file, where, ...(typeof content === "object" ? content.origin : tableOf(label)) };
  return { ...origin, ...(where && { where }) };
}

/**
 * Gives parts another table, and keeps every choice. Returns the path under which it is to be held.
 * @type {(renewed: string[], name: string) => string}
 */
export function renew(renewed, name) {
  const before = renewed.map((label) => ({ label, file: tableOf(label).file ?? "", origin: originOf(label) }));
  for (const label of renewed) {
    keepTemplate(label);
    setEntry(["parts", label, "table"], {});
    setEntry(["parts", label, "rows"], undefined);
  }
  for (const { file } of before) forget(file);
  const file = freePath(folderOf(before[0].file) + stemOf(name), name.slice(stemOf(name).length));
  for (const { label, origin } of before) {
    if (suffixOf(origin.file ?? "") !== suffixOf(file)) for (const key of OF_THE_FORMAT) delete origin[key];
    setEntry(["parts", label, "table"], { ...origin, file });
  }
  if (!renewed.includes(desk().label)) workOn(renewed[0]);
  return file;
}

/** @type {(sent: Upload, renewed: string[]) => string[]} */
export function takeNewer(sent, renewed) {
  const hasEdits = renewed.some((label) => typeof written(tableOf(label).file) === "object");
  draft().files[renew(renewed, sent.name)] = sent.digest;
  return [say("cards.newer", { name: sent.name }), ...(hasEdits ? [say("cards.edits_replaced")] : [])];
}

/** @param {Upload} sent */
const partsFrom = ({ name }) =>
  labels().filter((label) =>
    [originOf(label).file, tableOf(label).file].some((file) => file && seriesOf(file) === seriesOf(name)),
  );

/** @param {Upload} sent */
function takeTable(sent) {
  const renewed = partsFrom(sent);
  if (renewed.length) return takeNewer(sent, renewed);
  const isFirst = isExample();
  const file = freePath(stemOf(sent.name), sent.name.slice(stemOf(sent.name).length));
  draft().files[file] = sent.digest;
  const label = addCards(asTitle(sent.name) || say("cards.heading"), { table: { file } });
  if (isFirst && !own(["title"]) && /[\p{L}\p{N}]/u.test(asTitle(sent.name))) setEntry(["title"], asTitle(sent.name));
  return isFirst ? [] : [say("cards.added", { name: shownLabel(label) })];
}

/** @type {(path: string[], sent: Upload) => void} */
function replaceFile(path, sent) {
  const before = own(path);
  setEntry(path, undefined);
  forget(before);
  setEntry(path, hold(sent));
}

/** @type {(sent: Upload) => Promise<boolean>} */
const isTemplate = async ({ name, file }) => endsWith(name, [".yaml", ".yml"]) && /^front:/m.test(await file.text());

/** @type {import("../files/placing.js").Taker} */
export async function takeForCards(game, sent) {
  const areTemplates = await Promise.all(sent.map(isTemplate));
  const [template] = takeOut(sent, (one) => areTemplates[sent.indexOf(one)]);
  const others = takeOut(sent, (one) => !one.is_picture && !endsWith(one.name, pictureSuffixes()));
  const [rules] = takeOut(others, (one) => one === others.find(({ name }) => endsWith(name, [".md", ".markdown"])));
  // Beside a spreadsheet, any other file is likelier to be notes than a table.
  const hasSheets = others.some(({ name }) => endsWith(name, SHEETS));
  const tables = takeOut(others, ({ name }) => !hasSheets || endsWith(name, SHEETS));
  return inGame(game, () => {
    /** @param {Upload} one */
    const isHeld = (one) => partsFrom(one).some((label) => draft().files[tableOf(label).file] === one.digest);
    const news = tables.filter((one) => !isHeld(one));
    if (news.some((one) => partsFrom(one).length)) offerChanges();
    const lines = news.flatMap(takeTable);
    if (template) {
      replaceFile(inPart("template"), template);
      setEntry(inPart("fields"), undefined);
    }
    if (rules) replaceFile(["rules"], rules);
    if (rules && !tables.length) look("rules");
    const comeAlong = tables[0] ?? template ?? rules;
    const photos = comeAlong || areNamed(sent) ? sent.splice(0) : [];
    for (const photo of photos) {
      if (template) draft().files[photo.name] = photo.digest;
      else holdPicture(photo, folderOf(comeAlong?.path ?? ""));
    }
    if (photos.length && !comeAlong)
      lines.push(say("dropped.photos", { place: say("cards.heading"), count: photos.length }));
    if (others.length) lines.push(say("cards.unused_files", { names: listed(others.map(({ name }) => name)) }));
    return lines;
  });
}

/** @param {Upload[]} photos */
function cardForEach(photos) {
  const label = say("photo.cards");
  const rows = photos.map((photo) => [asTitle(photo.name), hold(photo, "pictures")]);
  addCards(label, { ...partWithSheet(label, ["title", "picture"], rows), template: "flash" });
}

/** @param {Upload[]} photos */
export function addBoard(photos) {
  addPart(say("extras.board"), { board: hold(photos[0], "boards") });
}

/**
 * What photos that no row names may be for.
 * @param {number} count
 * @returns {Place[]}
 */
export function placesAmongCards(count) {
  /** @type {(key: string, use: (photos: Upload[]) => void) => Place} */
  const place = (key, use) => ({ label: say(key), path: [], part: "", use });
  /** @param {Upload[]} photos */
  const keep = (photos) => photos.map((photo) => holdPicture(photo));
  return [
    place("cards.card_each", cardForEach),
    ...(isExample() ? [] : [place("cards.for_rows", keep)]),
    ...(count === 1 && bench()?.file
      ? [place("cards.backs", (one) => addPictures(inPart("back", "picture"), one, false))]
      : []),
    ...(count === 1 ? [place("extras.board", addBoard)] : []),
  ];
}
