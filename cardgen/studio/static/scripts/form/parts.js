// The parts to tick, each with what it costs in sheets, cuts and ink.

import { edited } from "../changes.js";
import { all, byId, element, fill, link, setText, tickBox } from "../dom.js";
import { setOption } from "../options.js";
import { follow } from "../preview.js";
import { draft, game, state, values } from "../state.js";
import { inLanguage, listed, number, say } from "../text.js";

const MEASURES = ["sheets", "cuts", "ink"];
const GUIDE = "guide";
const WHOLE = "whole";

const costs = follow("costs", byId("part-table"));

function leaveOut(parts) {
  draft().without = parts;
  edited();
}

const labelOf = (part) =>
  part === WHOLE ? say("parts.whole") : state.answer.parts?.find(({ name }) => name === part)?.label;

function partRow(part) {
  const toggle = (isWanted) =>
    leaveOut([...draft().without.filter((one) => one !== part), ...(isWanted ? [] : [part])]);
  const label = game().parts[part] ? inLanguage(game().parts[part]) : values().part_labels[part];
  const name = label ? tickBox(label, true, toggle, part, "tick") : labelOf(part);
  return element(
    "tr",
    { "data-cost": part },
    element("th", { scope: "row" }, name),
    MEASURES.map(() => element("td")),
  );
}

/** The option that would save most, as the server would have it typed. */
function tip({ option, saves }) {
  const [name, value] = option.replace("--", "").split(" ");
  const apply = () => {
    if (name === "parts") return leaveOut([...values().optional]);
    setOption(name, value);
    edited();
  };
  const saved = MEASURES.filter((measure) => saves[measure] >= 1).map((measure) =>
    say(`parts.saved_${measure}`, { count: Math.round(saves[measure]) }),
  );
  return [link(say(`parts.try_${name}`, { value }), apply), " ", say("parts.saves", { saved: listed(saved) })];
}

export function drawParts() {
  const rows = [...values().parts, GUIDE, WHOLE];
  fill(byId("part-rows"), [rows, values().part_labels, labelOf(GUIDE)], () => rows.map(partRow));
  for (const row of all("[data-cost]")) {
    const part = row.dataset.cost;
    const cost = part === WHOLE ? costs()?.whole : costs()?.parts[part];
    row.hidden = !values().parts.includes(part) && !cost;
    for (const box of all("input", row)) box.checked = !draft().without.includes(part);
    all("td", row).forEach((cell, at) => setText(cell, cost ? number(Math.round(cost[MEASURES[at]])) : "–"));
  }
  fill(byId("saving"), costs()?.saving, () => (costs()?.saving ? tip(costs().saving) : []));
}

export function startParts() {
  byId("essential").addEventListener("click", () => leaveOut([...values().optional]));
  byId("every-part").addEventListener("click", () => leaveOut([]));
}
