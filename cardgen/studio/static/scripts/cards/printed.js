// What "only what changed" is held against: the last download of the whole game, or of its changes.
//
// That is kept beside the game's steps and not in them, since undo takes no card off the table. Until there is a
// download, the draft's `earlier` stands in for one: the game before its first newer table, or as it was opened.

import { keepFromServer } from "../api.js";
import { byId, setText } from "../dom.js";
import { announce } from "../events.js";
import { draft, state } from "../state.js";
import { say } from "../text.js";

/** @import { OpenGame } from "../keeping/open-games.js" */
/** @import { Draft } from "../keeping/records.js" */
/**
 * @typedef {{ digest?: string, name?: string }} Printing  A download's record and name. Empty for `earlier`.
 * @typedef {{ last: Printing, of: number, follows?: Printing, isDeclined?: boolean }} Printed
 *   `of` is the checksum of the game that `last` holds. If that has only changes, it `follows` another.
 */

export const CHANGES = "_changes";

/** @param {Draft} of */
const sourcesOf = ({ entries, files, written }) => ({ entries, files, written });

/** @param {Draft} of */
function checksum(of) {
  const text = JSON.stringify(sourcesOf(of));
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 65599) + text.charCodeAt(at)) | 0;
  return sum;
}

/**
 * Changes that were just downloaded can be downloaded again, until there are more.
 * @returns {Printing | undefined} Undefined if there is nothing to offer.
 */
export function heldAgainst() {
  const [{ printed }, { earlier }] = [state.open.history.head, draft()];
  if (!printed) return earlier && checksum(earlier) !== checksum(draft()) ? {} : undefined;
  if (printed.isDeclined) return undefined;
  return printed.of === checksum(draft()) ? printed.follows : printed.last;
}

/** @param {Draft} of */
export function keepAsEarlier(of) {
  of.earlier ??= structuredClone(sourcesOf(of));
}

/** Call just before a newer copy of a table comes. */
export function offerChanges() {
  const { printed } = state.open.history.head;
  if (printed) printed.isDeclined = false;
  else keepAsEarlier(draft());
}

export function declineChanges() {
  const { printed } = state.open.history.head;
  if (!printed) delete draft().earlier;
  else {
    printed.isDeclined = true;
    state.open.save();
  }
}

/**
 * Call as a download is asked for, since the game may change or leave the screen while that is made.
 * @type {(game: OpenGame, follows?: Printing) => (digest: string, name: string) => Promise<void>}
 */
export function notePrinting(game, follows) {
  const of = checksum(game.record.draft);
  return async (digest, name) => {
    const { head } = game.history;
    await keepFromServer(digest);
    Object.assign(head, { printed: { last: { digest, name }, of, follows }, digests: [...head.digests, digest] });
    if (!game.isUntouched) game.save();
    announce("draw");
  };
}

export function drawChanges() {
  const against = heldAgainst();
  byId("changes").hidden = !against;
  const name = against?.name;
  setText(byId("about-changes"), name ? say("cards.changes_since", { name }) : say("cards.changes_hint"));
}
