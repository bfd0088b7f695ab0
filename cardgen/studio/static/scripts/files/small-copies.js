// Photos as the page shows them. The server makes small copies, since a browser cannot show every format.

import { ask, IN_THE_BACKGROUND } from "../api.js";
import { element } from "../dom.js";

const THUMBNAIL_PIXELS = 160;

const copies = new Map();
const waiting = new WeakMap();
let queue = Promise.resolve();

/** Its address, or null for a file that is no picture. */
export const smallCopy = (digest, pixels, priority) => ask(`pictures/${digest}`, { pixels }, priority).catch(() => null);

/** One at a time, so that a preview never waits behind a hundred of them. */
async function show(image, digest) {
  const fetchIt = () => smallCopy(digest, THUMBNAIL_PIXELS, IN_THE_BACKGROUND);
  if (!copies.has(digest)) copies.set(digest, (queue = queue.then(fetchIt)));
  const src = await copies.get(digest);
  if (src) image.src = src;
  else copies.delete(digest);
}

const watcher = new IntersectionObserver((sightings) => {
  for (const { target } of sightings.filter((one) => one.isIntersecting)) {
    watcher.unobserve(target);
    show(target, waiting.get(target));
  }
});

/** An image that loads once it comes into view. */
export function thumbnail(digest) {
  const image = element("img", { alt: "" });
  if (!digest) return image;
  waiting.set(image, digest);
  watcher.observe(image);
  return image;
}
