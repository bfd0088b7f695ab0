// Puts each problem beside the field, file or word that causes it, under the form's own label for it.

import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { all, button, byId, element, fill, link } from "../dom.js";
import { textsIn } from "../entries.js";
import { baseName } from "../files/held.js";
import { problemItem } from "../problem-item.js";
import { hasSection, look } from "../state.js";
import { say } from "../text.js";
import { putBack, usualOf } from "./fields.js";
import { sourceNamed } from "./sources.js";

const inputOf = (place) => (place.id ? byId("form").querySelector(`[aria-describedby~="${place.id}"]`) : null);
const labelOf = (input) => input.title || (input.ariaLabel ?? input.labels[0].querySelector("span").textContent);

function selectInBox({ line, word }) {
  const box = byId("pasted");
  const lines = box.value.split("\n");
  const text = lines[line - 1] ?? "";
  const lineStart = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
  const at = word ? text.toLowerCase().lastIndexOf(word.toLowerCase()) : -1;
  box.focus();
  if (at < 0) box.setSelectionRange(lineStart, lineStart + text.length);
  else box.setSelectionRange(lineStart + at, lineStart + at + word.length);
  box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
}

/** Each may give a problem a button that only one section of the form knows how to make. */
export const actors = [];

function actionsFor(problem, input) {
  const choose = ({ picks }) => {
    Object.assign(sourceNamed(problem.file) ?? {}, picks);
    if (hasSection("words")) look("words");
    edited();
  };
  const choices = (problem.choices ?? []).map((one) => button({ onclick: () => choose(one), dir: "auto" }, one.label));
  const usual = problem.wording === "empty" && input?.dataset.entry && usualOf(input);
  return [
    problem.file === catalogue.pasted && problem.line && link(say("place.show", problem), () => selectInBox(problem)),
    ...actors.map((act) => act(problem)),
    usual && link(say("use", { value: usual }), () => putBack(input)),
    choices.length > 0 && element("div", { class: "choices" }, choices),
  ];
}

/** The path of the entry that is at fault, or of the one that names the file that is. */
function stepsTo({ code, field, file }) {
  if (file === catalogue.pasted) return ["words"];
  if (code === "fairness") return ["keys"];
  const naming = file && textsIn().find(({ text }) => file === text || file.startsWith(`${text}/`));
  return naming?.path ?? (field ?? "").split(".");
}

/** The list for the problem's file, or else for its field, or else for the nearest field that holds that one. */
function placeFor(problem, places) {
  const ofFile = places.find((place) => problem.file && place.dataset.file === problem.file);
  if (ofFile) return ofFile;
  for (const steps = stepsTo(problem); ; steps.pop()) {
    const place = places.find((one) => one.dataset.problems?.split("|").includes(steps.join(".")));
    if (place) return place;
  }
}

function drawPlace(place, problems) {
  // The first line on fairness is the verdict. The Check page has the figures behind it.
  const here = problems.filter((one, at) => one.code !== "fairness" || problems[at - 1]?.code !== one.code);
  const input = inputOf(place);
  const label = input?.closest(".row") && here.length > 0 && labelOf(input);
  const item = (one) =>
    problemItem(
      { ...one, file: one.file && baseName(one.file) },
      { withFile: !place.dataset.file, label, actions: actionsFor(one, input) },
    );
  const isNew = place.childElementCount === 0;
  fill(place, [here, label], () => here.map(item));
  if (input) input.ariaInvalid = String(here.some((problem) => problem.severity === "error"));
  if (isNew && here.some((problem) => problem.severity !== "note")) reveal(place);
}

function reveal(inside) {
  const fold = inside.closest("details");
  if (fold) fold.open = true;
}

const placesInView = () => all(".problems", byId("form")).filter((place) => !place.closest("#form [hidden]"));

/** For a problem that is shown away from its field. */
export function labelFor(problem) {
  const input = inputOf(placeFor(problem, placesInView()));
  return input && labelOf(input);
}

export function placeProblems(problems) {
  const places = all(".problems", byId("form"));
  const inView = placesInView();
  const placed = new Map(places.map((place) => [place, []]));
  for (const problem of problems) placed.get(placeFor(problem, inView)).push(problem);
  for (const [place, here] of placed) drawPlace(place, here);
}

export function goToFirst(severity) {
  const first = document.querySelector(`#form .problems .${severity}`);
  if (!first) return;
  reveal(first);
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: "center" });
}
