// One photo, large, with the frame that its card keeps. The frame is moved by dragging it, or with two sliders.

import { edited } from "../changes.js";
import { byId } from "../dom.js";
import { on } from "../events.js";
import { baseName, picturesAt, setPictures } from "../files/held.js";
import { smallCopy } from "../files/small-copies.js";
import { tell } from "../notices.js";
import { draft, look, state } from "../state.js";
import { say } from "../text.js";

const PIXELS = 900;
const HEADROOM = 0.1; // the share of what is cut off that the core takes from the top
const NAMED = { top: [50, 0], bottom: [50, 100], left: [0, 50], right: [100, 50], centre: [50, 50], center: [50, 50] };

let place, file;

const current = () => picturesAt(place.path).find((one) => one.file === file);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const isWhole = ({ fit, focus }) => (fit ? fit === "whole" : place.crop === "on-request" && !focus);

/** In shares of the photo's width and height. */
function frame({ focus }) {
  const { naturalWidth, naturalHeight } = byId("crop-image");
  const ratio = (state.answer.frames?.[file] ?? 1) / (naturalWidth / naturalHeight);
  const [width, height] = [Math.min(1, ratio), Math.min(1, 1 / ratio)];
  const usual = [50, 100 * (HEADROOM * (1 - height) + height / 2)];
  const [x, y] = (Array.isArray(focus) ? focus : (NAMED[focus] ?? usual)).map((share) => share / 100);
  return { x, y, width, height, left: clamp(x - width / 2, 0, 1 - width), top: clamp(y - height / 2, 0, 1 - height) };
}

function draw() {
  const picture = byId("crop-dialog").open && current();
  if (!picture) return;
  byId("crop-name").parentElement.hidden = !place.hasNames;
  if (byId("crop-name") !== document.activeElement) byId("crop-name").value = picture.name ?? "";
  const hasImage = byId("crop-image").naturalWidth > 0;
  const canCrop = hasImage && place.crop !== "never";
  byId("crop-whole").checked = isWhole(picture);
  byId("crop-whole").parentElement.hidden = !canCrop;
  byId("crop-frame").hidden = byId("crop-controls").hidden = !canCrop || isWhole(picture);
  if (!canCrop) return;
  const { x, y, ...box } = frame(picture);
  for (const [side, share] of Object.entries(box)) byId("crop-frame").style[side] = `${share * 100}%`;
  byId("crop-x").value = x * 100;
  byId("crop-y").value = y * 100;
}

/** A key that is undefined is taken out. */
function change(keys, field) {
  const changed = Object.fromEntries(Object.entries({ ...current(), ...keys }).filter(([, one]) => one !== undefined));
  setPictures(
    place.path,
    picturesAt(place.path).map((one) => (one.file === file ? changed : one)),
    place.isList,
  );
  look(place.part);
  edited(field);
}

const focusOn = (...point) =>
  change({ fit: undefined, focus: point.map((one) => String(Math.round(clamp(one, 0, 100)))) }, `crop ${file}`);

function drag(event) {
  const area = byId("crop-area");
  if (byId("crop-frame").hidden || !(event.buttons & 1)) return;
  area.setPointerCapture(event.pointerId);
  const { left, top, width, height } = area.getBoundingClientRect();
  focusOn((100 * (event.clientX - left)) / width, (100 * (event.clientY - top)) / height);
}

function remove() {
  byId("crop-dialog").close();
  setPictures(
    place.path,
    picturesAt(place.path).filter((one) => one.file !== file),
    place.isList,
  );
  edited();
  tell(say("removed", { name: baseName(file) }), { canUndo: true });
}

export async function openPhoto(itsPlace, itsFile) {
  [place, file] = [itsPlace, itsFile];
  byId("crop-heading").textContent = baseName(file);
  byId("crop-image").removeAttribute("src");
  byId("crop-dialog").showModal();
  draw();
  const src = draft().files[file] && (await smallCopy(draft().files[file], PIXELS));
  if (src && file === itsFile) byId("crop-image").src = src;
}

export function startCrop() {
  on("draw", draw);
  byId("crop-image").addEventListener("load", draw);
  for (const kind of ["pointerdown", "pointermove"]) byId("crop-area").addEventListener(kind, drag);
  byId("crop-controls").addEventListener("input", () => focusOn(byId("crop-x").value, byId("crop-y").value));
  byId("crop-whole").addEventListener("change", ({ target }) => {
    const isUsual = target.checked === (place.crop === "on-request");
    change({ focus: undefined, fit: isUsual ? undefined : target.checked ? "whole" : "fill" });
  });
  byId("crop-name").addEventListener("input", ({ target }) => change({ name: target.value.trim() || undefined }, target));
  byId("crop-remove").addEventListener("click", remove);
}
