// Shows an answer from the server: the parts of the game, and one sheet's front beside its back.

import { viewed } from "./changes.js";
import { all, button, byId, checkRadio, element, fill, link, radioCard, setText } from "./dom.js";
import { goToFirst } from "./form/problems.js";
import { draft, state } from "./state.js";
import { named, say } from "./text.js";

let shownGame;
let sheetsInPart = 1;

function turnTo(part, sheet) {
  state.view = { part, sheet, line: 0 };
  viewed();
}

function partTile({ name, label }) {
  const thumbnail = element(
    "span",
    { class: "thumbnail" },
    element("img", { alt: "", "data-part": name, hidden: true }),
  );
  const count = element("span", { class: "count" });
  return radioCard("part", name, () => turnTo(name, 1), thumbnail, element("b", {}, label), count);
}

/** Pages for a screen are not sheets. */
const unitOf = (part) => (draft().goal === "grids" && draft().projected && part.name === "grids" ? "page" : "sheet");

function drawParts({ parts, shown }) {
  fill(byId("parts"), [state.record.id, parts.map((part) => part.name)], () => parts.map(partTile));
  checkRadio("part", shown.part);
  all(".part .count").forEach((count, index) => {
    setText(count, say(`preview.${unitOf(parts[index])}s`, { count: parts[index].sheets }));
  });
}

export function enlarge({ currentTarget }) {
  const { src, alt } = currentTarget.querySelector("img");
  Object.assign(byId("zoom").querySelector("img"), { src, alt });
  byId("zoom").showModal();
}

function figure(caption) {
  const picture = button({ title: say("preview.enlarge"), onclick: enlarge }, element("img"));
  return element("figure", {}, picture, element("figcaption", {}, caption));
}

function drawSheet({ parts, shown }) {
  const part = parts.find((one) => one.name === shown.part);
  const pictures = shown.pages.map((page, index) => ({ ...page, side: say(index ? "preview.back" : "preview.front") }));
  if (shown.joined) pictures.push({ picture: shown.joined, words: [], side: say("preview.joined") });
  const sides = pictures.map(({ side }) => side);
  const number = say(`preview.${unitOf(part)}`, { number: shown.sheet, total: part.sheets });
  fill(byId("pages"), sides, () => sides.map(figure));
  all("#pages img").forEach((image, index) => {
    const { picture, words, side } = pictures[index];
    image.src = picture;
    image.alt = [part.label, number, side, words.join(", ")].filter(Boolean).join(". ");
  });
  sheetsInPart = part.sheets;
  // Not `disabled`, which would drop the focus at the last sheet.
  byId("previous").ariaDisabled = String(shown.sheet === 1);
  byId("next").ariaDisabled = String(shown.sheet === part.sheets);
  setText(byId("sheet-number"), number);
  const stock = unitOf(part) === "sheet" && part.stock;
  setText(byId("stock"), [say("preview.pieces", { count: part.pieces }), stock].filter(Boolean).join(" · "));
  byId("download-part").hidden = parts.length === 1;
  const lead = parts.length > 1 && element("b", {}, say("preview.part_alone"));
  const steps = shown.advice.map((line) => element("li", {}, line));
  fill(byId("part-advice"), [shown.advice, !lead], () => (stock ? [lead, element("ul", { class: "lines" }, steps)] : []));
}

export function drawSummary(problems) {
  const { sheets, ok } = state.answer;
  if (ok === undefined) return;
  const countOf = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [countOf("error"), countOf("warning")];
  fill(byId("summary"), [errors, warnings, sheets], () => {
    if (errors) return [link(say("preview.faults", { count: errors }), () => goToFirst("error"))];
    const total = say("preview.sheets", { count: sheets });
    if (!warnings) return [say("preview.ready", { sheets: total })];
    return [link(say("preview.doubts", { count: warnings }), () => goToFirst("warning")), ` · ${total}`];
  });
}

/** A draft with errors may bring no pictures. The last ones then stay, dimmed, if they are of the same game. */
export function drawStage() {
  const { answer, record } = state;
  byId("stage").classList.toggle("stale", !answer.shown);
  byId("stage").classList.toggle("faulty", !answer.ok);
  if (answer.shown) {
    shownGame = record.id;
    drawParts(answer);
    drawSheet(answer);
  }
  const hasPictures = shownGame === record.id;
  for (const id of ["parts", "pages", "pager", "part-advice"]) byId(id).hidden = !hasPictures;
  if (answer.shown || !hasPictures) setText(byId("game-title"), answer.title ?? named("game", record.game));
}

export function drawThumbnails(pictures) {
  for (const image of all("[data-part]")) {
    const src = pictures?.[image.dataset.part];
    if (src && image.src !== src) Object.assign(image, { src, hidden: false });
  }
}

export function startStage() {
  const step = (by) => turnTo(state.view.part, Math.max(1, Math.min(sheetsInPart, state.view.sheet + by)));
  byId("previous").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("zoom").addEventListener("click", () => byId("zoom").close());
}
