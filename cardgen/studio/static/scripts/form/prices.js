// Prices and their currency, and the names and pictures of items and spaces.

import { edited } from "../changes.js";
import { all, byId, element, field, fill, fillSelect, setText } from "../dom.js";
import { entry, setEntry } from "../entries.js";
import { on } from "../events.js";
import { game, look, values } from "../state.js";
import { named, say } from "../text.js";
import { drawEmblem, emblemButton } from "./emblems.js";
import { entryInput } from "./fields.js";
import { itemLabel, labelNameField, ownName } from "./names.js";

const WRITTEN = ["money", "written"];
const AMOUNT = "N";
const LONE_AMOUNT = /(?<![A-Za-z])N(?![A-Za-z])/;
const EXAMPLE = "20";

function priceRow(group) {
  const price = (item) => field("", entryInput([group, item], { inputmode: "numeric" }), "small");
  return element(
    "div",
    { role: "group", "aria-labelledby": `${group}-label` },
    element("p", { class: "label", id: `${group}-label` }, say(`prices.${group}`)),
    element("div", { class: "row prices" }, Object.keys(game().values.entries[group]).map(price)),
  );
}

/** What stands before the number and after it. As in the core, that is the N that stands alone, or else the first. */
function aroundTheAmount(text) {
  const at = LONE_AMOUNT.test(text) ? text.search(LONE_AMOUNT) : text.indexOf(AMOUNT);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

function written(currency, side) {
  if (side === "after" || LONE_AMOUNT.test(currency)) return `${AMOUNT} ${currency}`.trim();
  return /\p{L}$/u.test(currency) ? `${currency} ${AMOUNT}` : currency + AMOUNT;
}

function drawCurrency(isForced) {
  const now = String(entry(WRITTEN) ?? values().written ?? `$${AMOUNT}`);
  const currency = aroundTheAmount(now).join("").trim();
  if (isForced || byId("currency") !== document.activeElement) byId("currency").value = currency;
  const side = !currency ? byId("currency-side").value || "before" : aroundTheAmount(now)[0] ? "before" : "after";
  const sides = LONE_AMOUNT.test(currency) ? ["after"] : ["before", "after"];
  const example = (one) => [one, aroundTheAmount(one === side ? now : written(currency, one)).join(EXAMPLE)];
  fillSelect(byId("currency-side"), sides.map(example), side);
}

export function drawPrices() {
  fill(byId("prices"), null, () => ["prices", "confiscation"].map(priceRow));
  for (const input of all("#prices input")) {
    const [group, item] = JSON.parse(input.dataset.path);
    setText(input.previousElementSibling, itemLabel(item));
    input.ariaLabel = `${say(`prices.${group}`)}: ${itemLabel(item)}`;
  }
  drawCurrency(false);
}

const firstName = (group, key) => (group === "items" ? named("item", key) : values().spaces[key]);

function nameRow(group, key) {
  return element(
    "li",
    { class: "row member", "data-group": group, "data-named": key },
    key in values().icons && emblemButton([group, key, "icon"], "board"),
    entryInput([group, key, "name"], { dir: "auto" }),
    element("ul", { class: "problems", "data-problems": `${group}.${key}` }),
  );
}

export function drawItems() {
  for (const group of ["items", "spaces"]) {
    const keys = Object.keys(values()[group]);
    fill(byId(group), keys, () => keys.map((key) => nameRow(group, key)));
  }
  for (const row of all("[data-named]")) {
    const { group, named: key } = row.dataset;
    const [input, name] = [row.querySelector("input"), ownName(group, key) ?? firstName(group, key)];
    input.dataset.usual = values()[group][key];
    labelNameField(input, name);
    const label = say("look.emblem", { name });
    if (key in values().icons) drawEmblem(row, entry([group, key, "icon"]) ?? values().icons[key], label);
  }
}

export function startPrices() {
  on("replaced", () => drawCurrency(true));
  byId("currency-row").addEventListener("input", ({ target }) => {
    setEntry(WRITTEN, written(byId("currency").value.trim(), byId("currency-side").value));
    look("money");
    edited(target);
  });
}
