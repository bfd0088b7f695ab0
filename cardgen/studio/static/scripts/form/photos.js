// A place for pictures: each with its name, to be opened by a click.

import { catalogue } from "../catalogue.js";
import { inGame } from "../changes.js";
import { button, chooseFiles, element, fill, icon } from "../dom.js";
import { addPictures, baseName, picturesAt } from "../files/held.js";
import { skipUnprintable, uploadAll } from "../files/sending.js";
import { thumbnail } from "../files/small-copies.js";
import { forThisGame } from "../slow-changes.js";
import { draft, look, state } from "../state.js";
import { say } from "../text.js";
import { openPhoto } from "./crop.js";

/**
 * A place has the `path` of its entry, and says whether it `isList` and which `part` shows it. Its `crop` is "never",
 * "on-request" or, if absent, as usual. With a `label` it has a button to add pictures. With `hasNames`, each
 * picture may have a name to print under it.
 */
export function drawPhotos(holder, place) {
  const pictures = picturesAt(place.path);
  const digests = pictures.map(({ file }) => draft().files[file]);
  const canAdd = place.label && (place.isList || !pictures.length);
  fill(holder, [state.record.id, place, pictures.map(({ file }) => file), digests], () => [
    pictures.map(({ file }, index) => photoTile(place, file, digests[index])),
    canAdd && addTile(place),
  ]);
}

function photoTile(place, file, digest) {
  const name = baseName(file);
  const attributes = { title: name, "aria-label": say("photo.open", { name }), "data-key": file };
  const onclick = () => openPhoto(place, file);
  return element("li", {}, button({ ...attributes, onclick }, thumbnail(digest), element("bdi", {}, name)));
}

async function choose(place) {
  const accept = [...catalogue.picture_suffixes, ...(place.crop === "never" ? [".svg"] : [])].join();
  const items = (await chooseFiles({ accept, multiple: place.isList })).map((file) => ({ file, path: file.name }));
  await forThisGame(async (game) => {
    const problems = skipUnprintable(items);
    const sent = await uploadAll(items, problems);
    inGame(game, () => {
      if (sent.length) addPictures(place.path, sent, place.isList);
      look(place.part);
    });
    return { problems };
  });
}

function addTile(place) {
  const attributes = { class: "add", title: place.label, "aria-label": place.label, onclick: () => choose(place) };
  return element("li", {}, button(attributes, icon("camera-plus")));
}
