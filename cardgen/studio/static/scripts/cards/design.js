// How a part's cards look: the template, the column in each of its slots, and their size, backs and colours.

import { askAbout, IN_THE_BACKGROUND } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { all, byId, checkRadio, element, field, fill, radioCard, select, tickBox } from "../dom.js";
import { entry, isMapping, own, setEntry } from "../entries.js";
import { announce } from "../events.js";
import { baseName } from "../files/held.js";
import { asHex, entryInput } from "../form/fields.js";
import { drawPhotos } from "../form/photos.js";
import { draftToSend } from "../options.js";
import { draft, state } from "../state.js";
import { named, say } from "../text.js";
import { bench, desk, inPart, lookAtPart } from "./desk.js";
import { nameOf, pickOf, placesOf, sheet } from "./sheet.js";

/** @import { Sheet } from "./desk.js" */

const PAUSE_MS = 700; // long enough not to hold up the next keystroke
const NONE = "none";
const OWN_SIZE = "60x90";
const SHAPES = ["rectangle", "circle", "hexagon"];
const FIRST_SLOTS = ["title", "text", "back", "picture", "list", "stats", "kind", "cost", "value", "flavour"];
const MOST_KINDS = 20;

let samples = { of: "", subject: "", pictures: /** @type {Record<string, string>} */ ({}) };
let timer = 0;

/** @type {(key: string, value: unknown) => void} */
function change(key, value) {
  setEntry(inPart(key), value);
  lookAtPart();
  edited();
}

/**
 * The pictures are asked for when the page is at rest, and only if the first card may have changed.
 * @param {Sheet} shown
 */
function followSamples(shown) {
  const { parts: _, rules: _rules, box: _box, ...shared } = draft().entries;
  const { template: _template, ...part } = entry(inPart()) ?? {};
  const first = shown.rows.find((cells, at) => cells.some(Boolean) && !bench()?.unused?.includes(at));
  const of = `${state.record.id} ${desk().label}`;
  const subject = JSON.stringify([of, shared, part, shown.headings, first, draft().files, draft().options.ink]);
  clearTimeout(timer);
  if (subject === samples.subject || !state.answer.ok) return;
  const ask = async () => {
    if (byId("stage").ariaBusy === "true") return;
    samples.subject = subject;
    const asking = askAbout("templates", { table: desk().label }, draftToSend(), IN_THE_BACKGROUND);
    const pictures = await asking.catch(() => ({}));
    if (samples.subject !== subject) return;
    samples = { of, subject, pictures };
    announce("draw");
  };
  timer = setTimeout(ask, samples.of === of ? PAUSE_MS : 0);
}

/** @param {string} template */
function templateCard(template) {
  const choose = () => {
    const slots = catalogue.templates[template];
    const kept = Object.entries(own(inPart("fields")) ?? {}).filter(([slot]) => !slots || slots.includes(slot));
    setEntry(inPart("fields"), kept.length ? Object.fromEntries(kept) : undefined);
    change("template", template);
  };
  const picture = element("span", { class: "sample" }, element("img", { alt: "", "data-template": template }));
  return radioCard("template", template, choose, picture, element("b", {}, named("template", baseName(template))));
}

function drawTemplates() {
  const chosen = String(entry(inPart("template")) ?? bench()?.template ?? "");
  const names = [...new Set([...Object.keys(catalogue.templates), chosen])].filter(Boolean);
  fill(byId("templates"), names, () => names.map(templateCard));
  checkRadio("template", chosen);
  const pictures = samples.of === `${state.record.id} ${desk().label}` ? samples.pictures : {};
  for (const image of all("[data-template]")) {
    const src = pictures[image.dataset.template];
    image.hidden = !src;
    if (src && image.src !== src) image.src = src;
  }
}

/** @type {(shown: Sheet, slot: string, filled: number[]) => HTMLElement} */
function slotField(shown, slot, filled) {
  const path = inPart("fields", slot);
  /** @param {number[]} places */
  const fillWith = (places) => {
    const picks = places.map((place) => pickOf(shown, place));
    setEntry(path, picks.length > 1 ? picks : (picks[0] ?? NONE));
    lookAtPart();
    edited();
  };
  const places = placesOf(shown).filter((at) => shown.headings[at] || shown.rows.some((cells) => cells[at]));
  /** @param {number} place */
  const label = (place) =>
    shown.headings[place] ||
    `${nameOf(shown, place)}: ${shown.rows.find((cells) => cells[place])?.[place].slice(0, 24)}`;
  if (catalogue.slots_with_several.includes(slot)) {
    const toggle = () => fillWith(all(":checked", chips).map((box) => Number(box.dataset.key.split(" ")[1])));
    const ticks = places.map((place) => tickBox(label(place), filled.includes(place), toggle, `${slot} ${place}`));
    const chips = element("div", { class: "chips", role: "group", "aria-label": named("slot", slot) }, ticks);
    return element("div", { class: "field several" }, element("span", {}, named("slot", slot)), chips);
  }
  const choices = [["", say("columns.none")], ...places.map((place) => [String(place), label(place)])];
  // A newer copy of the table may lack the column that was chosen.
  const lost = isLost(slot) && [["lost", String(own(path))]];
  /** @param {string} place */
  const choose = (place) => place !== "lost" && fillWith(place ? [Number(place)] : []);
  const control = select([...choices, ...(lost || [])], lost ? "lost" : String(filled[0] ?? ""), choose, {
    "data-key": slot,
  });
  return field(named("slot", slot), control);
}

/** @param {string} slot */
const isLost = (slot) => Boolean(bench()?.lost?.includes(slot));

/** @param {Sheet} shown */
function drawSlots(shown) {
  /** @param {[string, number[]]} slot */
  const rank = ([name]) => {
    const place = FIRST_SLOTS.includes(name) ? FIRST_SLOTS.indexOf(name) : FIRST_SLOTS.length;
    return place + (catalogue.slots_with_several.includes(name) ? 100 : 0);
  };
  const slots = (bench()?.slots ?? []).toSorted((one, other) => rank(one) - rank(other));
  const used = placesOf(shown).map((at) => shown.headings[at] || shown.rows.find((cells) => cells[at])?.[at]);
  fill(byId("slots"), [desk().label, slots, used, bench()?.lost], () =>
    slots.map(([slot, filled]) => slotField(shown, slot, filled)),
  );
}

/** @param {boolean} isFree  A token or a board has no named size. */
function sizeFields(isFree) {
  const typed = field(say("cards.own_size"), entryInput(inPart("size"), { "data-optional": true, dir: "ltr" }));
  if (isFree) return [typed];
  const size = String(entry(inPart("size")) ?? "");
  const isOwn = Boolean(size) && !Object.hasOwn(catalogue.sizes, size);
  const sizes = Object.entries(catalogue.sizes).map(([name, sides]) => [name, say("printing.size", { size: sides })]);
  const choices = [["", say("printing.usual_size")], ...sizes, [OWN_SIZE, say("keys.custom")]];
  /** @param {string} chosen */
  const choose = (chosen) => change("size", chosen || undefined);
  const control = select(choices, isOwn ? OWN_SIZE : size, choose, { "data-key": "size" });
  return [field(say("cards.size"), control), isOwn && typed];
}

function shapeField() {
  const choices = SHAPES.map((shape) => [shape, named("shape", shape)]);
  /** @param {string} shape */
  const choose = (shape) => change("shape", shape === SHAPES[0] ? undefined : shape);
  return field(
    say("cards.shape"),
    select(choices, entry(inPart("shape")) ?? SHAPES[0], choose, { "data-key": "shape" }),
  );
}

function drawSize() {
  const [size, shape] = [String(entry(inPart("size")) ?? ""), entry(inPart("shape"))];
  const [isBoard, isToken] = [Boolean(entry(inPart("board"))), Boolean(shape) || bench()?.template === "token"];
  const holder = byId(isBoard ? "board-size" : "part-size");
  const isTyping = document.activeElement?.matches("input") && holder.contains(document.activeElement);
  const kind = !size || Object.hasOwn(catalogue.sizes, size) ? size : OWN_SIZE;
  byId("board-size").hidden = !isBoard;
  if (isTyping) return;
  fill(holder, [desk().label, isToken, shape, isBoard || isToken || kind], () => [
    sizeFields(isBoard || isToken),
    isToken && shapeField(),
  ]);
  for (const input of all("input", holder)) input.dataset.usual = isBoard ? "400x400" : isToken ? "20x20" : "";
}

function drawBacks() {
  const hasPicture = isMapping(entry(inPart("back")));
  fill(byId("back-words"), [desk().label, hasPicture], () => [
    !hasPicture && field(say("cards.back_words"), entryInput(inPart("back"), { "data-optional": true, dir: "auto" })),
  ]);
  for (const input of all("#back-words input")) input.dataset.usual = state.answer.title ?? "";
  const place = { path: inPart("back", "picture"), part: "", label: say("cards.add_back_picture") };
  drawPhotos(byId("back-picture"), place);
}

function drawKinds() {
  const kinds = bench()?.kinds?.slice(0, MOST_KINDS) ?? [];
  /** @param {[string, string]} kind */
  const well = ([name]) => {
    const label = say("look.colour", { name });
    const input = entryInput(inPart("colours", name), { type: "color", "aria-label": label, "data-spelled-out": true });
    return element("label", { class: "kind swatch" }, input, element("bdi", {}, name));
  };
  fill(byId("kinds"), [desk().label, kinds.map(([name]) => name)], () => kinds.map(well));
  for (const [at, input] of all("#kinds input").entries()) input.dataset.usual = asHex(kinds[at][1]);
}

export function drawDesign() {
  const shown = sheet();
  byId("design").hidden = Boolean(entry(inPart("board"))) || (Boolean(bench()) && !bench()?.file);
  drawSize();
  if (byId("design").hidden) return;
  drawTemplates();
  drawBacks();
  const isTyped = entry(inPart("markup")) === NONE;
  /** @param {boolean} isTicked */
  const toggle = (isTicked) => change("markup", isTicked ? NONE : undefined);
  fill(byId("markup"), isTyped, () => [tickBox(say("cards.as_typed"), isTyped, toggle, "markup", "tick")]);
  if (!shown || !bench()) return;
  drawSlots(shown);
  drawKinds();
  followSamples(shown);
}
