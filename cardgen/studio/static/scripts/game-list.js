// The list of games, with their earlier versions and those that were deleted; and undo and redo.

import { catalogue } from "./catalogue.js";
import { canRedo, canUndo, redo, undo } from "./changes.js";
import { button, byId, element, link, roundButton } from "./dom.js";
import { state } from "./state.js";
import * as games from "./switching.js";
import { named, say } from "./text.js";

/** @typedef {Awaited<ReturnType<typeof games.listGames>>[number]} Listed */

/** @param {number} time */
const when = (time) =>
  new Date(time).toLocaleString(catalogue.language, {
    dateStyle: "medium",
    timeStyle: "short",
    numberingSystem: "latn",
  });

/** @param {() => unknown} act */
const leavingTheList = (act) => () => {
  byId("games-dialog").close();
  location.hash = "make";
  act();
};

/** @param {Listed} listed */
function earlierVersions(listed) {
  const rows = listed.earlier.map(({ time, title }, number) => {
    const label = `${games.nameOf({ game: listed.game, title })} · ${when(time)}`;
    const open = leavingTheList(() => games.openCopy(listed, number));
    const opener = link(say("games.open_copy"), open, { "aria-label": `${say("games.open_copy")}: ${label}` });
    return element("li", {}, element("bdi", {}, label), opener);
  });
  return element("details", {}, element("summary", {}, say("games.earlier")), element("ul", {}, rows.reverse()));
}

/** @param {Listed} listed */
function gameRow(listed) {
  const { id, isElsewhere } = listed;
  const name = games.nameOf(listed);
  const about = [named("game", listed.game), when(listed.edited), isElsewhere && say("games.elsewhere")];
  const naming = element("input", {
    value: listed.name,
    placeholder: games.nameOf({ ...listed, name: "" }),
    "aria-label": say("games.name", { name }),
    dir: "auto",
    maxlength: 80,
    readonly: isElsewhere,
    onchange: () => games.rename(id, naming.value.trim()),
  });
  const open = leavingTheList(() => (isElsewhere ? games.openCopy(listed) : games.reopen(id)));
  const remove = leavingTheList(() => games.remove(id));
  const label = isElsewhere ? `${say("games.open_copy")}: ${name}` : say("games.open_one", { name });
  return element(
    "li",
    { "aria-current": id === state.record.id && "true" },
    element("div", { class: "field" }, naming, element("p", { class: "hint" }, about.filter(Boolean).join(" · "))),
    button({ onclick: open, "aria-label": label }, say(isElsewhere ? "games.open_copy" : "games.open")),
    !isElsewhere && roundButton("trash", say("games.delete", { name }), remove),
    listed.earlier.length > 0 && earlierVersions(listed),
  );
}

/** @param {Listed} listed */
function deletedRow(listed) {
  const name = games.nameOf(listed);
  const restore = leavingTheList(() => games.reopen(listed.id));
  const erase = async () => {
    if (!confirm(say("games.erase_sure", { name }))) return;
    await games.removeForGood(listed.id);
    await showList();
    byId("new-game").focus();
  };
  return element(
    "li",
    {},
    element("bdi", {}, `${name} · ${when(listed.edited)}`),
    link(say("games.restore"), restore, { "aria-label": `${say("games.restore")}: ${name}` }),
    link(say("games.erase"), erase, { "aria-label": `${say("games.erase")}: ${name}` }),
  );
}

async function showList() {
  const listed = await games.listGames();
  const [kept, deleted] = [listed.filter((one) => !one.deleted), listed.filter((one) => one.deleted)];
  byId("game-list").replaceChildren(...kept.map(gameRow));
  byId("no-games").hidden = kept.length > 0;
  byId("deleted-games").replaceChildren(...deleted.map(deletedRow));
  byId("about-deleted").textContent = say("games.bin_hint", { days: games.DAYS_IN_THE_BIN });
  byId("deleted-fold").hidden = !deleted.length;
  byId("games-dialog").showModal();
}

export function drawHistory() {
  byId("undo").ariaDisabled = String(!canUndo());
  byId("redo").ariaDisabled = String(!canRedo());
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  // By the key's place too, for keyboards whose letters are not Latin.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
  if (document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!byId("make-view").hidden) (letter === "y" || event.shiftKey ? redo : undo)();
}

export function startGameList() {
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  addEventListener("keydown", onShortcut);
  byId("my-games").addEventListener("click", showList);
  byId("new-game").addEventListener("click", leavingTheList(games.startAfresh));
}
