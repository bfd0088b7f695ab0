// The options that go with a draft, and the draft as the server takes it.

import { catalogue } from "./catalogue.js";
import { setEntry } from "./entries.js";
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

export function draftToSend() {
  const { printer: _printer, long_seed: _seed, ...entered } = draft();
  const without = entered.goal === "game" ? entered.without : [];
  return { ...entered, options: optionsToSend(), without, spare_seed: spareSeed() };
}
