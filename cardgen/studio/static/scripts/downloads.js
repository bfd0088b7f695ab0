// The download buttons.

import { sendDraft } from "./api.js";
import { all, element } from "./dom.js";
import { problemsOf, tell, tellBusy, tellProblems } from "./notices.js";
import { draft, draftToSend } from "./state.js";
import { say } from "./text.js";

const LINK_LIFE_MS = 60_000;
let isMaking = false;

function fileName(response) {
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^"]+)/)[1];
}

async function download(wanted) {
  if (isMaking) return;
  isMaking = true;
  tellBusy(say("download.making"));
  try {
    const response = await sendDraft("download", { wanted: wanted === "part" ? draft().part : wanted }, draftToSend());
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: fileName(response) }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
    tell(say("download.done", { name: fileName(response) }));
  } catch (failure) {
    tellProblems(problemsOf(failure).slice(0, 3));
  } finally {
    isMaking = false;
  }
}

export function startDownloads() {
  for (const control of all("[data-download]"))
    control.addEventListener("click", () => download(control.dataset.download));
}
