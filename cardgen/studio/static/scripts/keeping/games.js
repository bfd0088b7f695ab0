// Games and their histories, in the browser's database. Only the tab that has a game open writes it.
//
// A tab may close before the database has finished. So each write is first noted in localStorage, which answers at
// once, and whoever reads the game next takes a note that is left over as part of it.

import { database, insist } from "./database.js";
import { History } from "./history.js";
import { BROWSER, KEY, readStored, storedUnder, writeStored } from "./storage.js";

/** @import { Head, Version } from "./history.js" */
/** @typedef {{ head: Head, steps: Version[], earlier: Version[] }} Note */

const NOTES = `${KEY}/`;

const transact = database("cardgen-studio-games", { heads: "id", steps: ["id", "number"], earlier: ["id", "number"] });

/** @type {Map<string, Note>} This tab's own, since localStorage may be full or forbidden. */
const ownNotes = new Map();

/** @type {(id: string) => Note | null} */
const noteOn = (id) => ownNotes.get(id) ?? readStored(BROWSER, NOTES + id);

/** @type {(id: string, from?: number, to?: number) => IDBKeyRange} */
const versionsOf = (id, from = -1, to = Infinity) => IDBKeyRange.bound([id, from], [id, to]);

/** @type {(one: Head, other?: Head) => boolean} */
const isNewer = (one, other) => one.revision > (other?.revision ?? 0);

/** @param {string} id */
export const isSaved = (id) => !ownNotes.has(id);

/** @param {Note} note */
function write({ head, ...versions }) {
  return transact("readwrite", ({ heads, steps, earlier }) => [
    heads.put(head),
    steps.delete(versionsOf(head.id, -1, head.first - 1)),
    steps.delete(versionsOf(head.id, head.last + 1)),
    ...versions.steps.map((step) => steps.put(step)),
    ...versions.earlier.map((version) => earlier.put(version)),
  ]);
}

/**
 * Resolves once the database holds it, which is never while the browser refuses.
 * @param {History} history
 * @returns {Promise<void>}
 */
export function save({ head, unwritten }) {
  const { id } = head;
  head.revision++;
  ownNotes.set(id, { head: structuredClone(head), steps: [...unwritten.steps], earlier: [...unwritten.earlier] });
  writeStored(BROWSER, NOTES + id, ownNotes.get(id));
  return new Promise((resolve) =>
    insist(id, async () => {
      const note = ownNotes.get(id);
      if (note) await write(note);
      for (const step of note?.steps ?? []) unwritten.steps.delete(step);
      for (const version of note?.earlier ?? []) unwritten.earlier.delete(version);
      if (note && ownNotes.get(id) === note) {
        ownNotes.delete(id);
        writeStored(BROWSER, NOTES + id, null);
      }
      resolve();
    }),
  );
}

/**
 * Undefined for a game that was never saved, or was erased.
 * @param {string} id
 */
export async function load(id) {
  const note = noteOn(id);
  const asking = transact("readonly", ({ heads, steps }) => [heads.get(id), steps.getAll(versionsOf(id))]);
  const [head, steps = []] = await asking.catch(() => []);
  if (!note || !isNewer(note.head, head)) return head?.game ? new History(head, steps) : undefined;
  const history = new History(note.head, [...steps, ...note.steps]);
  history.unwritten = { steps: new Set(note.steps), earlier: new Set(note.earlier) };
  return history;
}

/**
 * The latest comes first. One that was erased has only its id. Rejects if the database cannot be read.
 * @returns {Promise<Head[]>}
 */
export async function readHeads() {
  const notes = notedHeads();
  const [stored] = await transact("readonly", ({ heads }) => [heads.getAll()]);
  return newestOfEach([...stored, ...notes]);
}

/** As `readHeads`, but with what is known without the database if that cannot be read. */
export const knownHeads = () => readHeads().catch(() => newestOfEach(notedHeads()));

/** @returns {Head[]} */
const notedHeads = () => [...storedUnder(NOTES), ...ownNotes.values()].flatMap((note) => note.head ?? []);

/** @param {Head[]} heads */
function newestOfEach(heads) {
  /** @type {Map<string, Head>} */
  const newest = new Map();
  for (const head of heads) if (isNewer(head, newest.get(head.id))) newest.set(head.id, head);
  return [...newest.values()].sort((one, other) => other.edited - one.edited);
}

/**
 * The name and the draft of a game as it is now, or of one of its earlier versions. It needs no lock.
 * @param {string} id
 * @param {number} [number]
 */
export async function readVersion(id, number) {
  if (number === undefined) return (await load(id))?.record;
  const noted = noteOn(id)?.earlier.find((version) => version.number === number);
  const [version] = noted ? [noted] : await transact("readonly", ({ earlier }) => [earlier.get([id, number])]);
  return version && JSON.parse(version.content);
}

/**
 * Its id stays, so that a game that an earlier release kept is not taken over again.
 * @param {Head} head
 */
export async function erase({ id, revision }) {
  await transact("readwrite", ({ heads, steps, earlier }) => [
    heads.put({ id, revision: revision + 1, edited: 0, digests: [] }),
    steps.delete(versionsOf(id)),
    earlier.delete(versionsOf(id)),
  ]);
  ownNotes.delete(id);
  writeStored(BROWSER, NOTES + id, null);
}
