// Picks an emblem from pictures, by a search in the page's language, or takes one of the user's own.

import { ask } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited, inGame } from "../changes.js";
import { button, byId, chooseFiles, element, fill, icon, relabel } from "../dom.js";
import { inherited, own, setEntry } from "../entries.js";
import { hold, release } from "../files/held.js";
import { uploadAll } from "../files/sending.js";
import { thumbnail } from "../files/small-copies.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look, state } from "../state.js";
import { say } from "../text.js";

const MOST_SHOWN = 240;

let words = {};
let target;

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("-", " ");

/** Those with words in the page's language come first. Any other icon is found by its English name. */
function matching(typed) {
  const wanted = folded(typed).trim();
  if (!wanted) return Object.keys(words);
  const rank = (name) => {
    const own = folded(words[name] ?? "");
    if (own.split(/\s*[,،，、]\s*/).includes(wanted)) return 1;
    if (` ${own}`.includes(` ${wanted}`)) return 2;
    return own.includes(wanted) ? 3 : ` ${folded(name)}`.includes(` ${wanted}`) ? 4 : 0;
  };
  const ranked = Object.keys(catalogue.icons).map((name) => [rank(name), name]);
  return ranked
    .filter(([place]) => place)
    .sort(([one], [other]) => one - other)
    .map(([, name]) => name);
}

function setEmblem({ path, part }, name) {
  const before = own(path);
  setEntry(path, name === inherited(path) ? undefined : name);
  if (before) release(before);
  look(part);
}

async function chooseOwn() {
  const { useFile } = target;
  const [file] = await chooseFiles({ accept: [".svg", ...catalogue.picture_suffixes].join() });
  byId("emblem-dialog").close();
  await forThisGame(async (game) => {
    const problems = [];
    for (const sent of await uploadAll([{ file }], problems))
      inGame(game, () => useFile(sent));
    return { problems };
  });
}

function choice(name) {
  const label = words[name]?.split(/[,،，、]/)[0] ?? name;
  const onclick = () => {
    byId("emblem-dialog").close();
    target.use(name);
    edited();
  };
  return button({ "aria-label": label, title: label, onclick }, icon(name));
}

function search() {
  const found = matching(byId("emblem-search").value).slice(0, MOST_SHOWN);
  byId("emblems").replaceChildren(...found.map(choice));
  byId("no-emblems").hidden = found.length > 0;
}

/** `use` is given the name of an icon, or else `useFile` an upload. */
export async function pickIcon(heading, use, useFile) {
  target = { use, useFile };
  byId("emblem-heading").textContent = heading;
  const game = state.open;
  words = await ask("emblems").catch(() => words);
  if (game !== state.open) return;
  byId("emblem-search").value = "";
  search();
  byId("emblem-dialog").showModal();
  byId("emblem-search").focus();
}

/** `part` shows the entry at `path`. */
export function emblemButton(path, part) {
  const use = (name) => setEmblem({ path, part }, name);
  const onclick = () => pickIcon(say("emblems.heading"), use, (sent) => use(hold(sent, "emblems")));
  return button({ class: "emblem", onclick });
}

/** `name` is an icon's or a file's. */
export function drawEmblem(row, name, label) {
  const holder = row.querySelector(".emblem");
  const digest = Object.hasOwn(draft().files, name) && draft().files[name];
  fill(holder, [name, digest], () => [digest ? thumbnail(digest) : icon(String(name ?? ""))]);
  relabel(holder, label);
}

export function startEmblems() {
  byId("emblem-search").addEventListener("input", search);
  byId("own-emblem").addEventListener("click", chooseOwn);
}
