// The form's section for cards of one's own: where the rows come from, and the part that is being worked on.

import { edited, inGame, viewed } from "../changes.js";
import { button, byId, checkRadio, chooseFiles, element, fill, icon, radioCard, roundButton } from "../dom.js";
import { entry, own } from "../entries.js";
import { baseName } from "../files/held.js";
import { uploadAll } from "../files/sending.js";
import { bin } from "../form/file-row.js";
import { actors } from "../form/problems.js";
import { drawReading } from "../form/reading.js";
import { tell } from "../notices.js";
import { forThisGame } from "../slow-changes.js";
import { game, hasSection } from "../state.js";
import { say } from "../text.js";
import { startBench } from "./bench.js";
import { drawDesign } from "./design.js";
import { bench, desk, inPart, labels, lookAtPart, workOn } from "./desk.js";
import { drawExtras, startExtras } from "./extras.js";
import {
  addCards,
  addPart,
  freePath,
  isExample,
  ownTable,
  removePart,
  renamePart,
  shownLabel,
  startFrom,
  tableOf,
  write,
  written,
} from "./parts.js";
import { declineChanges, drawChanges, offerChanges } from "./printed.js";
import { renew, takeNewer } from "./taking.js";

const PASTED = "table";

/** @param {string} label */
function partChip(label) {
  const choose = () => {
    workOn(label);
    viewed();
  };
  return radioCard("own-part", label, choose, element("bdi", {}, shownLabel(label)));
}

/** @param {[string, object]} example */
function exampleButton([name, entries]) {
  const onclick = () => {
    startFrom(entries);
    edited();
  };
  return button({ onclick, "data-key": name }, name);
}

async function chooseNewer() {
  const { label } = desk();
  const [file] = await chooseFiles({});
  await forThisGame(async (game) => {
    /** @type {import("../api.js").Problem[]} */
    const problems = [];
    const [sent] = await uploadAll([{ file, path: file.name }], problems);
    const [text, ...lines] = inGame(game, () => {
      if (!sent || !labels().includes(label)) return [];
      offerChanges();
      return takeNewer(sent, [label]);
    });
    return { text, lines, problems, canUndo: Boolean(text) };
  });
}

function drawFile() {
  const { label } = desk();
  const board = entry(inPart("board"));
  const file = tableOf().file ?? board?.file ?? board;
  const isEdited = typeof written(file) === "object";
  const holder = byId("part-file");
  holder.hidden = isExample() && labels().length === 1;
  fill(holder, [label, file, isEdited], () => [
    icon(board ? "map-trifold" : "table"),
    element("bdi", { class: "file-name" }, file ? baseName(file) : shownLabel(label)),
    isEdited && element("span", { class: "hint" }, say("cards.edited")),
    !board && roundButton("arrows-clockwise", say("cards.choose_newer"), chooseNewer),
    bin(shownLabel(label), () => removePart(label)),
  ]);
  byId("table-problems").dataset.file = bench()?.file ?? file ?? "";
  byId("part-problems").dataset.problems = ["icons", ...labels().map((one) => `parts.${one}`)].join("|");
  const source = {
    name: `${label}/${file}`,
    canBeReread: !isEdited,
    picks: () => tableOf(),
    change: () => {
      lookAtPart();
      return ownTable(label);
    },
    pickOf: (/** @type {{ value: string, name: string }} */ { value, name }) =>
      /^[^=]*\p{L}[^=]*$/u.test(name) ? name : value,
  };
  drawReading(byId("part-reading"), source, file && !board ? bench()?.reading : undefined);
}

export function drawCards() {
  const [pasted, box, name] = [written(tableOf().file), byId("pasted-table"), byId("part-name")];
  const text = typeof pasted === "string" ? pasted : "";
  if (box.value !== text) box.value = text;
  const examples = Object.entries(game().examples);
  byId("examples").hidden = !isExample();
  fill(byId("example-choices"), examples, () => examples.map(exampleButton));
  byId("own-parts").hidden = name.parentElement.hidden = labels().length < 2;
  fill(byId("own-parts"), labels(), () => labels().map(partChip));
  checkRadio("own-part", desk().label);
  if (name !== document.activeElement) name.value = shownLabel(desk().label);
  drawChanges();
  drawFile();
  drawDesign();
  drawExtras();
}

/**
 * Rows that are pasted are the part's table, in place of any other.
 * @param {InputEvent & { target: HTMLTextAreaElement }} event
 */
function onPasted({ target, inputType }) {
  const { label } = desk();
  let { file } = tableOf();
  const isTyped = typeof written(file) === "string";
  const isNewer = !isExample() && !own(inPart("board")) && (!isTyped || inputType === "insertFromPaste");
  if (isNewer) offerChanges();
  if (!target.value && isTyped) removePart(label);
  else if (isTyped || isNewer) write(isTyped ? file : renew([label], `${PASTED}.txt`), target.value);
  else {
    file = freePath(PASTED, ".txt");
    write(file, target.value);
    addCards(say("extras.more_cards"), { table: { file } });
  }
  lookAtPart();
  edited(target);
  if (isNewer && !isTyped) tell(say("cards.pasted_over", { name: shownLabel(label) }), { canUndo: true });
}

/**
 * A workbook's other tabs may be more parts of the game.
 * @param {import("../api.js").Problem} problem
 */
function otherTab({ code, choices }) {
  if (code !== "other-list" || !hasSection("cards")) return undefined;
  const list = choices[0].value;
  const onclick = () => {
    addPart(list, { table: { file: tableOf().file, list } });
    edited();
  };
  const isUsed = labels().some((label) => tableOf(label).file === tableOf().file && tableOf(label).list === list);
  return isUsed ? undefined : button({ class: "link", onclick }, say("cards.add_tab"));
}

export function startCards() {
  startBench();
  startExtras();
  actors.push(otherTab);
  byId("pasted-table").addEventListener("input", onPasted);
  byId("part-name").addEventListener("change", (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    renamePart(target.value);
    edited();
  });
  byId("forget-changes").addEventListener("click", () => {
    declineChanges();
    edited();
  });
}
