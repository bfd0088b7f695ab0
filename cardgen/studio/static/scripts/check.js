// The verdict on dropped PDFs and key files, with a heat map of their keys.

import { sendFile } from "./api.js";
import { byId, element, icon } from "./dom.js";
import { problemsOf, tell, tellBusy } from "./notices.js";
import { problemItem } from "./problems.js";
import { named, say } from "./text.js";

let latest = [];

function heatCell(count, mean) {
  const cell = element("td", {}, String(count));
  // Every map has one scale, from never to twice the mean, so an even spread looks flat.
  const strength = Math.min(1, count / (2 * mean));
  cell.style.setProperty("--strength", `${Math.round(strength * 100)}%`);
  return cell;
}

function heatTable(role, counts, columns) {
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
    { class: "heat", "data-role": role },
    element(
      "caption",
      {},
      `${named("role", role)} `,
      element("span", {}, least === most ? String(most) : `${least}–${most}`),
    ),
    element("thead", {}, element("tr", {}, element("td"), letters)),
    element("tbody", {}, rows),
  );
}

function verdictCard({ name, ok, problems, heat }) {
  return element(
    "article",
    { class: `verdict ${ok ? "passed" : "failed"}` },
    element(
      "h3",
      {},
      icon(ok ? "seal-check" : "x-circle"),
      say(ok ? "check.passed" : "check.failed"),
      element("bdi", {}, name),
    ),
    element(
      "ul",
      { class: "problems" },
      problems.map((one) => problemItem(one, { withFile: one.file !== name })),
    ),
    heat && [
      element("h4", {}, say("check.heat")),
      element("p", { class: "hint" }, say("check.heat_hint", { count: heat.keys })),
      element(
        "div",
        { class: "heat-maps" },
        Object.entries(heat.roles).map(([role, counts]) => heatTable(role, counts, heat.columns)),
      ),
    ],
  );
}

export async function check(files) {
  const mine = (latest = [...files]);
  const verdicts = [];
  location.hash = "check";
  for (const file of mine) {
    tellBusy(say("check.checking", { name: file.name }));
    const refused = (failure) => ({ name: file.name, ok: false, problems: problemsOf(failure) });
    verdicts.push(await sendFile("check", file).then(({ answer }) => answer, refused));
    if (mine !== latest) return;
    byId("verdicts").replaceChildren(...verdicts.map(verdictCard));
  }
  tell(say("check.done", { passed: verdicts.filter((verdict) => verdict.ok).length, count: verdicts.length }));
}

/** The server words the verdicts, so a change of language asks for them again. */
export function checkAgain() {
  if (latest.length && !byId("check-view").hidden) check(latest);
}
