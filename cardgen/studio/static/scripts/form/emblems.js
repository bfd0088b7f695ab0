// Picks an emblem from pictures, by a search in the page's language.

import { ask } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { button, byId, drawIcon, element, icon } from "../dom.js";
import { setEntry } from "../entries.js";
import { look, state } from "../state.js";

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

function choice(name) {
  const label = words[name]?.split(/[,،，、]/)[0] ?? name;
  const onclick = () => {
    byId("emblem-dialog").close();
    setEntry(target.path, name);
    look(target.part);
    edited();
  };
  return button({ "aria-label": label, title: label, onclick }, icon(name));
}

function search() {
  const found = matching(byId("emblem-search").value).slice(0, MOST_SHOWN);
  byId("emblems").replaceChildren(...found.map(choice));
  byId("no-emblems").hidden = found.length > 0;
}

async function pick(path, part) {
  target = { path, part };
  const game = state.open;
  words = await ask("emblems").catch(() => words);
  if (game !== state.open) return;
  byId("emblem-search").value = "";
  search();
  byId("emblem-dialog").showModal();
  byId("emblem-search").focus();
}

/** `part` shows the entry at `path`. */
export function emblemButton(path, label, part) {
  return button(
    { class: "emblem", "aria-label": label, title: label, onclick: () => pick(path, part) },
    element("span"),
  );
}

export const drawEmblem = (row, name) => drawIcon(row.querySelector(".emblem > span"), String(name ?? ""));

export function startEmblems() {
  byId("emblem-search").addEventListener("input", search);
}
