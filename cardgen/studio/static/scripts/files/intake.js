// Files that are dropped or chosen, each sent where its kind belongs.

import { problemsOf } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited, switchTo } from "../changes.js";
import { check } from "../check.js";
import { setEntry, textsIn } from "../entries.js";
import { announce } from "../events.js";
import { forgetChoices } from "../form/sources.js";
import { dismiss, tell, tellBusy } from "../notices.js";
import { draft, hasSection, look, state } from "../state.js";
import { say } from "../text.js";
import { addPictures, baseName, CARDS, endsWith, hold, ownFonts } from "./held.js";
import { aboutItsPaper, openFile, openTogether } from "./opening.js";
import { skipUnprintable, takeOut, uploadAll } from "./sending.js";
import { askWhose } from "./whose.js";

const FONTS = [".ttf", ".otf", ".ttc"];
const WITH_A_DECK = ["README.txt", "options.json"];

const isPhoto = (one) => one.is_picture || endsWith(one.name, catalogue.picture_suffixes);
const isPdf = ({ path }) => endsWith(path, [".pdf"]);

/** A deck that came without a file names it already. */
function fillGap(sent) {
  const gaps = textsIn().filter(({ text }) => baseName(text) === sent.name && !draft().files[text]);
  for (const { path, replace } of gaps) replace(hold(sent, isPhoto(sent) ? path[0] : undefined));
  return gaps.length > 0;
}

function addList(sent) {
  // A list of the same name is a newer version of it, or the file that an opened deck was waiting for.
  const known = draft().lists.find((list) => baseName(list.name) === sent.name);
  const held = known && draft().files[known.name];
  if (held === sent.digest) return;
  if (held) forgetChoices(known);
  if (known) delete draft().files[known.name];
  const name = hold(sent);
  if (known) known.name = name;
  else draft().lists.push({ name });
  look("words");
}

function addCards(photos) {
  const { entries } = draft();
  if (!entries.pictures && entries.extends === state.record.game && !entries.keys) entries.layout ??= "pictures";
  addPictures(CARDS, photos, true);
  look("pictures");
}

async function placeOneByOne(photos) {
  for (const photo of photos) {
    const path = await askWhose(photo);
    if (path === undefined) return;
    if (path) addPictures(path, [photo], false);
    edited();
  }
}

async function add(sent) {
  takeOut(sent, fillGap);
  for (const font of takeOut(sent, ({ name }) => endsWith(name, FONTS)))
    setEntry(["fonts"], [...new Set([...ownFonts(), hold(font)])]);
  const photos = takeOut(sent, isPhoto);
  if (sent.length && !hasSection("words")) {
    edited();
    switchTo(Object.keys(catalogue.games).find((name) => hasSection("words", catalogue.games[name])));
  }
  sent.forEach(addList);
  if (!hasSection("words")) await placeOneByOne(photos);
  else if (photos.length) addCards(photos);
}

/** Opens the deck among `sent`, and takes out of them all that belongs to it. Returns its name. */
async function openAmong(sent) {
  const hasFolders = sent.some(({ path }) => path.includes("/"));
  const together = takeOut(sent, (one) => hasFolders || one.is_deck || WITH_A_DECK.includes(one.name));
  const decks = together.filter((one) => one.is_deck);
  await (together.length > 1 ? openTogether(together) : openFile(decks[0].file));
  return hasFolders && together.every(({ path }) => path.includes("/")) ? decks[0].path.split("/")[0] : decks[0].name;
}

/** `items` each have a `file` and its `path` within what was dropped. With `isDeck`, the one file is opened. */
export async function take(items, isDeck = false) {
  const problems = skipUnprintable(items);
  const [whole] = takeOut(items, ({ path }) => isDeck || (endsWith(path, [".zip"]) && !path.includes("/")));
  takeOut(items, ({ path }) => endsWith(path, [".zip"]));
  const pdfs = takeOut(items, isPdf);
  let sent = await uploadAll(items, problems);
  let opened;
  try {
    if (whole) {
      tellBusy(say("reading", { number: 1, count: 1 }));
      await openFile(whole.file);
      opened = whole.file.name;
    } else if (sent.some((one) => one.is_deck)) {
      // The PDFs that were made from it are in a folder. One beside the deck may hold keys that it avoids.
      const depth = Math.min(...sent.filter((one) => one.is_deck).map(({ path }) => path.split("/").length));
      const beside = takeOut(pdfs, () => true).filter(({ path }) => depth > 1 && path.split("/").length === depth);
      sent.push(...(await uploadAll(beside, problems)));
      opened = await openAmong(sent);
    }
  } catch (failure) {
    problems.push(...problemsOf(failure));
    sent = [];
  }
  dismiss();
  await add(sent);
  edited();
  if (opened) {
    location.hash = "make";
    announce("replaced");
    tell(say("deck.opened", { name: opened }), { ...aboutItsPaper(), problems, canUndo: true });
  } else if (problems.length) tell("", { problems });
  if (pdfs.length) await check(pdfs.map(({ file }) => file));
}
