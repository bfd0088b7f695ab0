// The verdict on dropped PDFs and key files, with a heat map of their keys.

import { problemsOf, sendFile } from "./api.js";
import { byId, element, icon } from "./dom.js";
import { tell, tellBusy } from "./notices.js";
import { problemList } from "./problem-item.js";
import { named, say } from "./text.js";

const STAMPS = { passed: "seal-check", failed: "x-circle", unchecked: "question" };

let latest = [];

function heatCell(count, mean) {
  const cell = element("td", {}, String(count));
  // Every map has one scale, from never to twice the mean, so an even spread looks flat.
  const strength = Math.min(1, count / (2 * mean));
  cell.style.setProperty("--strength", `${Math.round(strength * 100)}%`);
  return cell;
}

function heatTable(role, counts, columns, label = named("role", role)) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const letters = Array.from({ length: columns }, (_, at) =>
    element("th", { scope: "col" }, String.fromCharCode(65 + at)),
  );
  const rows = Array.from({ length: counts.length / columns }, (_, row) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, String(row + 1)),
      counts.slice(row * columns, (row + 1) * columns).map((count) => heatCell(count, mean)),
    ),
  );
  return element(
    "table",
    { class: "heat", "data-role": role, dir: "ltr" },
    element(
      "caption",
      {},
      element("bdi", {}, label),
      " ",
      element("span", {}, least === most ? String(most) : `${least}–${most}`),
    ),
    element("thead", {}, element("tr", {}, element("td"), letters)),
    element("tbody", {}, rows),
  );
}

/** Each face of a two-sided key is dealt evenly by itself, so each has its own maps. */
function heatMaps({ columns, keys, sides, labels }) {
  const maps = sides.flatMap((roles, index) => [
    sides.length > 1 && element("h5", {}, say(index ? "preview.back" : "preview.front")),
    element(
      "div",
      { class: "heat-maps" },
      Object.entries(roles).map(([role, counts]) => heatTable(role, counts, columns, labels[role])),
    ),
  ]);
  const hint = element("p", { class: "hint" }, say("check.heat_hint", { count: keys }));
  return [element("h4", {}, say("check.heat")), hint, ...maps];
}

const outcomeOf = ({ checked, ok }) => (!checked ? "unchecked" : ok ? "passed" : "failed");

function stamp(tag, outcome, name) {
  return element(
    tag,
    { class: outcome },
    icon(STAMPS[outcome]),
    say(`check.${outcome}`),
    " ",
    element("bdi", {}, name),
  );
}

function verdictCard(verdict) {
  const { name, problems, heat, files = {} } = verdict;
  const inside = Object.entries(files).map(([path, ok]) => stamp("li", outcomeOf({ checked: ok !== null, ok }), path));
  return element(
    "article",
    { class: "verdict" },
    stamp("h3", outcomeOf(verdict), name),
    problemList(problems, (one) => ({ withFile: one.file !== name })),
    inside.length > 0 && element("ul", { class: "inside" }, inside),
    heat && heatMaps(heat),
  );
}

export async function check(files) {
  const mine = (latest = [...files]);
  const verdicts = [];
  location.hash = "check";
  for (const file of mine) {
    tellBusy(say("check.checking", { name: file.name }));
    // A file that never reached the check is neither good nor bad.
    const refused = (failure) => ({ name: file.name, checked: false, problems: problemsOf(failure) });
    verdicts.push(await sendFile("check", file).then(({ answer }) => answer, refused));
    if (mine !== latest) return;
    byId("verdicts").replaceChildren(...verdicts.map(verdictCard));
  }
  const passed = verdicts.filter((verdict) => outcomeOf(verdict) === "passed").length;
  tell(say("check.done", { passed, count: verdicts.length }));
}

/** The server words the verdicts, so a change of language asks for them again. */
export function checkAgain() {
  if (latest.length && !byId("check-view").hidden) check(latest);
}
