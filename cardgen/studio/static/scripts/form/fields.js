// Ties inputs to the state: data-entry names a deck entry such as prices.key, and data-option an option.
//
// A field shows what will be printed. Emptied, it is an error, so that nothing prints that the form does not show.
// One marked data-optional, and every option, is empty until it is typed in, with what is usual as its placeholder.
// Set back to what is usual, a field has no entry, so that the game is as it was; unless it is data-spelled-out.

import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { all, byId, element, fillSelect } from "../dom.js";
import { inherited, own, setEntry } from "../entries.js";
import { announce, on } from "../events.js";
import { ownOption, setOption, usualOption } from "../options.js";
import { look } from "../state.js";
import { named } from "../text.js";

const BOUND = "[data-entry], [data-option]";
const NOT_OFFERED = ["screen"]; // ready grids have a box to tick for it

const pathOf = (input) => (input.dataset.path ? JSON.parse(input.dataset.path) : input.dataset.entry.split("."));
const asText = (value) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));
const isOptional = (input) => input.matches("[data-optional], [data-option]");

/** For an entry whose keys come from a deck, and so may hold dots. */
export const boundTo = (path) => ({ "data-entry": path.join("."), "data-path": JSON.stringify(path) });
export const entryInput = (path, attributes) => element("input", { ...boundTo(path), ...attributes });

/** A deck may give a colour by its name, or in three digits, which a colour input cannot hold. */
export function asHex(colour) {
  const hex =
    catalogue.colours[String(colour).toLowerCase()] ?? String(colour).replace(/^#?(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
  return /^#?[0-9a-f]{6}$/i.test(hex) ? hex.replace(/^#?/, "#") : "#ffffff";
}

/** What the field would hold if the user had left it alone. A section may say so in data-usual. */
export function usualOf(input) {
  return asText(
    input.dataset.option ? usualOption(input.dataset.option) : (inherited(pathOf(input)) ?? input.dataset.usual),
  );
}

function write(input, value) {
  if (input.dataset.option) setOption(input.dataset.option, value);
  else setEntry(pathOf(input), value);
  const part = input.closest("[data-look]")?.dataset.look;
  if (part) look(part);
  edited(input.tagName === "SELECT" || input.type === "checkbox" ? undefined : input);
}

export const putBack = (input) => write(input, undefined);

function isAsUsual(input, typed) {
  if (isOptional(input) || input.matches("[data-spelled-out]")) return false;
  return typed === (input.type === "color" ? asHex(usualOf(input)) : usualOf(input));
}

function read(input) {
  const typed = input.type === "checkbox" ? (input.checked ? "True" : "") : input.value.trim();
  if (!typed) write(input, isOptional(input) ? undefined : "");
  else if (isAsUsual(input, typed)) putBack(input);
  else if ("lines" in input.dataset) write(input, typed.split(/\s*\n\s*/));
  else write(input, "list" in input.dataset ? typed.split(/[\s,+]+/).filter(Boolean) : typed);
}

function drawSelect(select, value) {
  const name = select.dataset.option ?? select.dataset.entry;
  const known = select.dataset.choices?.split("|") ?? catalogue.choices[name === "language" ? "lang" : name];
  const offered = known.filter((one) => !NOT_OFFERED.includes(one));
  const none = "optional" in select.dataset ? [""] : [];
  const chosen = value || [...none, ...offered][0];
  const choices = [...new Set([...none, ...offered, chosen])].map((choice) => [choice, named(name, choice || "none")]);
  fillSelect(select, choices, chosen);
}

function draw(input, isForced) {
  const given = input.dataset.option ? ownOption(input.dataset.option) : own(pathOf(input));
  const usual = usualOf(input);
  if (input.tagName === "SELECT") return drawSelect(input, asText(given ?? usual));
  if (input.type === "checkbox") input.checked = Boolean(given);
  else if (input.type === "color") input.value = asHex(given ?? usual);
  else {
    if (isOptional(input) && !("lines" in input.dataset)) input.placeholder = usual;
    const text = "lines" in input.dataset && Array.isArray(given) ? given.join("\n") : given;
    // What is being typed is left alone, even while it is empty or half done.
    if (isForced || input !== document.activeElement) input.value = asText(text ?? (isOptional(input) ? "" : usual));
  }
}

let described = 0;

/** Gives an input a list for its problems, under the row that it stands in. */
function addPlaceForProblems(input) {
  const id = `problems-${described++}`;
  const name = input.dataset.problemsOf ?? input.dataset.option ?? input.dataset.entry;
  const place = element("ul", { class: "problems", id, "data-problems": name });
  const row = input.closest(".row");
  if (row) row.append(place);
  else input.closest("label").after(place);
  input.setAttribute("aria-describedby", id);
}

export function drawFields(isForced = false) {
  for (const input of all(BOUND, byId("form"))) {
    if (!input.hasAttribute("aria-describedby")) addPlaceForProblems(input);
    draw(input, isForced);
  }
}

export function startFields() {
  const form = byId("form");
  form.addEventListener("input", ({ target }) => target.matches(BOUND) && read(target));
  form.addEventListener("focusout", ({ target }) => target.matches(BOUND) && setTimeout(announce, 0, "draw"));
  form.addEventListener("submit", (event) => event.preventDefault());
  on("replaced", () => drawFields(true));
}
