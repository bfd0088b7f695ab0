// Keeps the preview in step with the state, and then fetches the slower figures that are in view.

import { askAbout, IN_THE_BACKGROUND, problemsOf } from "./api.js";
import { benchQuery } from "./cards/desk.js";
import { catalogue } from "./catalogue.js";
import { all, byId } from "./dom.js";
import { announce, on } from "./events.js";
import { draftToSend } from "./options.js";
import { drawStage } from "./stage.js";
import { state } from "./state.js";

const PAUSE_MS = 40;
const FIGURES_PAUSE_MS = 600; // long enough not to hold up the next keystroke

const figures = [];
let edits = 0;
let isAsking = false;
let isFetchingFigures = false;
let timer;

const subject = () => JSON.stringify([catalogue.language, draftToSend()]);

/**
 * Follows a route that is too slow for every keystroke, while `holder` is in view. Returns a function that gives
 * the route's latest answer for the open game. `holder` is busy while that answer is out of date.
 */
export function follow(route, holder, isWanted = () => true) {
  const figure = { route, holder, isWanted };
  figures.push(figure);
  return () => (figure.game === state.record.id && isWanted() ? figure.answer : undefined);
}

const isInView = ({ holder, isWanted }) => isWanted() && !holder.closest("details:not([open]), [hidden]");

/** One request at a time, so answers cannot cross, and fast typing never queues work on the server. */
async function refresh() {
  if (isAsking) return;
  isAsking = true;
  const asked = edits;
  const answer = await askAbout("preview", { ...state.view, ...benchQuery() }, draftToSend()).catch((failure) => ({
    ok: false,
    problems: problemsOf(failure),
  }));
  isAsking = false;
  if (asked !== edits) return refresh();
  const isFirst = state.answer.ok === undefined;
  state.answer = { values: state.answer.values, inherited: state.answer.inherited, ...answer };
  if (answer.shown) state.view = { part: answer.shown.part, sheet: answer.shown.sheet, line: 0 };
  drawStage();
  announce("draw");
  byId("stage").ariaBusy = "false";
  timer = setTimeout(refreshFigures, isFirst ? 0 : FIGURES_PAUSE_MS);
}

async function refreshFigures() {
  if (isFetchingFigures || byId("stage").ariaBusy === "true" || !state.answer.shown) return;
  const [asked, game] = [subject(), state.record.id];
  const figure = figures.find((one) => (one.subject !== asked || one.game !== game) && isInView(one));
  if (!figure) return;
  isFetchingFigures = true;
  // Whatever fails here shows in the preview too.
  const answer = await askAbout(figure.route, {}, draftToSend(), IN_THE_BACKGROUND).catch(() => null);
  isFetchingFigures = false;
  if (asked === subject()) {
    Object.assign(figure, { subject: asked, game, answer });
    figure.holder.ariaBusy = "false";
    announce("draw");
  }
  refreshFigures();
}

export function startPreview() {
  for (const fold of all("details")) fold.addEventListener("toggle", refreshFigures);
  on("edited", () => {
    const now = subject();
    for (const figure of figures) figure.holder.ariaBusy = String(figure.subject !== now);
    edits++;
    byId("stage").ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
}
