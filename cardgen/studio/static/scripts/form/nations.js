// The nations: who plays, each one's colour, emblem, name and photo, and the board that follows from them.

import { askAbout, problemsOf } from "../api.js";
import { edited, inGame } from "../changes.js";
import { all, byId, element, fill, relabel, roundButton } from "../dom.js";
import { entry, inherited, own, setEntry } from "../entries.js";
import { picturesAt, release } from "../files/held.js";
import { draftToSend } from "../options.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look, state } from "../state.js";
import { say } from "../text.js";
import { drawEmblem, emblemButton } from "./emblems.js";
import { entryInput } from "./fields.js";
import {
  isAddedNation,
  labelNameField,
  nationKeys,
  nationLabel,
  playing,
  usualNationName,
  wasAddedHere,
} from "./names.js";
import { drawPhotos } from "./photos.js";

/** @import { Notice } from "../notices.js" */

const PART = "identities";
const ARRANGE = ["board", "arrange"];
const FOLLOWS_THE_NATIONS = ["board", "pawns"];

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const whoPlays = () => [nationKeys(), nationKeys().filter((key) => playing().includes(key))];

/**
 * Other nations bring another board and other pawns. Once the nations are as they were, so are those.
 * @param {() => void} change
 */
function changeNations(change) {
  const entries = structuredClone(FOLLOWS_THE_NATIONS.map((key) => own([key]) ?? null));
  // A game from a zip does not know what it was before. Where its nations were added here, it was the standard one.
  const standard = Object.keys(inherited(["nations"]) ?? {});
  const isFromTheStandard = standard.length > 0 && nationKeys().some(wasAddedHere);
  draft().before_nations ??= isFromTheStandard
    ? { nations: [standard, standard], entries: [], isGuess: true }
    : { nations: whoPlays(), entries };
  change();
  const before = draft().before_nations;
  if (!isSame(before.nations, whoPlays())) return;
  delete draft().before_nations;
  if (before.isGuess && own(["board", "alley"])) return;
  for (const [index, key] of FOLLOWS_THE_NATIONS.entries()) setEntry([key], before.entries[index] ?? undefined);
}

/**
 * @param {string} key
 * @param {boolean} isPlaying
 */
function setPlaying(key, isPlaying) {
  changeNations(() => {
    const chosen = nationKeys().filter((one) => (one === key ? isPlaying : playing().includes(one)));
    setEntry(["playing"], chosen.length === nationKeys().length && !inherited(["playing"]) ? undefined : chosen);
    if (!entry(ARRANGE)) setEntry(ARRANGE, "fair");
  });
  edited();
}

/** @param {boolean} isFair */
function setFair(isFair) {
  const before = draft().before_nations;
  const isUsual = !isFair && !before && inherited(ARRANGE) !== "fair";
  setEntry(ARRANGE, isUsual ? undefined : isFair ? "fair" : "as written");
  look("board");
  edited();
}

/**
 * The game says what else comes and goes with a nation, such as its spaces on the board.
 * @param {string} action
 * @param {string} subject
 * @param {() => Notice & { text?: string }} finish
 */
function askToChange(action, subject, finish) {
  return forThisGame(async (game) => {
    /** @type {{ path: string[], value: unknown }[]} */
    let changes;
    try {
      changes = await askAbout("changes", { action, subject }, draftToSend());
    } catch (failure) {
      return { problems: problemsOf(failure) };
    }
    return inGame(game, () => {
      changeNations(() => {
        for (const { path, value } of changes)
          setEntry(path, value === null || isSame(value, inherited(path)) ? undefined : value);
        if (isSame(own(["playing"]), nationKeys()) && !inherited(["playing"])) setEntry(["playing"], undefined);
      });
      return finish();
    });
  });
}

/** @param {string} key */
function remove(key) {
  const name = nationLabel(key);
  const files = [own(["nations", key, "emblem"]), ...picturesAt(["nations", key, "picture"]).map(({ file }) => file)];
  askToChange("remove-nation", key, () => {
    files.filter(Boolean).forEach(release);
    return { text: say("removed", { name }), canUndo: true };
  });
}

/** @param {string} key */
function nationRow(key) {
  /** @param {string} last */
  const path = (last) => ["nations", key, last];
  const tick = element("input", { type: "checkbox", onchange: () => setPlaying(key, tick.checked) });
  return element(
    "li",
    { class: "row member nation", "data-nation": key },
    tick,
    element("span", { class: "swatch" }, entryInput(path("colour"), { type: "color" })),
    emblemButton(path("emblem"), PART),
    entryInput(path("name"), { dir: "auto", "data-spelled-out": wasAddedHere(key) }),
    element("ul", { class: "photos" }),
    isAddedNation(key) && roundButton("trash", "", () => remove(key)),
    element("ul", { class: "problems", "data-problems": `nations.${key}` }),
  );
}

/** @param {HTMLElement} row */
function drawNation(row) {
  const key = String(row.dataset.nation);
  const [tick, colour, name] = all("input", row);
  /** @param {string} what */
  const label = (what) => say(`look.${what}`, { name: nationLabel(key) });
  tick.checked = playing().includes(key);
  name.dataset.usual = usualNationName(key);
  labelNameField(name, nationLabel(key));
  relabel(tick, label("playing"));
  relabel(colour, label("colour"));
  for (const bin of all(".round", row)) relabel(bin, say("remove", { name: nationLabel(key) }));
  drawEmblem(row, entry(["nations", key, "emblem"]), label("emblem"));
  drawPhotos(row.querySelector(".photos"), { path: ["nations", key, "picture"], part: PART, label: label("photo") });
}

export function drawNations() {
  const rows = nationKeys().map((key) => [key, isAddedNation(key)]);
  fill(byId("nations"), rows, () => nationKeys().map(nationRow));
  all(".nation").forEach(drawNation);
  byId("fair-board").checked = entry(ARRANGE) === "fair";
}

export function startNations() {
  byId("fair-board").addEventListener("change", () => setFair(byId("fair-board").checked));
  byId("add-nation").addEventListener("click", async () => {
    const [game, count] = [state.open, nationKeys().length];
    await askToChange("add-nation", say("nations.numbered", { number: count + 1 }), () => {
      look(PART);
      return {};
    });
    if (game === state.open) all(".nation > input[dir]")[count]?.select();
  });
}
