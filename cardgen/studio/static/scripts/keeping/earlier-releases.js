// Takes over the games that 1.0.0 and 1.1.0 kept in localStorage and in each tab, and leaves their keys as they are.

import { catalogue } from "../catalogue.js";
import { knownHeads } from "./games.js";
import { openSaved } from "./open-games.js";
import { newRecord } from "./records.js";
import { BROWSER, FIRST_KEY, readStored, SECOND_KEY, storedUnder, TAB } from "./storage.js";

/** @import { Draft } from "./records.js" */

/**
 * @typedef {object} Kept
 * @property {string} id  The same each time it is found, so that it is taken over once.
 * @property {string} game
 * @property {Draft} draft
 * @property {string} [name]
 * @property {number} [edited]
 * @property {string} [language]  The page's, which a game with none of its own was printed in.
 * @property {boolean} wasOpen
 */

/** @param {string} text */
async function digestOf(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new BigUint64Array(digest).join("-");
}

/**
 * 1.0.0 had one draft of each kind of game.
 * @param {{ drafts?: Record<string, Draft>, game?: string, language?: string } | null} old
 * @returns {Promise<Kept>[]}
 */
const keptByTheFirst = (old) =>
  Object.entries(old?.drafts ?? {}).map(async ([game, { entries, pasted, lists, files, options, spare_seed }]) => {
    const entered = { entries, pasted, lists, files, options };
    const id = await digestOf(JSON.stringify(entered));
    return { id, game, draft: { ...entered, spare_seed }, language: old?.language, wasOpen: game === old?.game };
  });

async function keptGames() {
  const [inBrowser, inTab] = [readStored(BROWSER, SECOND_KEY), readStored(TAB, SECOND_KEY)];
  const first = [!inBrowser?.has_first_format && readStored(BROWSER, FIRST_KEY), !inTab && readStored(TAB, FIRST_KEY)];
  const listed = storedUnder(`${SECOND_KEY}/`).map((one) => ({
    ...one,
    id: one.revision,
    language: inBrowser?.language,
    wasOpen: one.id === inBrowser?.last,
  }));
  const own = inTab?.revision ? [{ ...inTab.record, id: inTab.revision, language: inTab.language, wasOpen: true }] : [];
  /** @type {Kept[]} */
  const games = [...(await Promise.all(first.flatMap(keptByTheFirst))), ...listed, ...own];
  return games.filter((one) => one.id && one.draft?.entries && catalogue.games[one.game]);
}

/** Returns the id of the game that was open, if it was taken over just now. */
export async function takeOverEarlierReleases() {
  const known = new Set((await knownHeads()).map(({ id }) => id));
  let lastOpen;
  for (const { id, game, name = "", draft, edited, language, wasOpen } of await keptGames()) {
    if (known.has(id)) continue;
    const opened = await openSaved(id, { ...newRecord(game, draft, language), id, name });
    if (opened?.isUntouched) {
      if (edited) opened.history.head.edited = edited;
      opened.save();
    }
    opened?.letGo();
    if (wasOpen) lastOpen = id;
  }
  return lastOpen;
}
