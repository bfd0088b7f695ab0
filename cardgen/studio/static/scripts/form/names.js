// What teams, nations and items are called: as the game prints them, whatever they began as.

import { catalogue } from "../catalogue.js";
import { entry, inherited, keysAt } from "../entries.js";
import { values } from "../state.js";
import { named, say } from "../text.js";

/**
 * A name that is empty or too long is not printed.
 * @param {unknown} name
 */
const printable = (name) => (name && [...String(name)].length <= catalogue.limits.name ? String(name) : undefined);

/**
 * The field in which a name is typed. A screen reader would speak a new label over each letter, so it gets that
 * once the field is left.
 * @type {(input: HTMLElement, name: string) => void}
 */
export function labelNameField(input, name) {
  input.title = say("look.name", { name });
  if (input !== document.activeElement) input.ariaLabel = input.title;
}

/** @returns {string[]} */
export const teamsInPlay = () => Object.keys(values().roles);

/**
 * What a team prints as while it has no name of its own. One that is no longer red is called by its shape.
 * @param {string} role
 * @returns {string}
 */
export const usualTeamName = (role) =>
  (entry(["roles", role, "colour"]) && values().shapes?.[role]) || (values().roles[role] ?? named("role", role));

/** @param {string} role */
export function teamLabel(role) {
  const isAsItBegan = usualTeamName(role) === values().roles[role];
  return printable(entry(["roles", role, "name"])) ?? (isAsItBegan ? named("role", role) : usualTeamName(role));
}

export const nationKeys = () => keysAt(["nations"]);

/** @returns {string[]} */
export const playing = () => entry(["playing"]) ?? nationKeys();

/** @param {string} key */
export const isAddedNation = (key) => !inherited(["nations", key]);

/** @param {string} key */
export const wasAddedHere = (key) => isAddedNation(key) && key.startsWith("nation-");

/** @type {(key: string) => string} */
export const usualNationName = (key) =>
  wasAddedHere(key) ? say("nations.numbered", { number: nationKeys().indexOf(key) + 1 }) : (values().names[key] ?? key);

/** @param {string} key */
export const nationLabel = (key) => printable(entry(["nations", key, "name"])) ?? usualNationName(key);

/**
 * @param {"items" | "spaces"} group
 * @param {string} key
 * @returns {string | undefined}
 */
export function ownName(group, key) {
  const given = entry([group, key]);
  return printable(typeof given === "string" ? given : entry([group, key, "name"]));
}

/** @param {string} key */
export const itemLabel = (key) => ownName("items", key) ?? named("item", key);
