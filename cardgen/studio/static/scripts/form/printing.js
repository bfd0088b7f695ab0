// How to print: the advice, the sizes that work on this paper, and orders for print shops.

import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { button, byId, element, field, fill, icon, select } from "../dom.js";
import { ownOption, setOption } from "../options.js";
import { follow } from "../preview.js";
import { draft, game, hasSection, look, state } from "../state.js";
import { inLanguage, say } from "../text.js";

const sizes = follow("sizes", byId("sizes"), () => !hasSection("cards")); // whose parts each have a field for it

function chosenSizes() {
  const pairs = (ownOption("size") ?? []).map((one) => (one.includes("=") ? one.split("=") : ["", one]));
  return Object.fromEntries(pairs);
}

function sizeField(part, offered, chosen) {
  const choose = (size) => {
    const pairs = Object.entries({ ...chosenSizes(), [part]: size }).filter(([, one]) => one);
    setOption("size", pairs.length ? pairs.map((pair) => pair.filter(Boolean).join("=")) : undefined);
    look(part);
    edited();
  };
  const known = offered.some(({ value }) => value === chosen);
  const all = [...offered, ...(chosen && !known ? [{ value: chosen, size: catalogue.sizes[chosen] ?? chosen }] : [])];
  const choices = all.map(({ value, size }) => [value, say("printing.size", { size })]);
  const control = select([["", say("printing.usual_size")], ...choices], chosen, choose, { "data-key": part });
  return field(inLanguage(game().resizable[part]), control);
}

function drawSizes() {
  const chosen = chosenSizes();
  const offered = sizes() ?? {};
  const parts = Object.keys(game().resizable).filter((part) => chosen[part] || offered[part]?.length);
  fill(byId("sizes"), [parts, offered, chosen], () =>
    parts.map((part) => sizeField(part, offered[part] ?? [], chosen[part] ?? "")),
  );
}

export function drawPrinting() {
  const advice = state.answer.advice ?? [];
  fill(byId("advice"), advice, () => advice.map((line) => element("li", {}, line)));
  byId("projected").checked = draft().projected;
  drawSizes();
  const order = ([shop, name]) =>
    button({ "data-download": `order-${shop}` }, icon("package"), say("printing.order", { shop: name }));
  fill(byId("orders"), null, () => Object.entries(catalogue.shops).map(order));
}

export function startPrinting() {
  byId("projected").addEventListener("change", ({ target }) => {
    draft().projected = target.checked;
    look("grids");
    edited();
  });
}
