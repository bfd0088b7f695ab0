// Changes that wait for a file, the server or an answer. They belong to the game that they began on.

import { cannotSave } from "./keeping/database.js";
import { tell } from "./notices.js";
import { state } from "./state.js";
import { nameOf, reopen } from "./switching.js";
import { say } from "./text.js";

/** @import { OpenGame } from "./keeping/open-games.js" */
/** @import { Notice } from "./notices.js" */

let underWay = 0;

/**
 * Keeps a game open while `work` runs. After any pause, `work` reads and changes it only through `inGame`.
 * What it returns is told to the user, with the game's name if that has changed out of sight.
 * @param {(game: OpenGame) => Promise<(Notice & { text?: string }) | undefined>} work
 */
export async function forThisGame(work, game = state.open) {
  const { revision } = game.hold().history.head;
  underWay++;
  try {
    const { text = "", ...notice } = (await work(game)) ?? {};
    const { head } = game.history;
    if (game !== state.open && head.revision !== revision) {
      const said = say("games.changed_unseen", { name: nameOf(head) });
      const lines = [text, ...(notice.lines ?? [])].filter(Boolean);
      tell(said, { lines, problems: notice.problems, action: [say("games.open"), () => reopen(head.id)] });
    } else if (text || notice.lines?.length || notice.problems?.length) tell(text, notice);
  } finally {
    underWay--;
    game.letGo();
  }
}

/** The browser then asks before it closes the tab. */
export function guardUnsavedWork() {
  addEventListener("beforeunload", (event) => (underWay > 0 || cannotSave()) && event.preventDefault());
}
