// Each team's name, colour, faces and guests.

import { edited } from "../changes.js";
import { all, byId, element, fill, relabel, setText, tickBox } from "../dom.js";
import { own } from "../entries.js";
import { picturesAt, setPictures } from "../files/held.js";
import { look, values } from "../state.js";
import { say } from "../text.js";
import { boundTo, entryInput } from "./fields.js";
import { labelNameField, teamLabel, teamsInPlay, usualTeamName } from "./names.js";
import { drawPhotos } from "./photos.js";

const PART = "tiles";
const FROM_FILES = "from-files";

/**
 * @param {string[]} path
 * @param {boolean} isWanted
 */
function nameAfterFiles(path, isWanted) {
  const pictures = picturesAt(path).map(({ names: _, ...rest }) => (isWanted ? { ...rest, names: FROM_FILES } : rest));
  setPictures(path, pictures, true);
  look(PART);
  edited();
}

/** @param {string} role */
function teamRow(role) {
  /** @param {string} key */
  const path = (key) => ["roles", role, key];
  const guests = {
    rows: 1,
    dir: "auto",
    placeholder: say("look.guests_hint"),
    "data-optional": true,
    "data-lines": true,
  };
  const toggle = (/** @type {boolean} */ isWanted) => nameAfterFiles(path("pictures"), isWanted);
  return element(
    "li",
    { class: "row member", "data-team": role },
    element("span", { class: "swatch" }, entryInput(path("colour"), { type: "color" })),
    entryInput(path("name"), { dir: "auto" }),
    element("ul", { class: "photos" }),
    tickBox(say("look.from_files"), false, toggle, role, "tick"),
    element("textarea", { ...boundTo(path("guests")), ...guests }),
    element("ul", { class: "problems", "data-problems": `roles.${role}` }),
  );
}

/** @param {HTMLElement} row */
function drawTeam(row) {
  const role = String(row.dataset.team);
  const [colour, name, fromFiles, guests] = all("input, textarea", row);
  /** @param {string} what */
  const label = (what) => say(`look.${what}`, { name: teamLabel(role) });
  const path = ["roles", role, "pictures"];
  colour.dataset.usual = values().hues[role];
  name.dataset.usual = usualTeamName(role);
  labelNameField(name, teamLabel(role));
  relabel(colour, label("colour"));
  relabel(guests, label("guests"));
  fromFiles.ariaLabel = `${teamLabel(role)}: ${say("look.from_files")}`;
  fromFiles.parentElement.hidden = !picturesAt(path).length;
  fromFiles.checked = picturesAt(path).every(({ names }) => names);
  drawPhotos(row.querySelector(".photos"), { path, isList: true, hasNames: true, part: PART, label: label("photos") });
}

export function drawTeams() {
  const shown = [...new Set([...teamsInPlay(), ...Object.keys(own(["roles"]) ?? {})])];
  fill(byId("teams"), shown, () => shown.map(teamRow));
  all("[data-team]").forEach(drawTeam);
  byId("spare-tiles").hidden = !own(["spare_tiles"]) && !shown.some((role) => own(["roles", role, "pictures"]));
  for (const label of all("[data-role-label]")) {
    const role = label.dataset.roleLabel;
    setText(label, own(["roles", role, "name"]) ? teamLabel(role) : say(`keys.${role}s`));
  }
}
