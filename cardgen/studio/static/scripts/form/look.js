// Themes as pictures, the cover and the logo, and each team's name, colour and faces.

import { ask } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { all, byId, checkRadio, element, fill, radioCard } from "../dom.js";
import { entry, inherited, own, setEntry } from "../entries.js";
import { announce } from "../events.js";
import { state, values } from "../state.js";
import { named, say } from "../text.js";
import { entryInput } from "./fields.js";
import { drawPhotos } from "./photos.js";

const LID = "box-lid";
const samples = new Map();

/** They are asked for once the game's own preview is there. */
function samplesOf(game) {
  const key = `${game} ${catalogue.language}`;
  if (!samples.has(key) && state.answer.ok !== undefined) {
    samples.set(key, {});
    const keep = (pictures) => {
      samples.set(key, pictures);
      announce("draw");
    };
    ask("themes", { game }).then(keep, () => {}); // without its pictures, a theme still has its name
  }
  return samples.get(key) ?? {};
}

function themeCard(theme, pictures = []) {
  const choose = () => {
    setEntry(["theme"], theme === (inherited(["theme"]) ?? catalogue.themes[0]) ? undefined : theme);
    edited();
  };
  const fan = element(
    "span",
    { class: "fan" },
    pictures.map((src) => element("img", { src, alt: "" })),
  );
  return radioCard("theme", theme, choose, fan, element("b", {}, named("theme", theme)));
}

export function drawLook() {
  const pictures = samplesOf(state.record.game);
  const chosen = String(entry(["theme"]) ?? catalogue.themes[0]);
  const themes = [...new Set([...catalogue.themes, chosen])];
  fill(byId("themes"), [state.record.game, themes, Object.keys(pictures)], () =>
    themes.map((theme) => themeCard(theme, pictures[theme])),
  );
  checkRadio("theme", chosen);
  drawPhotos(byId("cover"), { path: ["cover"], crop: "on-request", part: LID, label: say("look.add_cover") });
  drawPhotos(byId("logo"), { path: ["logo"], crop: "never", part: LID, label: say("look.add_logo") });
}

export const teamsInPlay = () => Object.keys(values().roles);

/** As it is printed. */
export const teamLabel = (role) => String(entry(["roles", role, "name"]) || named("role", role));

function teamRow(role) {
  const label = (what) => ({ "aria-label": say(`look.${what}`, { name: named("role", role) }) });
  const path = (key) => ["roles", role, key];
  return element(
    "li",
    { class: "row member", "data-team": role },
    element("span", { class: "swatch" }, entryInput(path("colour"), { type: "color", ...label("colour") })),
    entryInput(path("name"), { dir: "auto", ...label("name") }),
    element("ul", { class: "photos" }),
    element("ul", { class: "problems", "data-problems": `roles.${role}` }),
  );
}

export function drawTeams() {
  const { roles, hues } = values();
  const shown = [...new Set([...Object.keys(roles), ...Object.keys(own(["roles"]) ?? {})])];
  fill(byId("teams"), shown, () => shown.map(teamRow));
  for (const row of all("[data-team]")) {
    const role = row.dataset.team;
    const [colour, name] = all("input", row);
    colour.dataset.usual = hues[role];
    name.dataset.usual = roles[role] ?? named("role", role);
    const label = say("look.photos", { name: named("role", role) });
    drawPhotos(row.querySelector(".photos"), { path: ["roles", role, "pictures"], isList: true, part: "tiles", label });
  }
}
