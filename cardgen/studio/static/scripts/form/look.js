// Themes as pictures, the cover and the logo.

import { ask } from "../api.js";
import { catalogue } from "../catalogue.js";
import { edited } from "../changes.js";
import { byId, checkRadio, element, fill, radioCard } from "../dom.js";
import { entry, inherited, setEntry } from "../entries.js";
import { announce } from "../events.js";
import { game, state, values } from "../state.js";
import { named, say } from "../text.js";
import { putBack } from "./fields.js";
import { drawPhotos } from "./photos.js";

const LID = "box-lid";
const samples = new Map();

/** They are asked for once the game's own preview is there. */
function samplesOf(kind) {
  const key = `${kind} ${catalogue.language}`;
  if (!samples.has(key) && state.answer.ok !== undefined) {
    samples.set(key, {});
    const keep = (pictures) => {
      samples.set(key, pictures);
      announce("draw");
    };
    ask("themes", { game: kind }).then(keep, () => {}); // without its pictures, a theme still has its name
  }
  return samples.get(key) ?? {};
}

function themeCard(theme, pictures = []) {
  const choose = () => {
    setEntry(["theme"], theme === (inherited(["theme"]) ?? game().theme) ? undefined : theme);
    edited();
  };
  const fan = element(
    "span",
    { class: "fan" },
    pictures.map((src) => element("img", { src, alt: "" })),
  );
  return radioCard("theme", theme, choose, fan, element("b", {}, named("theme", theme)));
}

export const startLook = () => byId("usual-accent").addEventListener("click", () => putBack(byId("accent")));

export function drawLook() {
  const pictures = samplesOf(state.record.game);
  const chosen = String(entry(["theme"]) ?? game().theme);
  const themes = [...new Set([...catalogue.themes, chosen])];
  fill(byId("themes"), [state.record.game, themes, Object.keys(pictures)], () =>
    themes.map((theme) => themeCard(theme, pictures[theme])),
  );
  checkRadio("theme", chosen);
  byId("accent").dataset.usual = values().hues.feature;
  byId("usual-accent").hidden = !entry(["accent"]);
  drawPhotos(byId("cover"), { path: ["cover"], crop: "on-request", part: LID, label: say("look.add_cover") });
  drawPhotos(byId("logo"), { path: ["logo"], crop: "never", part: LID, label: say("look.add_logo") });
}
