// One problem, as a line of a list.

import { catalogue } from "./catalogue.js";
import { element, icon } from "./dom.js";
import { isolated, say } from "./text.js";

const ICONS = { error: "x-circle", warning: "warning", note: "info" };

/** Some messages about a table begin by naming their row. */
function placeIn({ line, sheet_row, names_its_row }) {
  if (!line || names_its_row) return "";
  return sheet_row ? say("grid.at_row", { row: sheet_row }) : say("place.line", { line });
}

/** `label` is what the form calls the field at fault. */
export function problemItem(problem, { withFile = true, label, actions = [] } = {}) {
  const isInFile = problem.file !== catalogue.pasted;
  const place = [
    label,
    withFile && isInFile && problem.file,
    isInFile && placeIn(problem),
    problem.page && say("place.page", problem),
  ].filter(Boolean);
  return element(
    "li",
    { class: problem.severity },
    icon(ICONS[problem.severity]),
    element(
      "div",
      {},
      element("span", { class: "unseen" }, `${say(`severity.${problem.severity}`)}: `),
      place.length > 0 && element("b", {}, place.map(isolated).join(", "), ": "),
      element("bdi", {}, problem.message),
      " ",
      actions,
    ),
  );
}

/** @type {(problems: object[], optionsOf?: (problem: any) => object) => HTMLElement} */
export const problemList = (problems, optionsOf = () => ({})) =>
  element(
    "ul",
    { class: "problems" },
    problems.map((one) => problemItem(one, optionsOf(one))),
  );
