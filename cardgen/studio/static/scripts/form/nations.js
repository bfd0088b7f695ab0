// The nations: who plays, and each one's colour, emblem, name and photo.

import { askAbout, problemsOf } from "../api.js";
import { edited, inGame } from "../changes.js";
import { all, byId, element, fill, roundButton } from "../dom.js";
import { entry, inherited, keysAt, setEntry } from "../entries.js";
import { picturesAt, release } from "../files/held.js";
import { draftToSend } from "../options.js";
import { forThisGame } from "../slow-changes.js";
import { look, state, values } from "../state.js";
import { say } from "../text.js";
import { drawEmblem, emblemButton } from "./emblems.js";
import { entryInput } from "./fields.js";
import { drawPhotos } from "./photos.js";

const PART = "identities";

export const nationKeys = () => keysAt(["nations"]);
export const nationLabel = (key) => String(entry(["nations", key, "name"]) || (values().names[key] ?? key));

export const playing = () => entry(["playing"]) ?? nationKeys();
const isAdded = (key) => !inherited(["nations", key]);

/** A row keeps the label of the nation that it began as, whatever is typed into it. */
const rowLabel = (key) =>
  isAdded(key) ? say("nations.numbered", { number: nationKeys().indexOf(key) + 1 }) : values().names[key];

function setPlaying(key, isPlaying) {
  const chosen = nationKeys().filter((one) => (one === key ? isPlaying : playing().includes(one)));
  setEntry(["playing"], chosen.length === nationKeys().length && !inherited(["playing"]) ? undefined : chosen);
  edited();
}

/** The game says what else comes and goes with a nation, such as its spaces on the board. */
function change(action, subject, finish) {
  return forThisGame(async (game) => {
    let changes;
    try {
      changes = await askAbout("changes", { action, subject }, draftToSend());
    } catch (failure) {
      return { problems: problemsOf(failure) };
    }
    return inGame(game, () => {
      for (const { path, value } of changes) {
        const isUsual = JSON.stringify(value) === JSON.stringify(inherited(path));
        setEntry(path, value === null || isUsual ? undefined : value);
      }
      return finish();
    });
  });
}

function remove(key) {
  const [name, pictures] = [rowLabel(key), picturesAt(["nations", key, "picture"])];
  change("remove-nation", key, () => {
    for (const { file } of pictures) release(file);
    return { text: say("removed", { name }), canUndo: true };
  });
}

function nationRow(key) {
  const label = (what) => say(`look.${what}`, { name: rowLabel(key) });
  const path = (last) => ["nations", key, last];
  const onchange = ({ target }) => setPlaying(key, target.checked);
  return element(
    "li",
    { class: "row member nation", "data-nation": key },
    element("input", { type: "checkbox", "aria-label": label("playing"), onchange }),
    element("span", { class: "swatch" }, entryInput(path("colour"), { type: "color", "aria-label": label("colour") })),
    emblemButton(path("emblem"), label("emblem"), PART),
    entryInput(path("name"), { dir: "auto", "aria-label": label("name") }),
    element("ul", { class: "photos" }),
    isAdded(key) && roundButton("trash", say("remove", { name: rowLabel(key) }), () => remove(key)),
    element("ul", { class: "problems", "data-problems": `nations.${key}` }),
  );
}

function drawNation(row) {
  const key = row.dataset.nation;
  const [tick, , name] = all("input", row);
  tick.checked = playing().includes(key);
  name.dataset.usual = isAdded(key) && key.startsWith("nation-") ? rowLabel(key) : (values().names[key] ?? key);
  drawEmblem(row, entry(["nations", key, "emblem"]));
  const label = say("look.photo", { name: rowLabel(key) });
  drawPhotos(row.querySelector(".photos"), { path: ["nations", key, "picture"], part: PART, label });
}

export function drawNations() {
  fill(
    byId("nations"),
    nationKeys().map((key) => [key, rowLabel(key)]),
    () => nationKeys().map(nationRow),
  );
  all(".nation").forEach(drawNation);
}

export function startNations() {
  byId("add-nation").addEventListener("click", async () => {
    const [game, count] = [state.open, nationKeys().length];
    await change("add-nation", say("nations.numbered", { number: count + 1 }), () => look(PART));
    if (game === state.open) all(".nation > input[dir]")[count]?.select();
  });
}
