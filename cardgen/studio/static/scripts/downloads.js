// The download buttons.

import { sendDraft } from "./api.js";
import { CHANGES, heldAgainst, notePrinting } from "./cards/printed.js";
import { element } from "./dom.js";
import { tell, tellBusy, tellFailure } from "./notices.js";
import { draftToSend } from "./options.js";
import { draft, state } from "./state.js";
import { say } from "./text.js";

const LINK_LIFE_MS = 60_000;
let isMaking = false;

function fileName(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^"]+)/)[1];
}

async function download(wanted, by) {
  if (isMaking) return;
  isMaking = true;
  tellBusy(say("download.making"), by);
  const game = state.open.hold();
  const follows = wanted === CHANGES ? heldAgainst() : undefined;
  const note = notePrinting(game, follows);
  try {
    const earlier = follows && !follows.digest ? draft().earlier : undefined;
    const response = await sendDraft("download", { wanted, digest: follows?.digest ?? "" }, { ...draftToSend(), earlier });
    const [href, name] = [URL.createObjectURL(await response.blob()), fileName(response)];
    if (response.headers.has("Studio-Record")) await note(response.headers.get("Studio-Record"), name);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
    const lines = JSON.parse(decodeURIComponent(response.headers.get("Studio-Advice")));
    tell(say(/^(order-|calibration$)/.test(wanted) ? "download.ordered" : "download.done", { name }), { lines, by });
  } catch (failure) {
    tellFailure(failure, by);
  } finally {
    isMaking = false;
    game.letGo();
  }
}

export function startDownloads() {
  document.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-download]");
    const wanted = pressed?.dataset.download;
    if (wanted) download(wanted === "part" ? state.view.part : wanted, pressed);
  });
}
