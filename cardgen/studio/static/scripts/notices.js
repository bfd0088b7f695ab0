// One line at the foot of the window, for what has just happened.

import { Refusal } from "./api.js";
import { button, byId, element } from "./dom.js";
import { problemItem } from "./problems.js";
import { say } from "./text.js";

const BRIEF_MS = 6000;
let timer;

export function dismiss() {
  clearTimeout(timer);
  byId("notice").replaceChildren();
}

function show(className, ...children) {
  dismiss();
  byId("notice").append(element("div", { class: className }, ...children));
}

const closer = () => button({ class: "link", onclick: dismiss }, say("close"));

export function tellBusy(text) {
  show("busy", element("p", {}, text));
}

/** A notice that offers to undo stays until it is closed. */
export function tell(text, undo) {
  const undoing = () => {
    dismiss();
    undo();
  };
  show("", element("p", {}, text), undo && button({ onclick: undoing }, say("undo")), closer());
  if (!undo) timer = setTimeout(dismiss, BRIEF_MS);
}

export function tellProblems(problems) {
  show(
    "failed",
    element(
      "ul",
      { class: "problems" },
      problems.map((one) => problemItem(one)),
    ),
    closer(),
  );
}

export function problemsOf(failure) {
  if (failure instanceof Refusal) return failure.problems;
  reportError(failure);
  return [{ severity: "error", message: say("failures.unexpected") }];
}
