// Starts the page.

import { drawBench } from "./cards/bench.js";
import { catalogue, loadCatalogue } from "./catalogue.js";
import { viewed } from "./changes.js";
import { checkAgain } from "./check.js";
import { all, byId, drawIcon, fillSelect } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { announce, on } from "./events.js";
import { startDropping } from "./files/dropping.js";
import { drawForm, startForm } from "./form/form.js";
import { allProblems } from "./form/simulation.js";
import { drawHistory, startGameList } from "./game-list.js";
import { prefer } from "./keeping/storage.js";
import { startNotices, tell } from "./notices.js";
import { follow, startPreview } from "./preview.js";
import { guardUnsavedWork } from "./slow-changes.js";
import { drawSummary, drawThumbnails, startStage } from "./stage.js";
import { followPageLanguage, resume, tidyUp } from "./switching.js";
import { named, say, translatePage } from "./text.js";

const thumbnails = follow("thumbnails", byId("parts"));

function draw() {
  drawHistory();
  drawThumbnails(thumbnails());
  drawSummary(allProblems());
  drawBench();
  drawForm();
}

function showView() {
  const shown = location.hash === "#check" ? "check" : "make";
  for (const view of ["make", "check"]) {
    byId(`${view}-view`).hidden = view !== shown;
    byId(`to-${view}`).ariaCurrent = view === shown ? "page" : null;
  }
  byId("skip").hidden = byId("history").hidden = shown !== "make";
  viewed();
}

function showLanguage() {
  const choices = catalogue.choices.lang.map((tag) => [tag, named("language", tag)]);
  fillSelect(byId("page-language"), choices, catalogue.language);
  translatePage();
}

async function changeLanguage({ target }) {
  await loadCatalogue([target.value]).catch(() => tell(say("failures.unreachable")));
  prefer({ language: catalogue.language });
  showLanguage();
  followPageLanguage();
  viewed();
  checkAgain();
}

for (const holder of all("[data-icon]")) drawIcon(holder, holder.dataset.icon);
await resume();
for (const start of [startNotices, startForm, startGameList, startDropping, startStage, startPreview]) start();
startDownloads();
guardUnsavedWork();
showLanguage();
byId("page-language").addEventListener("change", changeLanguage);
on("draw", draw);
addEventListener("hashchange", showView);
showView();
announce("replaced");
document.body.classList.remove("starting");
tidyUp().catch(() => {}); // a database that cannot be read is left as it is
