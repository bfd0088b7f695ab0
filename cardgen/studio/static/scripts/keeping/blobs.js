// The lasting copy of each upload, in the browser's database under the digest of its content.

import { database, insist } from "./database.js";

const KEPT_UNUSED_MS = 7 * 24 * 60 * 60 * 1000;

const transact = database("cardgen-studio", { files: "digest" });

/** @type {Map<string, Blob>} It serves this visit, even where the browser refuses to store. */
const inMemory = new Map();

/**
 * @param {string} digest
 * @param {Blob} blob
 */
export async function keep(digest, blob) {
  inMemory.set(digest, blob);
  await insist(digest, () => transact("readwrite", ({ files }) => [files.put({ digest, blob, used: Date.now() })]));
}

/**
 * @param {string} digest
 * @returns {Promise<Blob | undefined>}
 */
export async function recall(digest) {
  if (inMemory.has(digest)) return inMemory.get(digest);
  const [held] = await transact("readonly", ({ files }) => [files.get(digest)]).catch(() => []);
  return held?.blob;
}

/**
 * Another tab may be using a file that no saved game names yet, so files go only after a week unused.
 * @param {Set<string>} digestsInUse
 */
export async function forgetUnused(digestsInUse) {
  const [everyFile] = await transact("readonly", ({ files }) => [files.getAll()]);
  for (const held of everyFile) {
    if (digestsInUse.has(held.digest))
      await transact("readwrite", ({ files }) => [files.put({ ...held, used: Date.now() })]);
    else if (Date.now() - held.used > KEPT_UNUSED_MS)
      await transact("readwrite", ({ files }) => [files.delete(held.digest)]);
  }
}
