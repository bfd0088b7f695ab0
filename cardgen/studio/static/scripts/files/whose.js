// Asks what photos are for.

import { placesAmongCards } from "../cards/taking.js";
import { inGame } from "../changes.js";
import { button, byId } from "../dom.js";
import { nationLabel, playing, teamLabel, teamsInPlay } from "../form/names.js";
import { hasSection, state } from "../state.js";
import { nameOf } from "../switching.js";
import { say } from "../text.js";
import { CARDS } from "./held.js";
import { thumbnail } from "./small-copies.js";

/** @import { OpenGame } from "../keeping/open-games.js" */
/** @import { Upload } from "./sending.js" */
/**
 * @typedef {{ label: string, path: string[], part: string, isList?: boolean, use?: (photos: Upload[]) => void }} Place
 *   `part` shows the entry at `path`. One that is no single entry has its own way to `use` them.
 */

const MOST_SHOWN = 4;

/** @type {Promise<unknown>} */
let questions = Promise.resolve();

/**
 * @param {number} count
 * @returns {Place[]}
 */
function placesFor(count) {
  const cards = { label: say("photo.cards"), path: CARDS, part: "pictures", isList: true };
  /** @param {string} role */
  const team = (role) => ({ label: teamLabel(role), path: ["roles", role, "pictures"], part: "tiles", isList: true });
  /** @param {string} key */
  const nation = (key) => ({ label: nationLabel(key), path: ["nations", key, "picture"], part: "identities" });
  /** @param {string} key */
  const onTheLid = (key) => ({ label: say(`look.${key}`), path: [key], part: "box-lid" });
  return [
    ...(hasSection("words") ? [cards] : []),
    ...(hasSection("cards") ? placesAmongCards(count) : []),
    ...(hasSection("teams") ? teamsInPlay().map(team) : []),
    ...(hasSection("nations") ? playing().map(nation) : []),
    ...(count === 1 ? ["cover", "logo"].map(onTheLid) : []),
  ];
}

/**
 * @param {OpenGame} game
 * @param {Upload[]} photos
 * @param {string} question
 * @returns {Promise<Place | null | undefined>}
 */
function ask(game, photos, question) {
  const dialog = byId("whose-dialog");
  /** @type {Place | null | undefined} */
  let chosen;
  /** @type {(label: string, place: Place | null) => HTMLElement} */
  const choice = (label, place) => {
    const onclick = () => {
      chosen = place;
      dialog.close();
    };
    return button({ onclick, dir: "auto" }, label);
  };
  const choices = inGame(game, () => placesFor(photos.length)).map((place) => choice(place.label, place));
  const isHidden = game !== state.open;
  byId("whose-heading").textContent = question;
  byId("whose-game").textContent = isHidden ? say("photo.dropped_on", { name: nameOf(game.history.head) }) : "";
  byId("whose-photo").replaceChildren(...photos.slice(0, MOST_SHOWN).map(({ digest }) => thumbnail(digest)));
  byId("whose-choices").replaceChildren(
    ...choices,
    choice(say(photos.length > 1 ? "photo.none" : "photo.nobody"), null),
  );
  dialog.showModal();
  choices[0]?.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen), { once: true }));
}

/**
 * Resolves with null to leave the photos out, or with undefined if the user walks away. One question waits for another.
 * @type {typeof ask}
 */
export function askWhatFor(game, photos, question) {
  const answer = questions.then(() => ask(game, photos, question));
  questions = answer.catch(() => {});
  return answer;
}
