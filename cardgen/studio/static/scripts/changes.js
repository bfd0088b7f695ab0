// Every change goes through here, to be added to its game's history, saved and shown.

import { catalogue } from "./catalogue.js";
import { announce } from "./events.js";
import { KEY, prefer, TAB, writeStored } from "./keeping/storage.js";
import { state } from "./state.js";

/** @import { OpenGame } from "./keeping/open-games.js" */

let printerBefore = structuredClone(state.printer);

/** @type {(() => void) | undefined} */
let wayBack;

/** Call after turning a page or changing the page's language, which leave the game as it is. */
export function viewed() {
  const { record, printer, view, open } = state;
  const untouched = open.isUntouched ? record : undefined;
  writeStored(TAB, KEY, { language: catalogue.language, printer, view, id: record.id, untouched });
  announce("edited");
  announce("draw");
}

/** Returns what the printer's options were and are, if they have changed. */
function keepPrinter() {
  if (JSON.stringify(printerBefore) === JSON.stringify(state.printer)) return undefined;
  const before = printerBefore;
  printerBefore = structuredClone(state.printer);
  prefer({ printer: state.printer });
  return { before, after: printerBefore };
}

/**
 * Returns whether there was anything to add.
 * @param {OpenGame} game
 * @param {unknown} [field]
 */
function addStep(game, field) {
  const { history, record } = game;
  // With none of its own, a game would be printed in whatever language the page has next.
  record.draft.entries.language ??= history.record.draft.entries.language;
  const [isChanged, printer] = [!history.isAt(record), keepPrinter()];
  if (!isChanged && !printer) return false;
  history.add(record, printer, field);
  if (isChanged || !game.isUntouched) game.save();
  return true;
}

function showChange() {
  wayBack = undefined;
  if (!state.open.isUntouched) prefer({ last: state.record.id });
  announce("changed");
  viewed();
}

/**
 * Call after every change to the draft or the printer.
 * @param {unknown} [field]  Given while one is typed in or dragged.
 */
export function edited(field) {
  if (addStep(state.open, field)) showChange();
  else viewed();
}

/**
 * Reads or changes a game that need not be on the screen. While `act` runs, which must not pause, `draft()` and the
 * rest of the state are that game's. Whatever it changes is one step.
 * @template Result
 * @param {OpenGame} game
 * @param {() => Result} act
 */
export function inGame(game, act) {
  const shown = state.open;
  state.open = game;
  try {
    return act();
  } finally {
    state.open = shown;
    if (game === shown) edited();
    else addStep(game);
  }
}

/** @param {-1 | 1} way */
function move(way) {
  const { open } = state;
  state.printer = structuredClone(open.history.move(way) ?? state.printer);
  keepPrinter();
  open.record = open.history.record;
  if (!open.isUntouched) open.save();
  showChange();
  announce("replaced");
}

/**
 * Until the next change, undo does this: it brings back to the screen a game that was just deleted or left.
 * @param {(() => void) | undefined} act
 */
export function undoBy(act) {
  wayBack = act;
  announce("draw");
}

export const canUndo = () => Boolean(wayBack) || state.open.history.canUndo;
export const canRedo = () => state.open.history.canRedo;

export function undo() {
  const act = wayBack;
  wayBack = undefined;
  if (act) act();
  else if (canUndo()) move(-1);
}

export function redo() {
  if (canRedo()) move(1);
}
