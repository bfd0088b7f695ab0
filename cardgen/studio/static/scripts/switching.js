// Which game is on the screen, and what is done to games as wholes. These take turns, in the order they were asked for.

import { catalogue } from "./catalogue.js";
import { inGame, undoBy, viewed } from "./changes.js";
import { byId } from "./dom.js";
import { announce } from "./events.js";
import { forgetUnused } from "./keeping/blobs.js";
import { takeOverEarlierReleases } from "./keeping/earlier-releases.js";
import { erase, knownHeads, readHeads, readVersion } from "./keeping/games.js";
import { History } from "./keeping/history.js";
import { otherTabs } from "./keeping/locks.js";
import { openNew, openSaved } from "./keeping/open-games.js";
import { newRecord } from "./keeping/records.js";
import { BROWSER, KEY, prefer, readStored, TAB } from "./keeping/storage.js";
import { tell } from "./notices.js";
import { state } from "./state.js";
import { named, say } from "./text.js";

/** @import { Head } from "./keeping/history.js" */
/** @import { OpenGame } from "./keeping/open-games.js" */
/** @import { GameRecord } from "./keeping/records.js" */

export const DAYS_IN_THE_BIN = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {Map<string, { id: string, untouched?: GameRecord }>} The game of each kind that this tab showed last. */
const lastOfKind = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

export const isSwitching = () => waiting > 0;

/** @param {Pick<Head, "game" | "title"> & { name?: string }} head */
export const nameOf = ({ name, title, game }) => name || title || named("game", game);

/**
 * @template Result
 * @param {() => Result | Promise<Result>} act
 */
function inTurn(act) {
  waiting++;
  byId("make-view").ariaDisabled = "true";
  const done = queue.then(act).finally(() => {
    if (--waiting > 0) return;
    byId("make-view").ariaDisabled = null;
    announce("draw");
  });
  queue = done.catch(() => {});
  return done;
}

const savedGames = async () => (await knownHeads()).filter(({ game }) => catalogue.games[game]);

/** Deleted ones too. Each says whether it `isElsewhere`: open in another tab. */
export const listGames = () =>
  inTurn(async () => {
    const [heads, { games }] = await Promise.all([savedGames(), otherTabs()]);
    return heads.map((head) => ({ ...head, isElsewhere: games.includes(head.id) }));
  });

/** A game that nobody has changed is in the page's language. Any other keeps its own. */
export function followPageLanguage() {
  const { open } = state;
  if (!open.isUntouched || open.record.draft.entries.language === catalogue.language) return;
  open.record.draft.entries.language = catalogue.language;
  open.history = History.startingFrom(open.record);
}

/** @param {OpenGame} game  It is let go of when another takes its place. */
function show(game) {
  const left = state.open;
  lastOfKind.set(left.record.game, { id: left.record.id, untouched: left.isUntouched ? left.record : undefined });
  state.open = game;
  left.letGo();
  followPageLanguage();
  if (!game.isUntouched) prefer({ last: game.record.id });
  undoBy(undefined);
  viewed();
  announce("replaced");
}

/**
 * @param {string | undefined} id
 * @param {GameRecord} [untouched]
 */
async function openUnlessDeleted(id, untouched) {
  const game = id ? await openSaved(id, untouched) : undefined;
  if (game && catalogue.games[game.record.game] && !game.history.head.deleted) return game;
  game?.letGo();
}

/**
 * Whoever opens a second tab wants a second game, so only a tab that is alone takes up a saved one unasked.
 * @param {(head: Head) => boolean} suits
 * @param {string} [preferred]
 */
async function openLatest(suits, preferred) {
  if ((await otherTabs()).areOpen) return undefined;
  const heads = (await savedGames()).filter((head) => !head.deleted && suits(head));
  return openUnlessDeleted((heads.find(({ id }) => id === preferred) ?? heads[0])?.id);
}

/** @param {string} kind */
export const switchTo = (kind) =>
  inTurn(async () => {
    if (kind === state.record.game) return;
    const own = lastOfKind.get(kind);
    const game = own ? await openUnlessDeleted(own.id, own.untouched) : await openLatest((head) => head.game === kind);
    show(game ?? openNew(newRecord(kind)));
  });

export const startAfresh = () => inTurn(() => show(openNew(newRecord(state.record.game))));

/**
 * Shows a game beside those in the list. Undo goes back to the one that it took the place of.
 * @param {GameRecord} record
 * @param {object} [values]  What the server has said of it.
 */
export function begin(record, values) {
  const [left, game] = [state.record, openNew(record)];
  game.answer.values = values;
  game.save();
  show(game);
  undoBy(() => reopen(left.id, left));
  return game;
}

/**
 * Acts on the newest version of a game, unless another tab has it open.
 * @param {string} id
 * @param {(game: OpenGame) => unknown} act
 * @param {GameRecord} [untouched]
 */
const withGame = (id, act, untouched) =>
  inTurn(async () => {
    const game = await openSaved(id, untouched);
    if (!game) return tell(say("games.out_of_reach"), { stays: true });
    try {
      await act(game);
    } finally {
      game.letGo();
    }
  });

/**
 * One that was deleted is restored.
 * @param {string} id
 * @param {GameRecord} [untouched]
 */
export function reopen(id, untouched) {
  const restoreAndShow = (/** @type {OpenGame} */ game) => {
    if (game.history.head.deleted) {
      game.history.head.deleted = 0;
      game.save();
    }
    show(game.hold());
  };
  return withGame(id, restoreAndShow, untouched);
}

/**
 * @param {Head} head
 * @param {number} [earlier]  The number of an earlier version.
 */
export const openCopy = ({ id, game }, earlier) =>
  inTurn(async () => {
    const version = await readVersion(id, earlier);
    if (!version) return tell(say("games.out_of_reach"), { stays: true });
    const name = nameOf({ game, name: version.name, title: version.draft.entries.title });
    begin({ ...newRecord(game, version.draft), name: say("games.copy_of", { name }) });
  });

/** @type {(id: string, name: string) => Promise<void>} */
export const rename = (id, name) => withGame(id, (game) => inGame(game, () => (game.record.name = name)));

/** @param {string} id */
export const remove = (id) =>
  withGame(id, (game) => {
    const { head } = game.history;
    head.deleted = Date.now();
    game.save();
    if (game === state.open) show(openNew(newRecord(head.game)));
    undoBy(() => reopen(id));
    tell(say("games.deleted", { name: nameOf(head) }), { canUndo: true });
  });

/** @param {OpenGame} game */
const eraseIfDeleted = ({ history }) => history.head.deleted && erase(history.head);

/** @param {string} id */
export const removeForGood = (id) => withGame(id, eraseIfDeleted);

/** A tab that is reloaded has its own game again. */
export async function resume() {
  const last = (await takeOverEarlierReleases()) ?? readStored(BROWSER, KEY)?.last;
  const own = readStored(TAB, KEY);
  const game = own ? await openUnlessDeleted(own.id, own.untouched) : await openLatest(() => true, last);
  state.open = game ?? openNew(newRecord(Object.keys(catalogue.games)[0]));
  if (game && own) state.view = own.view;
  if (game && !game.isUntouched) prefer({ last: game.record.id });
}

/** Erases the games that were deleted long ago, and the files that no game has used since. */
export async function tidyUp() {
  const heads = await readHeads();
  for (const { id, deleted } of heads) {
    if (!deleted || Date.now() - deleted < DAYS_IN_THE_BIN * DAY_MS) continue;
    const game = await openSaved(id);
    if (game) await eraseIfDeleted(game);
    game?.letGo();
  }
  await forgetUnused(new Set(heads.flatMap(({ digests }) => digests)));
}
