// The options that go with a draft, and the draft as the server takes it.

import { catalogue } from "./catalogue.js";
import { isMapping, setEntry } from "./entries.js";
import { draft, PRINTER, state, values } from "./state.js";

const NOT_FOR = { grids: ["sets", "blanks", "cutter", "size"], keys: ["blanks"] };

/** What an option is while the form leaves it empty. An opened zip's printer counts where none is saved here. */
export function usualOption(name) {
  if (name === "games") return catalogue.grid_games;
  return catalogue.saved[name] ?? draft().printer[name] ?? catalogue.defaults[name];
}

const home = (name) => (PRINTER.includes(name) ? state.printer : draft().options);

export const ownOption = (name) => home(name)[name];
export const option = (name) => ownOption(name) ?? usualOption(name);
export const setOption = (name, value) => setEntry([name], value, home(name));

export const spelledKeys = () => draft().entries.keys?.length ?? values().spelled_keys;
export const spareSeed = () => (draft().goal === "grids" ? draft().long_seed : draft().spare_seed);

/** Options that the goal has no use for stay in the draft, for when the goal changes back. */
function optionsToSend() {
  const { games, ...chosen } = draft().options;
  if (draft().goal === "grids") chosen.count = games;
  const unused = [...(NOT_FOR[draft().goal] ?? []), ...(spelledKeys() ? ["count", "plain"] : [])];
  for (const name of unused) delete chosen[name];
  return { ink: option("ink"), ...Object.fromEntries(PRINTER.map((name) => [name, option(name)])), ...chosen };
}

/** Nothing of a nation that sits out is printed, so a name of its that could not be is no fault. */
function withoutIdleFaults(entries) {
  if (!Array.isArray(entries.playing) || !isMapping(entries.nations)) return entries;
  const sent = structuredClone(entries);
  for (const [key, nation] of Object.entries(entries.nations)) {
    const isFaulty = nation?.name === "" || nation?.name?.length > catalogue.limits.name;
    if (isFaulty && !entries.playing.includes(key)) setEntry(["nations", key, "name"], undefined, sent);
  }
  return sent;
}

export function draftToSend() {
  const { printer: _printer, long_seed: _seed, earlier: _earlier, ...entered } = draft();
  const without = entered.goal === "game" ? entered.without : [];
  const entries = withoutIdleFaults(entered.entries);
  return { ...entered, entries, options: optionsToSend(), without, spare_seed: spareSeed() };
}
