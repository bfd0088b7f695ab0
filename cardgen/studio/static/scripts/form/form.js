// The form as a whole: which game and goal, the sections that they need, and entries that have no field.

import { drawCards, startCards } from "../cards/section.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { all, byId, checkRadio, element, field, fill, icon, radioCard, setText } from "../dom.js";
import { own, setEntry } from "../entries.js";
import { on } from "../events.js";
import { ownFonts, release } from "../files/held.js";
import { draft, game, hasSection, look, state, values } from "../state.js";
import { isSwitching, switchTo } from "../switching.js";
import { inLanguage, named } from "../text.js";
import { startCrop } from "./crop.js";
import { startEmblems } from "./emblems.js";
import { boundTo, drawFields, startFields } from "./fields.js";
import { fileRow } from "./file-row.js";
import { drawKeys, startKeys } from "./keys.js";
import { drawLook, startLook } from "./look.js";
import { drawNations, startNations } from "./nations.js";
import { drawParts, startParts } from "./parts.js";
import { drawItems, drawPrices, startPrices } from "./prices.js";
import { drawPrinting, startPrinting } from "./printing.js";
import { placeProblems } from "./problems.js";
import { allProblems, drawSimulation } from "./simulation.js";
import { drawTeams } from "./teams.js";
import { drawWords, startWords } from "./words.js";

const GOALS = { game: "package", grids: "grid-nine", keys: "key" };
const IN_EVERY_FORM = [
  "cardgen",
  "extends",
  "game",
  "title",
  "language",
  "theme",
  "accent",
  "subtitle",
  "dedication",
  "cover",
  "logo",
  "fonts",
];
const SECTIONS = {
  words: drawWords,
  cards: drawCards,
  teams: drawTeams,
  keys: drawKeys,
  nations: drawNations,
  prices: drawPrices,
  items: drawItems,
  simulation: drawSimulation,
};
// A fold is open from the start if the game has something in it.
const IS_USED = {
  "present-fold": ({ entries }) => entries.subtitle || entries.dedication || entries.cover || entries.logo || entries.accent,
  "teams-fold": ({ entries }) => entries.roles,
  "items-fold": ({ entries }) => entries.items || entries.spaces,
  "class-fold": ({ options }) => options.sets || options.blanks,
  "parts-fold": ({ without }) => without.length,
  "cutting-fold": ({ options }) => options.cutter || options.marks,
  "bundled-fold": ({ lists, files }) => lists.some(({ name }) => !files[name]),
};

function gameCard(name) {
  const picture = icon(catalogue.games[name].icon);
  const words = [element("b", {}, named("game", name)), element("span", {}, named("about", name))];
  return radioCard("game", name, () => switchTo(name), picture, ...words);
}

function goalCard([goal, iconName]) {
  const choose = () => {
    draft().goal = goal;
    look("");
    edited();
  };
  return radioCard("goal", goal, choose, icon(iconName), element("b", {}, named("goal", goal)));
}

function plainSection({ heading, fields }) {
  const input = ({ entry, kind, choices, usual }) => {
    const bound = { ...boundTo(entry.split(".")), "data-usual": usual };
    if (choices.length) return element("select", { ...bound, "data-choices": choices.join("|") });
    return element("input", { ...bound, ...(kind === "number" ? { inputmode: "numeric" } : { dir: "auto" }) });
  };
  const inputs = fields.map((one) => field(inLanguage(one.label), input(one)));
  return element("fieldset", {}, element("legend", {}, inLanguage(heading)), element("div", { class: "row" }, inputs));
}

function fontRow(name) {
  return fileRow(name, "text-aa", () => {
    const others = ownFonts().filter((font) => font !== name);
    setEntry(["fonts"], others.length ? others : undefined);
    release(name);
  });
}

function drawWhatHasNoField() {
  const fonts = ownFonts();
  fill(byId("fonts"), fonts, () => fonts.map(fontRow));
  const shown = [...IN_EVERY_FORM, ...game().form.flatMap(({ edits }) => edits)];
  // An added nation brings a board and a pawn, which go with it rather than by themselves.
  const hasAdded = Object.keys(own(["nations"]) ?? {}).some((key) => key.startsWith("nation-"));
  const isOnlyArranged = Object.keys(own(["board"]) ?? {}).join() === "arrange";
  const withNations = hasAdded ? ["board", "pawns"] : isOnlyArranged ? ["board"] : [];
  const kept = Object.keys(draft().entries).filter((key) => ![...shown, ...withNations].includes(key));
  byId("kept").hidden = !kept.length;
  fill(byId("kept-entries"), kept, () =>
    kept.map((key) => fileRow(key, "code-block", () => setEntry([key], undefined))),
  );
}

function drawChoices() {
  const { goal } = draft();
  fill(byId("games"), null, () => Object.keys(catalogue.games).map(gameCard));
  fill(byId("goals"), null, () => Object.entries(GOALS).map(goalCard));
  if (!isSwitching()) checkRadio("game", state.record.game);
  checkRadio("goal", goal);
  setText(byId("about-goal"), named("about_goal", goal));
  for (const label of all("[data-download=complete] > :last-child")) setText(label, named("download", goal));
  for (const part of all("[data-section], [data-goals]")) {
    const { section, goals = goal } = part.dataset;
    part.hidden = (section && !hasSection(section)) || !goals.split(" ").includes(goal);
  }
}

export function drawForm() {
  drawChoices();
  byId("title").dataset.usual = values().title;
  for (const { name } of game().form) SECTIONS[name]?.();
  fill(byId("plain-sections"), state.record.game, () =>
    game()
      .form.filter(({ heading }) => heading)
      .map(plainSection),
  );
  for (const draw of [drawLook, drawParts, drawPrinting, drawWhatHasNoField, drawFields]) draw();
  placeProblems(allProblems());
}

export function startForm() {
  const starts = [startFields, startWords, startKeys, startNations, startPrices, startParts, startPrinting];
  for (const start of [...starts, startLook, startCrop, startEmblems, startCards]) start();
  on("replaced", () => {
    for (const [id, isUsed] of Object.entries(IS_USED)) byId(id).open ||= Boolean(isUsed(draft()));
  });
}
