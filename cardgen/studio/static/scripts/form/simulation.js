// How the game plays with these rules: its length, and a bar for each nation's wins.

import { byId, element, fill } from "../dom.js";
import { entry, own } from "../entries.js";
import { follow } from "../preview.js";
import { state } from "../state.js";
import { number, say } from "../text.js";
import { asHex } from "./fields.js";

const played = follow("simulation", byId("simulation"));
const pace = follow("pace", byId("pace"), () => Boolean(own(["prices"]) || own(["confiscation"])));

/** The preview's problems, and those that only a trial of the game brings out. */
export const allProblems = () => [...state.answer.problems, ...((state.answer.ok && pace()) || [])];

const percent = (share) => number(share, { style: "percent" });

function bar(key, { nations, labels, margins }) {
  const even = 1 / Object.keys(nations).length;
  const whole = Math.max(2 * even, ...Object.values(nations));
  const track = element("span", { class: "bar" });
  track.style.setProperty("--share", `${(100 * nations[key]) / whole}%`);
  track.style.setProperty("--even", `${(100 * even) / whole}%`);
  track.style.setProperty("--colour", asHex(entry(["nations", key, "colour"])));
  const figure = element(
    "bdi",
    { dir: "ltr" },
    `${percent(nations[key])} ± ${number(Math.round(100 * margins.nations[key]))}`,
  );
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, labels[key]),
    element("td", {}, track),
    element("td", {}, figure),
  );
}

function chart(answer) {
  const { games, players, rounds, nations, unfinished, problems } = answer;
  const lengths = [say("simulation.median", { count: rounds.median }), say("simulation.p90", { count: rounds.p90 })];
  const remarks = problems.filter(({ code }) => code !== "long-games" || !pace());
  const bars = Object.keys(nations).map((key) => bar(key, answer));
  return [
    element(
      "p",
      {},
      [...lengths, unfinished && say("simulation.unfinished", { count: unfinished })].filter(Boolean).join(" "),
    ),
    element("table", { class: "chart" }, element("caption", {}, say("simulation.wins")), element("tbody", {}, bars)),
    element(
      "div",
      { class: "remarks" },
      remarks.map(({ message }) => element("p", {}, message)),
    ),
    element("p", { class: "hint" }, say("simulation.method", { games, players })),
  ];
}

export function drawSimulation() {
  fill(byId("simulation"), [played(), pace()], () =>
    played() ? chart(played()) : [element("p", { class: "hint" }, say("waiting"))],
  );
}
