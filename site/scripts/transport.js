// Stands in for the studio's transport.js: the page's requests go to a worker, and never to a server.

import { ask, startWorker } from "./engine.js";
import { readable } from "./photos.js";
import { showSample } from "./waiting.js";
import { words } from "./words.js";

const ROOT = new URL("../../", import.meta.url);
/** @type {Record<string, string | null>} */
const SERVED_BY = JSON.parse(document.documentElement.dataset.languages ?? "");

let hasStarted = false;
let isKept = false;

/** @param {string} tag The longest start of it that the build knew decides. */
function serving(tag) {
  const subtags = tag.toLowerCase().split("-");
  const starts = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  return SERVED_BY[starts.find((start) => start in SERVED_BY) ?? ""];
}

/**
 * The build wrote these answers down, so that the form need not wait for Python.
 * @param {string} preferred
 */
async function catalogue(preferred) {
  const language = preferred.split(",").map(serving).find(Boolean) ?? "en";
  const answer = await (await fetch(new URL(`first/${language}.json`, ROOT))).json();
  Object.assign(words, answer.text[language].site);
  if (!hasStarted) {
    showSample(`${ROOT}first/${language}.jpg`);
    startWorker();
  }
  hasStarted = true;
  return Response.json(answer);
}

/** Everything else is fetched after the first preview, so as not to delay it. */
function keepForOffline() {
  if (isKept) return;
  isKept = true;
  // Some private windows refuse. The site then works while it is online.
  navigator.serviceWorker?.register(new URL("../service-worker.js", ROOT)).catch(() => {});
}

/**
 * @param {string} cause
 * @param {string} [file]
 */
const refusal = (cause, file) =>
  Response.json({ problems: [{ severity: "error", message: words[cause], file }] }, { status: 422 });

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {Blob | string} [sent]
 * @param {RequestPriority} [priority]
 */
export async function call(route, query, sent, priority) {
  if (route === "catalogue") return catalogue(query.languages);
  if (route === "themes") return fetch(new URL(`first/${query.language}-${query.game}.json`, ROOT));
  const given = new Blob(sent === undefined ? [] : [sent]);
  const body = route === "files" ? await readable(given) : given;
  if (!body) return refusal("photo", query.name);
  const request = { route, query: Object.fromEntries(new URLSearchParams(query)), body };
  const outcome = await ask(request, priority !== "low");
  if (route === "preview") document.getElementById("site-sample")?.parentElement?.remove();
  if (typeof outcome === "string") return refusal(outcome);
  if (route === "preview") keepForOffline();
  return outcome;
}
