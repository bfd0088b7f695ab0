// Keeps the preview in step with the state.

import { sendDraft } from "./api.js";
import { byId } from "./dom.js";
import { problemsOf } from "./notices.js";
import { drawStage, drawThumbnails } from "./stage.js";
import { announce, draft, draftToSend, on, save, state } from "./state.js";

const PAUSE_MS = 40;
const THUMBNAIL_PAUSE_MS = 600; // long enough not to hold up the next keystroke

export let problems = [];
let edits = 0;
let isAsking = false;
let timer;
let thumbnailsOf;

/** One request at a time, so answers cannot cross, and fast typing never queues work on the server. */
async function refresh() {
  if (isAsking) return;
  isAsking = true;
  const [asked, askedOf] = [edits, draft()];
  const { part, sheet, line = 0 } = askedOf;
  const answer = await sendDraft("preview", { part, sheet, line }, draftToSend())
    .then((response) => response.json())
    .catch((failure) => ({ ok: false, problems: problemsOf(failure) }));
  isAsking = false;
  if (asked !== edits) return refresh();
  problems = answer.problems;
  askedOf.values = answer.values ?? askedOf.values;
  if (answer.shown) Object.assign(askedOf, { part: answer.shown.part, sheet: answer.shown.sheet, line: 0 });
  save();
  drawStage(answer);
  announce("draw");
  byId("stage").ariaBusy = "false";
  if (answer.shown) timer = setTimeout(refreshThumbnails, thumbnailsOf ? THUMBNAIL_PAUSE_MS : 0);
}

async function refreshThumbnails() {
  const subject = () => JSON.stringify([state.game, draftToSend()]);
  const asked = subject();
  if (asked === thumbnailsOf) return;
  // A failure here will show in the next preview.
  const pictures = await sendDraft("thumbnails", {}, draftToSend()).then(
    (response) => response.json(),
    () => null,
  );
  if (!pictures || asked !== subject()) return;
  thumbnailsOf = asked;
  drawThumbnails(pictures);
}

export function startPreview() {
  on("edited", () => {
    edits++;
    byId("stage").ariaBusy = "true";
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
}
