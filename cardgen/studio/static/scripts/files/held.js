// The files of the open game, and the pictures among them that its deck names.

import { catalogue } from "../catalogue.js";
import { isMapping, own, setEntry, textsIn } from "../entries.js";
import { draft } from "../state.js";

const PHOTOS = "photos";
export const CARDS = ["pictures"];

export const endsWith = (name, suffixes) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
export const baseName = (path) => path.split(/[/\\]/).at(-1);

const plainPath = (path) => path.replaceAll("\\", "/").replace(/^(\.\/)+|\/+$/g, "");
const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A deck may give one font or a list. */
export const ownFonts = () => [own(["fonts"]) ?? []].flat();

/** Adds an upload, and returns its path. Phones give many photos one name, and some disks take A.jpg for a.jpg. */
export function hold({ name, digest }, folder) {
  const { files } = draft();
  const path = folder ? `${folder}/${name}` : name;
  const taken = new Set(Object.keys(files).map((one) => one.toLowerCase()));
  for (let number = 1; ; number++) {
    const tried = number === 1 ? path : path.replace(/(\.[^./]*)?$/, `-${number}$1`);
    if (taken.has(tried.toLowerCase()) && files[tried] !== digest) continue;
    files[tried] = digest;
    return tried;
  }
}

/** Whether the draft names a file, or a folder that holds it. */
function isNamed(path) {
  const { lists, avoid } = draft();
  const names = [...textsIn().map(({ text }) => plainPath(text)), ...lists.map(({ name }) => name), ...avoid];
  return names.some((name) => name === path || path.startsWith(`${name}/`));
}

/** Drops a file that nothing names any more. */
export function release(path) {
  if (!isNamed(path)) delete draft().files[path];
}

/** As the core reads a folder: its subfolders count only if it has no pictures of its own. */
function filesAt(name) {
  const paths = Object.keys(draft().files);
  const under = paths.filter((path) => path.startsWith(`${name}/`) && endsWith(path, catalogue.picture_suffixes));
  const direct = under.filter((path) => !path.slice(name.length + 1).includes("/"));
  if (under.length) return (direct.length ? direct : under).sort(inOrder);
  return endsWith(name, catalogue.picture_suffixes) || paths.includes(name) ? [name] : [];
}

/**
 * Each as its `file` and any `focus`, `fit` and name, whether the deck gives a file, a folder, a mapping or a list.
 * @returns {({ file: string } & Record<string, any>)[]}
 */
export function picturesAt(path) {
  const items = [own(path) ?? []].flat().map((item) => (isMapping(item) ? item : { file: item }));
  return items.flatMap((item) => filesAt(plainPath(String(item.file))).map((file) => ({ ...item, file })));
}

/** `isList` is false for a place that holds one picture. */
export function setPictures(path, pictures, isList) {
  const before = picturesAt(path);
  const items = pictures.map((picture) => (Object.keys(picture).length > 1 ? picture : picture.file));
  setEntry(path, !items.length ? undefined : isList ? items : items[0]);
  const kept = new Set(pictures.map(({ file }) => file));
  for (const { file } of before) if (!kept.has(file)) release(file);
  if (path.join() !== CARDS.join()) return;
  // A deck reads better with the folder's name, and a square layout has no point without its pictures.
  const folder = filesAt(PHOTOS);
  if (items.length && items.length === folder.length && folder.every((file) => items.includes(file)))
    setEntry(path, PHOTOS);
  if (!items.length && own(["layout"]) === "pictures") setEntry(["layout"], undefined);
}

/** Each place has a folder of its own. */
export function addPictures(path, uploads, isList) {
  const before = isList ? picturesAt(path) : [];
  const folder = path.join() === CARDS.join() ? PHOTOS : path[0];
  const added = new Set(uploads.map((one) => hold(one, folder)));
  for (const { file } of before) added.delete(file);
  const naming = before.length && before.every(({ names }) => names) ? { names: before[0].names } : {};
  setPictures(path, [...before, ...[...added].map((file) => ({ file, ...naming }))], isList);
}
