// The layout and the deal.

import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { byId, fillSelect, setText } from "../dom.js";
import { entry, inherited, own, setEntry } from "../entries.js";
import { freshSeeds } from "../keeping/records.js";
import { spareSeed, spelledKeys } from "../options.js";
import { draft, look, values } from "../state.js";
import { named, say } from "../text.js";
import { drawAvoided, startAvoiding } from "./avoiding.js";

const CUSTOM = "";
const layouts = () => ({ ...catalogue.layouts, ...entry(["layouts"]) });

function chosenLayout() {
  const given = own(["layout"]);
  if (given !== undefined && typeof given !== "string") return CUSTOM;
  return [given, given?.toLowerCase(), values().layout].find((name) => layouts()[name]) ?? CUSTOM;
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
  drawAvoided();
}

function showKeys() {
  if (draft().goal !== "grids") look("keys");
  edited();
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
  startAvoiding();
}
