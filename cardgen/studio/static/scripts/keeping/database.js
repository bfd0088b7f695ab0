// The browser's databases, and the writes that they have refused.

import { announce } from "../events.js";

const RETRY_MS = 5000;

/** @type {Map<string, () => void>} By what it was to store: a way to try again. */
const refused = new Map();

/** @type {Map<string, () => Promise<unknown>>} The latest write of each subject, which alone says whether that is safe. */
const latest = new Map();

export const cannotSave = () => refused.size > 0;

/**
 * A write that fails is tried again until it, or a later one of the same `subject`, succeeds.
 * @param {string} subject
 * @param {() => Promise<unknown>} write
 */
export async function insist(subject, write) {
  latest.set(subject, write);
  const isWritten = await write().then(
    () => true,
    () => false,
  );
  if (latest.get(subject) !== write) return;
  if (isWritten) refused.delete(subject);
  else refused.set(subject, () => insist(subject, latest.get(subject) ?? write));
  announce("saving");
}

setInterval(() => {
  for (const tryAgain of refused.values()) tryAgain();
}, RETRY_MS);

/**
 * Returns a function that runs one transaction over all the stores, and resolves with the results of its requests.
 * @param {string} name
 * @param {Record<string, string | string[]>} keyPaths  By the name of each store.
 */
export function database(name, keyPaths) {
  /** @type {IDBDatabase | undefined} */
  let connection;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((resolve, reject) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        for (const [store, keyPath] of Object.entries(keyPaths)) opening.result.createObjectStore(store, { keyPath });
      };
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onclose = () => (connection = undefined);
        resolve(opening.result);
      };
    });

  /**
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => IDBRequest[]} ask
   * @returns {Promise<any[]>}
   */
  return async (mode, ask) => {
    connection ??= await connect();
    const names = Object.keys(keyPaths);
    const transaction = connection.transaction(names, mode);
    let requests;
    try {
      requests = ask(Object.fromEntries(names.map((store) => [store, transaction.objectStore(store)])));
    } catch (failure) {
      transaction.abort();
      throw failure;
    }
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return requests.map((request) => request.result);
  };
}
