// What teams, nations and items are called: as the game prints them, whatever they began as.

import { entry, inherited, keysAt } from "../entries.js";
import { values } from "../state.js";
import { named } from "../text.js";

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
  return String(entry(["roles", role, "name"]) || (isAsItBegan ? named("role", role) : usualTeamName(role)));
}

export const nationKeys = () => keysAt(["nations"]);

/** @returns {string[]} */
export const playing = () => entry(["playing"]) ?? nationKeys();

/** @param {string} key */
export const isAddedNation = (key) => !inherited(["nations", key]);

/** @param {string} key */
export const nationLabel = (key) => String(entry(["nations", key, "name"]) || (values().names[key] ?? key));

/**
 * @param {"items" | "spaces"} group
 * @param {string} key
 * @returns {string | undefined}
 */
export function ownName(group, key) {
  const given = entry([group, key]);
  return (typeof given === "string" ? given : entry([group, key, "name"])) || undefined;
}

/** @param {string} key */
export const itemLabel = (key) => ownName("items", key) ?? named("item", key);
