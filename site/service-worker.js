// Keeps one whole version of the site for use offline. The build fills in the two constants.

const VERSION = "";
/** @type {Record<string, string>} Each file's checksum, so that no file of another version can be kept. */
const FILES = {};

/** @type {any} */
const scope = self;
const ROOT = scope.registration.scope;
// One host may hold several copies of the site, and other sites too.
const PREFIX = `cardgen ${ROOT} `;
const CACHE = PREFIX + VERSION;

async function keepEverything() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(FILES)) {
    // Only the version's own folder is sure to be right in the browser's usual cache.
    const request = new Request(ROOT + name, { integrity, cache: name.startsWith(VERSION) ? "default" : "reload" });
    if (await cache.match(request)) continue;
    const response = await fetch(request);
    // Some hosts redirect index.html to its folder, and a page may not be opened from a redirected answer.
    await cache.put(request, new Response(response.body, response));
  }
}

/** A new version takes over only when no tab shows the old one, so the old files are needed no longer. */
async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(address === ROOT ? `${ROOT}index.html` : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepEverything()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherVersions()));
scope.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(answer(event.request)));
