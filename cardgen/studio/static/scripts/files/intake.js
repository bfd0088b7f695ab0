// Files that are dropped or chosen: a deck is opened, a PDF is checked, and the rest go into the game.

import { problemsOf } from "../api.js";
import { catalogue } from "../catalogue.js";
import { undoBy } from "../changes.js";
import { check } from "../check.js";
import { newRecord } from "../keeping/records.js";
import { dismiss, tellBusy } from "../notices.js";
import { forThisGame } from "../slow-changes.js";
import { hasSection, state } from "../state.js";
import { begin, reopen } from "../switching.js";
import { listed, named, say } from "../text.js";
import { endsWith } from "./held.js";
import { aboutItsPaper, openFile, openTogether } from "./opening.js";
import { place } from "./placing.js";
import { skipUnprintable, takeOut, uploadAll } from "./sending.js";

/** @import { Problem } from "../api.js" */
/** @import { OpenGame } from "../keeping/open-games.js" */
/** @import { Notice } from "../notices.js" */
/** @import { Item, Upload } from "./sending.js" */

const WITH_A_DECK = ["README.txt", "options.json"];

/** @param {Item} item */
const depthOf = ({ path }) => path.split("/").length;

/**
 * Opens the deck among `sent`, and takes out of `sent` and `pdfs` all that belongs to it.
 * @param {Upload[]} sent
 * @param {Item[]} pdfs
 * @param {Problem[]} problems
 */
async function openAmong(sent, pdfs, problems) {
  const decks = sent.filter((one) => one.is_deck);
  // The PDFs that were made from it are in a folder. One beside the deck may hold keys that it avoids.
  const depth = Math.min(...decks.map(depthOf));
  const beside = pdfs.splice(0).filter((pdf) => depth > 1 && depthOf(pdf) === depth);
  sent.push(...(await uploadAll(beside, problems)));
  const hasFolders = sent.some((one) => depthOf(one) > 1);
  const together = takeOut(sent, (one) => hasFolders || one.is_deck || WITH_A_DECK.includes(one.name));
  const game = await (together.length > 1 ? openTogether(together) : openFile(decks[0].file));
  return { game, name: together.every((one) => depthOf(one) > 1) ? decks[0].path.split("/")[0] : decks[0].name };
}

/**
 * Fills a game that has just begun. Undo leads back to the one that the files were dropped on.
 * @param {OpenGame} game
 * @param {OpenGame} droppedOn
 * @param {Upload[]} sent
 * @param {Notice & { text: string }} notice
 */
async function fillNew(game, droppedOn, sent, notice) {
  await forThisGame(async () => {
    const lines = [...(notice.lines ?? []), ...(await place(game, sent))];
    if (game === state.open) undoBy(() => reopen(droppedOn.record.id, droppedOn.record));
    location.hash = "make";
    return { ...notice, lines, canUndo: true };
  }, game);
  return undefined;
}

/**
 * @param {OpenGame} game
 * @param {Upload[]} sent
 * @param {Problem[]} problems
 */
async function addTo(game, sent, problems) {
  const { revision } = game.history.head;
  const lines = await place(game, sent);
  if (!sent.length) {
    const [text, ...more] = lines;
    return { text, lines: more, problems, canUndo: game.history.head.revision !== revision };
  }
  // What is left are lists, for which this game has no place. They start a game, rather than change a saved one.
  const kind = Object.keys(catalogue.games).filter((name) => hasSection("words", catalogue.games[name]))[0];
  const text = say("dropped.new_game", { names: listed(sent.map(({ name }) => name)), game: named("game", kind) });
  return fillNew(begin(newRecord(kind)), game, sent, { text, lines, problems });
}

/**
 * Call it at the moment of the drop, so that the files stay with the game that is on the screen then.
 * @param {Item[] | Promise<Item[]>} arriving
 * @param {boolean} isDeck  The one file is to be opened, whatever it is called.
 */
export async function take(arriving, isDeck = false) {
  /** @type {Item[]} */
  let pdfs = [];
  await forThisGame(async (droppedOn) => {
    const items = await arriving;
    const problems = skipUnprintable(items);
    const [whole] = takeOut(items, (item) => isDeck || (endsWith(item.path, [".zip"]) && depthOf(item) === 1));
    takeOut(items, ({ path }) => endsWith(path, [".zip"]));
    pdfs = takeOut(items, ({ path }) => endsWith(path, [".pdf"]));
    const sent = await uploadAll(items, problems);
    if (!whole && !sent.some((one) => one.is_deck)) return addTo(droppedOn, sent, problems);
    tellBusy(say("reading", { number: 1, count: 1 }));
    let opened;
    try {
      opened = whole
        ? { game: await openFile(whole.file), name: whole.file.name }
        : await openAmong(sent, pdfs, problems);
    } catch (failure) {
      return { problems: [...problems, ...problemsOf(failure)] };
    }
    dismiss();
    const text = say("deck.opened", { name: opened.name });
    return fillNew(opened.game, droppedOn, sent, { text, ...aboutItsPaper(), problems });
  });
  if (pdfs.length) await check(pdfs.map(({ file }) => file));
}
