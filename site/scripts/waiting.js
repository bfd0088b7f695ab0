// What the page shows while Python loads, and while it works for long.

import { words } from "./words.js";

const PATIENCE_MS = 1500;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {string} text
 * @param {number} [share] Without one, the bar claims no figure.
 */
function draw(text, share) {
  if (byId("site-doing").textContent !== text) byId("site-doing").textContent = text;
  if (share === undefined) byId("site-progress").removeAttribute("value");
  else byId("site-progress").setAttribute("value", String(share));
}

/** @param {number} share Of the bytes that Python needs to start. */
export function showLoading(share) {
  if (share < 1) draw(words.loading, share);
  else draw(words.starting);
  byId("site-cancel").hidden = true;
  byId("site-waiting").hidden = false;
}

/**
 * @param {(() => void) | undefined} cancel None when there is no work.
 * @param {number} [share]
 */
export function showWork(cancel, share) {
  if (!cancel) {
    clearTimeout(timer);
    timer = undefined;
    byId("site-waiting").hidden = true;
    return;
  }
  if (share !== undefined || timer === undefined) draw(words.working, share);
  Object.assign(byId("site-cancel"), { onclick: cancel, textContent: words.cancel, hidden: false });
  timer ??= setTimeout(() => {
    byId("site-waiting").hidden = false;
  }, PATIENCE_MS);
}

/** @param {string} address A sheet of the default game, which stands in until the first preview. */
export function showSample(address) {
  const image = Object.assign(document.createElement("img"), { src: address, alt: words.sample, id: "site-sample" });
  const figure = document.createElement("figure");
  figure.append(image, Object.assign(document.createElement("figcaption"), { textContent: words.sample }));
  byId("pages").replaceChildren(figure);
}
