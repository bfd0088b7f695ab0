// Shows an answer from the server: the parts of the game, and one sheet's front beside its back.

import { all, button, byId, element, fill, setText } from "./dom.js";
import { goToFirstError } from "./problems.js";
import { draft, edited, state } from "./state.js";
import { named, say } from "./text.js";

const thumbnails = {}; // by game, then by part
let shownGame;
let sheetsInPart = 1;

function turnTo(part, sheet) {
  Object.assign(draft(), { part, sheet, line: 0 });
  edited();
}

function partTile({ name, label }) {
  return element(
    "label",
    { class: "part" },
    element("input", { type: "radio", name: "part", value: name, class: "cover", onclick: () => turnTo(name, 1) }),
    element("span", { class: "thumbnail" }, element("img", { alt: "", "data-part": name, hidden: true })),
    element("b", {}, label),
    element("span", { class: "count" }),
  );
}

function drawParts({ parts, shown }) {
  fill(byId("parts"), [state.game, parts.map((part) => part.name)], () => parts.map(partTile));
  all(".part").forEach((tile, index) => {
    tile.querySelector("input").checked = parts[index].name === shown.part;
    setText(tile.querySelector(".count"), say("preview.sheets", { count: parts[index].sheets }));
  });
}

function enlarge({ currentTarget }) {
  const { src, alt } = currentTarget.querySelector("img");
  Object.assign(byId("zoom").querySelector("img"), { src, alt });
  byId("zoom").showModal();
}

function drawSheet({ parts, shown }) {
  const part = parts.find((one) => one.name === shown.part);
  const sides = shown.pages.map((_, index) => say(index ? "preview.back" : "preview.front"));
  const figure = (side) =>
    element(
      "figure",
      {},
      button({ title: say("preview.enlarge"), onclick: enlarge }, element("img")),
      element("figcaption", {}, side),
    );
  const number = say("preview.sheet", { sheet: shown.sheet, sheets: part.sheets });
  fill(byId("pages"), sides, () => sides.map(figure));
  all("#pages img").forEach((image, index) => {
    const { picture, words } = shown.pages[index];
    image.src = picture;
    image.alt = [part.label, number, sides[index], words.join(", ")].filter(Boolean).join(". ");
  });
  sheetsInPart = part.sheets;
  // Not `disabled`, which would drop the focus at the last sheet.
  byId("previous").ariaDisabled = String(shown.sheet === 1);
  byId("next").ariaDisabled = String(shown.sheet === part.sheets);
  setText(byId("sheet-number"), number);
  setText(byId("stock"), `${say("preview.pieces", { count: part.pieces })} · ${part.stock}`);
  setText(byId("download-part"), say("download.part"));
}

function drawSummary({ ok, sheets, problems }) {
  const count = problems.filter((problem) => problem.severity === "error").length;
  fill(byId("summary"), [count, sheets], () => [
    ok
      ? say("preview.ready", { sheets: say("preview.sheets", { count: sheets }) })
      : button({ class: "link", onclick: goToFirstError }, say("preview.faults", { count })),
  ]);
}

/** A draft with errors may bring no pictures. The last ones then stay, dimmed, if they are of the same game. */
export function drawStage(answer) {
  const stage = byId("stage");
  stage.classList.toggle("stale", !answer.shown);
  stage.classList.toggle("faulty", !answer.ok);
  drawSummary(answer);
  if (answer.shown) {
    shownGame = state.game;
    drawParts(answer);
    drawThumbnails();
    drawSheet(answer);
    fill(byId("advice"), answer.advice, () => answer.advice.map((line) => element("li", {}, line)));
  }
  const hasPictures = shownGame === state.game;
  for (const id of ["parts", "pages", "pager", "advice"]) byId(id).hidden = !hasPictures;
  if (answer.shown || !hasPictures) setText(byId("game-title"), answer.title ?? named("game", state.game));
}

export function drawThumbnails(pictures = thumbnails[state.game] ?? {}) {
  thumbnails[state.game] = pictures;
  for (const image of all("[data-part]")) {
    if (pictures[image.dataset.part]) Object.assign(image, { src: pictures[image.dataset.part], hidden: false });
  }
}

export function startStage() {
  const step = (by) => turnTo(draft().part, Math.max(1, Math.min(sheetsInPart, draft().sheet + by)));
  byId("previous").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("zoom").addEventListener("click", () => byId("zoom").close());
}
