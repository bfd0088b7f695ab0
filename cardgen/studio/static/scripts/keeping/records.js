// A game as plain data.

import { catalogue } from "../catalogue.js";

/**
 * @typedef {Record<string, any>} Draft  All that was entered. Any key that JSON can hold is kept, undone and sent.
 * @typedef {{ id: string, game: string, name: string, draft: Draft }} GameRecord  `game` is its kind.
 */

const SHORT_SEEDS = 10n ** 6n;
const LONG_SEEDS = 10n ** 15n; // players who see ready grids must not be able to guess the seed

/** @param {bigint} limit */
const random = (limit) => Number(crypto.getRandomValues(new BigUint64Array(1))[0] % limit);

export const freshSeeds = () => ({ spare_seed: random(SHORT_SEEDS), long_seed: random(LONG_SEEDS) });

/**
 * @param {string} game
 * @param {Draft} given
 * @returns {GameRecord}
 */
export function newRecord(game, given = {}, language = catalogue.language) {
  const sources = { pasted: { text: "" }, lists: [], files: {}, struck: [], avoid: [] };
  const choices = { goal: "game", options: {}, printer: {}, without: [], projected: false };
  const entries = { language, ...structuredClone(given.entries ?? catalogue.games[game].start) };
  const draft = { ...sources, ...choices, ...freshSeeds(), ...given, entries };
  if (!given.entries && entries.parts) Object.assign(draft, { from_example: true });
  return { id: crypto.randomUUID(), game, name: "", draft };
}
