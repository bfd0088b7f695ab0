// Puts uploads into a game, each where its kind belongs, and says what that changed.

import { takeForCards } from "../cards/taking.js";
import { catalogue } from "../catalogue.js";
import { inGame } from "../changes.js";
import { own, setEntry, textsIn } from "../entries.js";
import { forgetChoices } from "../form/sources.js";
import { draft, game as gameKind, hasSection, look, state } from "../state.js";
import { listed, named, say } from "../text.js";
import { addPictures, baseName, CARDS, endsWith, hold, ownFonts } from "./held.js";
import { takeOut } from "./sending.js";
import { askWhatFor } from "./whose.js";

/** @import { OpenGame } from "../keeping/open-games.js" */
/** @import { Upload } from "./sending.js" */
/** @import { Place } from "./whose.js" */

/**
 * Takes out of `sent` the uploads that it has a use for, and returns a line for each change that could be missed.
 * @typedef {(game: OpenGame, sent: Upload[]) => string[] | Promise<string[]>} Taker
 */

const FONTS = [".ttf", ".otf", ".ttc"];

/** @param {Upload} one */
export const isPhoto = (one) => one.is_picture || endsWith(one.name, catalogue.picture_suffixes);

/**
 * A deck that came without a file names it already.
 * @param {Upload} sent
 */
function fillGap(sent) {
  /** @type {{ text: string, path: string[], replace: (by: string) => void }[]} */
  const texts = textsIn();
  const held = { ...draft().files, ...draft().written };
  const gaps = texts.filter(({ text, path }) => baseName(text) === sent.name && !held[text] && !path.includes("rows"));
  for (const { path, replace } of gaps) replace(hold(sent, isPhoto(sent) ? path[0] : undefined));
  return gaps.length > 0;
}

/** @param {Upload} font */
function addFont(font) {
  setEntry(["fonts"], [...new Set([...ownFonts(), hold(font)])]);
  return say("dropped.font", { name: font.name });
}

/** @param {Upload} sent */
function addList(sent) {
  // A list of the same name is a newer version of it, or the file that an opened deck was waiting for.
  const known = draft().lists.find((/** @type {{ name: string }} */ list) => baseName(list.name) === sent.name);
  const held = known && draft().files[known.name];
  if (held === sent.digest) return [];
  if (held) forgetChoices(known);
  if (known) delete draft().files[known.name];
  const name = hold(sent);
  if (known) known.name = name;
  else draft().lists.push({ name });
  look("words");
  return held ? [say("dropped.replaced", { name: sent.name })] : [];
}

/** The form shows neither words nor picture cards while only keys are made. */
function bringWordsIntoView() {
  if (draft().goal !== "keys") return [];
  draft().goal = "game";
  return [say("dropped.goal", { goal: named("goal", "game") })];
}

/** @type {Taker} */
function takeLists(game, sent) {
  const lists = takeOut(sent, (one) => !isPhoto(one));
  return lists.length ? inGame(game, () => [...lists.flatMap(addList), ...bringWordsIntoView()]) : [];
}

function useSquareCards() {
  const { entries } = draft();
  const isStandard = entries.extends === state.record.game && !entries.keys && !entries.layout;
  if (!hasSection("keys") || own(CARDS) || !isStandard) return [];
  entries.layout = "pictures";
  return [say("dropped.layout", { layout: named("layout", "pictures"), ...catalogue.layouts.pictures })];
}

/**
 * @param {Place} place
 * @param {Upload[]} photos
 */
function addPhotos({ label, path, part, isList, use }, photos) {
  const changes = path === CARDS ? [...useSquareCards(), ...bringWordsIntoView()] : [];
  if (use) use(photos);
  else addPictures(path, photos, isList);
  look(part);
  return [say("dropped.photos", { place: label, count: photos.length }), ...changes];
}

/** @type {Taker} */
async function takePhotos(game, sent) {
  const photos = takeOut(sent, isPhoto);
  const takesMany = inGame(game, () => ["words", "teams", "cards"].some((name) => hasSection(name)));
  const batches = takesMany && photos.length ? [photos] : photos.map((photo) => [photo]);
  const lines = [];
  for (const [index, batch] of batches.entries()) {
    const key = !takesMany ? "photo.whose" : batch.length > 1 ? "photo.what_for" : "photo.what_for_one";
    const place = await askWhatFor(game, batch, say(key, { name: batch[0].name }));
    if (place) lines.push(...inGame(game, () => addPhotos(place, batch)));
    if (place === undefined) return [...lines, say("dropped.left_out", { count: batches.slice(index).flat().length })];
  }
  return lines;
}

/** @type {Record<string, Taker>} By the name of a section of the form. These come before the question about photos. */
export const takers = { words: takeLists, cards: takeForCards };

/**
 * Leaves in `sent` the uploads that the game has no use for.
 * @type {(game: OpenGame, sent: Upload[]) => Promise<string[]>}
 */
export async function place(game, sent) {
  const lines = inGame(game, () => {
    const awaited = takeOut(sent, fillGap).map(({ name }) => name);
    const fonts = takeOut(sent, ({ name }) => endsWith(name, FONTS)).map(addFont);
    return awaited.length ? [say("dropped.awaited", { names: listed(awaited) }), ...fonts] : fonts;
  });
  for (const { name } of inGame(game, gameKind).form) lines.push(...((await takers[name]?.(game, sent)) ?? []));
  return [...lines, ...(await takePhotos(game, sent))];
}
