// The layout and the deal, and what a class needs on top: sets, blanks, and keys or words to avoid.

import { catalogue } from "../catalogue.js";
import { edited, inGame } from "../changes.js";
import { byId, chooseFiles, fill, fillSelect, setText } from "../dom.js";
import { entry, inherited, own, setEntry } from "../entries.js";
import { hold, release } from "../files/held.js";
import { uploadAll } from "../files/sending.js";
import { freshSeeds } from "../keeping/records.js";
import { spareSeed, spelledKeys } from "../options.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look, values } from "../state.js";
import { named, say } from "../text.js";
import { fileRow } from "./file-row.js";

const CUSTOM = "";
const layouts = () => ({ ...catalogue.layouts, ...entry(["layouts"]) });

function chosenLayout() {
  const given = own(["layout"]);
  if (given !== undefined && typeof given !== "string") return CUSTOM;
  return [given, given?.toLowerCase(), values().layout].find((name) => layouts()[name]) ?? CUSTOM;
}

function avoidedRow(name) {
  return fileRow(name, "prohibit", () => {
    draft().avoid = draft().avoid.filter((one) => one !== name);
    release(name);
  });
}

export function drawKeys() {
  const spelled = spelledKeys();
  const choices = Object.entries(layouts()).map(([name, { rows, columns }]) => [
    name,
    `${named("layout", name)} · \u2066${columns} × ${rows}\u2069`,
  ]);
  fillSelect(byId("layout"), [...choices, [CUSTOM, say("keys.custom")]], chosenLayout());
  byId("custom-layout").hidden = chosenLayout() !== CUSTOM;
  byId("dealing").hidden = byId("plain").disabled = spelled > 0;
  byId("spelled").hidden = !spelled;
  setText(byId("spelled"), say("keys.spelled", { count: spelled }));
  byId("seed").dataset.usual = spareSeed();
  fill(byId("avoided"), draft().avoid, () => draft().avoid.map(avoidedRow));
}

function showKeys() {
  if (draft().goal !== "grids") look("keys");
  edited();
}

async function chooseAvoided() {
  const items = (await chooseFiles({ multiple: true })).map((file) => ({ file }));
  await forThisGame(async (game) => {
    const problems = [];
    const sent = await uploadAll(items, problems);
    inGame(game, () => {
      draft().avoid = [...new Set([...draft().avoid, ...sent.map((one) => hold(one, "avoid"))])];
      if (draft().goal !== "grids") look("keys");
    });
    return { problems };
  });
}

export function startKeys() {
  byId("layout").addEventListener("change", ({ target }) => {
    setEntry(["layout"], target.value === CUSTOM ? structuredClone(values().entries.layout) : target.value);
    showKeys();
  });
  byId("deal").addEventListener("click", () => {
    Object.assign(draft(), freshSeeds());
    setEntry(["seed"], inherited(["seed"]) ? String(spareSeed()) : undefined);
    showKeys();
  });
  byId("avoid").addEventListener("click", chooseAvoided);
}
