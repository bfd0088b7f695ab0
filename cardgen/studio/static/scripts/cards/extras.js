// The rest of a game of one's own: more cards, tokens, a board, the rules and the box.

import { edited, inGame } from "../changes.js";
import { all, byId, chooseFiles, fill, fillSelect } from "../dom.js";
import { entry, isMapping, own, setEntry } from "../entries.js";
import { announce } from "../events.js";
import { uploadAll } from "../files/sending.js";
import { bin } from "../form/file-row.js";
import { recall } from "../keeping/blobs.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look } from "../state.js";
import { named, say } from "../text.js";
import { desk, labels } from "./desk.js";
import { addPart, forget, freePath, write, written } from "./parts.js";
import { pictureSuffixes } from "./row-pictures.js";
import { partWithSheet } from "./sheet.js";
import { addBoard } from "./taking.js";

const BOXES = ["tuck", "lidded", "none"];
const COINS = [
  ["1", "20"],
  ["5", "10"],
];

/** @type {Map<string, string>} The texts of uploaded rules, by digest. */
const texts = new Map();

/** @type {(label: string, slots: string[], rows: string[][], more: object) => void} */
function addSheet(label, slots, rows, more) {
  addPart(label, { ...partWithSheet(label, slots, rows), ...more });
  desk().showsSheets = false;
  edited();
}

async function chooseBoard() {
  const [file] = await chooseFiles({ accept: pictureSuffixes().join() });
  await forThisGame(async (game) => {
    /** @type {import("../api.js").Problem[]} */
    const problems = [];
    const sent = await uploadAll([{ file, path: file.name }], problems);
    if (sent.length) inGame(game, () => addBoard(sent));
    return { problems };
  });
}

function addRules() {
  const file = freePath("rules", ".md");
  write(file, say("extras.first_rules"));
  setEntry(["rules"], file);
  look("rules");
  edited();
  byId("rules").focus();
}

function removeRules() {
  const file = own(["rules"]);
  setEntry(["rules"], undefined);
  forget(file);
}

/** @type {Record<string, () => unknown>} */
const ADDERS = {
  cards: () =>
    addSheet(say("extras.more_cards"), ["title", "text", "copies"], [[say("extras.new_card"), "", "1"]], {
      template: "game",
    }),
  tokens: () =>
    addSheet(say("extras.tokens"), ["title", "copies"], structuredClone(COINS), { template: "token", shape: "circle" }),
  board: chooseBoard,
  rules: addRules,
};

/**
 * Undefined until an upload has been read.
 * @param {string} file
 */
function textOf(file) {
  const [typed, digest] = [written(file), draft().files[file]];
  if (typeof typed === "string" || !digest) return String(typed ?? "");
  if (!texts.has(digest)) {
    recall(digest).then(async (/** @type {Blob | undefined} */ blob) => {
      texts.set(digest, (await blob?.text()) ?? "");
      announce("draw");
    });
  }
  return texts.get(digest);
}

function drawRules() {
  const [file, box] = [entry(["rules"]), byId("rules")];
  byId("rules-box").hidden = !file;
  all("[data-add=rules]")[0].hidden = Boolean(file);
  fill(byId("remove-rules"), null, () => [bin(say("extras.rules"), removeRules)]);
  if (!file) return;
  const text = textOf(String(file));
  box.readOnly = text === undefined;
  if (box.value !== (text ?? "")) box.value = text ?? "";
}

/** @returns {Record<string, string>} */
function boxChoice() {
  const box = entry(["box"]);
  return isMapping(box) ? box : box ? { kind: box } : {};
}

/** @type {(key: string, value: string, field?: HTMLElement) => void} */
function changeBox(key, value, field) {
  const chosen = Object.entries({ ...boxChoice(), [key]: value }).filter(([, one]) => one);
  const isShort = chosen.length === 1 && chosen[0][0] === "kind";
  setEntry(["box"], isShort ? chosen[0][1] : chosen.length ? Object.fromEntries(chosen) : undefined);
  look("box-lid");
  edited(field);
}

function drawBox() {
  const hasBoard = labels().some((label) => entry(["parts", label, "board"]));
  const { kind = hasBoard ? "lidded" : "tuck", card_thickness = "", sleeves = "" } = boxChoice();
  const choices = BOXES.map((one) => [one, named("box", one)]);
  fillSelect(byId("box-kind"), choices, kind);
  byId("box-fit").hidden = kind === "none";
  if (byId("card-thickness") !== document.activeElement) byId("card-thickness").value = card_thickness;
  byId("sleeves").checked = ["yes", "true"].includes(sleeves);
}

export function drawExtras() {
  drawRules();
  drawBox();
}

export function startExtras() {
  for (const adder of all("[data-add]")) adder.addEventListener("click", () => ADDERS[adder.dataset.add]());
  const [rules, kind, thickness, sleeves] = ["rules", "box-kind", "card-thickness", "sleeves"].map(byId);
  rules.addEventListener("input", () => {
    write(String(entry(["rules"])), rules.value);
    look("rules");
    edited(rules);
  });
  kind.addEventListener("change", () => changeBox("kind", kind.value));
  thickness.addEventListener("input", () =>
    changeBox("card_thickness", thickness.value.trim().replace(",", "."), thickness),
  );
  sleeves.addEventListener("change", () => changeBox("sleeves", sleeves.checked ? "yes" : ""));
}
