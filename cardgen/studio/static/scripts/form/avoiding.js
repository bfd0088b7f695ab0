// Files whose keys and words the user already has.

import { keepFromServer, problemsOf, sendFile } from "../api.js";
import { inGame } from "../changes.js";
import { byId, chooseFiles, fill } from "../dom.js";
import { endsWith, hold, release } from "../files/held.js";
import { takeOut, uploadAll } from "../files/sending.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look } from "../state.js";
import { fileRow } from "./file-row.js";

/** @import { Problem } from "../api.js" */

/** @param {string} name */
function avoidedRow(name) {
  return fileRow(name, "prohibit", () => {
    draft().avoid = draft().avoid.filter((/** @type {string} */ one) => one !== name);
    release(name);
  });
}

/**
 * The files in a zip that say what was printed.
 * @param {File} zip
 */
async function printedIn(zip) {
  /** @type {{ name: string, digest: string }[]} */
  const inside = (await sendFile("printed-in", zip)).answer;
  for (const { digest } of inside) await keepFromServer(digest);
  return inside;
}

async function choose() {
  /** @type {File[]} */
  const files = await chooseFiles({ multiple: true });
  await forThisGame(async (game) => {
    /** @type {Problem[]} */
    const problems = [];
    const zips = takeOut(files, ({ name }) => endsWith(name, [".zip"]));
    const items = files.map((file) => ({ file, path: file.name }));
    /** @type {{ name: string, digest: string }[]} */
    const sent = await uploadAll(items, problems);
    for (const zip of zips) {
      await printedIn(zip).then(
        (inside) => sent.push(...inside),
        (failure) => problems.push(...problemsOf(failure)),
      );
    }
    inGame(game, () => {
      draft().avoid = [...new Set([...draft().avoid, ...sent.map((one) => hold(one, "avoid"))])];
      if (draft().goal !== "grids") look("keys");
    });
    return { problems };
  });
}

export const drawAvoided = () => fill(byId("avoided"), draft().avoid, () => draft().avoid.map(avoidedRow));
export const startAvoiding = () => byId("avoid").addEventListener("click", choose);
