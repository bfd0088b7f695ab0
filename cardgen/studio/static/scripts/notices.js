// A box for what has just happened, which the next change clears; and a warning, while the browser cannot save.

import { problemsOf } from "./api.js";
import { undo } from "./changes.js";
import { button, byId, element, link, setText } from "./dom.js";
import { on } from "./events.js";
import { labelFor } from "./form/problems.js";
import { cannotSave } from "./keeping/database.js";
import { problemList } from "./problem-item.js";
import { say } from "./text.js";

/** @import { Problem } from "./api.js" */

/**
 * @typedef {object} Notice  With any of these, it stays until it is closed.
 * @property {string[]} [lines]  They stand under the text, as a list.
 * @property {Problem[]} [problems]
 * @property {boolean} [canUndo]
 * @property {[string, () => unknown]} [action]  A label, and what it does.
 * @property {boolean} [stays]
 * @property {HTMLElement} [by]  The button that it answers. It then stands in the page below it, and covers nothing.
 */

const BRIEF_MS = 6000;

const holder = byId("notice");
let timer = 0;
/** @type {Element | null} */
let focusedBefore = null;

export function dismiss() {
  clearTimeout(timer);
  if (holder.contains(document.activeElement) && focusedBefore instanceof HTMLElement) focusedBefore.focus();
  holder.replaceChildren();
}

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} [by]
 */
function show(box, by) {
  dismiss();
  focusedBefore = by ?? document.activeElement;
  const block = by?.checkVisibility() ? by.closest("[data-notice-below]") : null;
  const neighbour = block ?? byId("chooser");
  if (neighbour.nextElementSibling !== holder) neighbour.after(holder);
  holder.className = block ? "" : "floating";
  holder.append(box);
  if (block && document.activeElement === by) holder.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} text
 * @param {HTMLElement} [by]
 */
export function tellBusy(text, by) {
  show(element("div", { class: "busy" }, element("p", {}, text)), by);
}

/**
 * @param {string} text
 * @param {Notice} notice
 */
export function tell(text, { lines = [], problems = [], canUndo = false, action, stays = false, by } = {}) {
  const items = lines.map((line) => element("li", {}, line));
  const said = element(
    "div",
    { class: "said" },
    text && element("p", {}, text),
    items.length > 0 && element("ul", { class: "lines" }, items),
    problemList(problems, (/** @type {Problem} */ one) => ({ label: labelFor(one) })),
  );
  const actions = [
    action && button({ onclick: action[1] }, action[0]),
    canUndo && button({ onclick: undo }, say("undo")),
  ];
  const hasFailed = problems.some((problem) => problem.severity === "error");
  show(element("div", { class: hasFailed && "failed" }, said, actions, link(say("close"), dismiss)), by);
  if (!stays && !lines.length && !problems.length && !actions.some(Boolean)) timer = setTimeout(dismiss, BRIEF_MS);
}

/**
 * @param {unknown} failure
 * @param {HTMLElement} [by]
 */
export const tellFailure = (failure, by) => tell("", { problems: problemsOf(failure).slice(0, 3), by });

const drawUnsaved = () => setText(byId("unsaved"), cannotSave() ? say("failures.unsaved") : "");

/**
 * Gives the style sheets the height of something that stays in view, so that they can keep the rest clear of it.
 * @param {HTMLElement} measured
 * @param {string} property
 */
function publishHeight(measured, property) {
  const publish = () => document.documentElement.style.setProperty(property, `${measured.offsetHeight}px`);
  new ResizeObserver(publish).observe(measured);
}

export function startNotices() {
  const dismissUnlessBusy = () => holder.querySelector(".busy") || dismiss();
  for (const name of ["changed", "replaced"]) on(name, dismissUnlessBusy);
  for (const name of ["saving", "draw"]) on(name, drawUnsaved);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) dismissUnlessBusy();
  });
  publishHeight(holder, "--notice");
  publishHeight(byId("unsaved"), "--unsaved");
}
