// The ways in which files arrive: dropped on the page, or chosen with a button.

import { check } from "../check.js";
import { all, byId, chooseFiles } from "../dom.js";
import { endsWith } from "./held.js";
import { take } from "./intake.js";

const SYSTEM_FILES = /^(\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;
const CHECKED = [".pdf", ".yaml", ".yml", ".zip"];

const asItems = (files) =>
  files
    .map((file) => ({ file, path: file.webkitRelativePath || file.name }))
    .filter(({ path }) => !path.includes("/") || !path.split("/").some((step) => SYSTEM_FILES.test(step)));

async function inFolder(folder, path) {
  const reader = folder.createReader();
  const items = [];
  for (let batch; (batch = await new Promise((done) => reader.readEntries(done, () => done([])))).length;) {
    for (const entry of batch.filter(({ name }) => !SYSTEM_FILES.test(name))) {
      const inside = `${path}/${entry.name}`;
      if (entry.isDirectory) items.push(...(await inFolder(entry, inside)));
      else items.push({ file: await new Promise((done) => entry.file(done, () => done(null))), path: inside });
    }
  }
  return items.filter(({ file }) => file);
}

async function dropped(transfer) {
  // A browser lets these be read only until the first pause.
  const things = [...transfer.items].flatMap((item) =>
    item.kind === "file" ? [[item.webkitGetAsEntry(), item.getAsFile()]] : [],
  );
  const items = [];
  for (const [entry, file] of things)
    items.push(...(entry?.isDirectory ? await inFolder(entry, entry.name) : asItems([file])));
  return items;
}

/** Of a folder, only the files that can be checked. */
const checkItems = (items) =>
  check(items.filter(({ path }) => !path.includes("/") || endsWith(path, CHECKED)).map(({ file }) => file));

const CHOOSERS = {
  add: [{ multiple: true }, take],
  deck: [{ accept: ".yaml,.yml,.json,.zip" }, (items) => take(items, true)],
  folder: [{ webkitdirectory: true }, take],
  check: [{ accept: CHECKED.join(), multiple: true }, checkItems],
};

export function startDropping() {
  for (const opener of all("[data-choose]")) {
    const [attributes, use] = CHOOSERS[opener.dataset.choose];
    opener.addEventListener("click", async () => {
      opener.closest("dialog")?.close();
      use(asItems(await chooseFiles(attributes)));
    });
  }
  const veil = byId("drop-veil");
  const withFiles = (listener) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    listener(event);
  };
  const drop = ({ dataTransfer }) => {
    veil.hidden = true;
    document.querySelector("dialog[open]:not(#whose-dialog)")?.close();
    if (byId("check-view").hidden) take(dropped(dataTransfer));
    else dropped(dataTransfer).then(checkItems);
  };
  const unveil = () => (veil.hidden = false);
  // Without `dragenter`, a drop at the moment that the veil appears is lost.
  for (const kind of ["dragenter", "dragover"]) addEventListener(kind, withFiles(unveil));
  addEventListener("drop", withFiles(drop));
  veil.addEventListener("dragleave", () => (veil.hidden = true));
}
