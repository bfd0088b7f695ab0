// Keeps a worker running, and hands it the page's requests. Stopping one loses nothing: the page holds every game.

import { showLoading, showWork } from "./waiting.js";

/**
 * @typedef {{ route: string, query: Record<string, string>, body: Blob }} Request
 * @typedef {{ request: Request, isAwaited: boolean, settle: (outcome: Response | string) => void }} Job
 */

/** @type {Job[]} */
let waiting = [];
/** @type {Job | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
let isReady = false;

const isUrgent = (/** @type {Job} */ job) => job.isAwaited;

export function startWorker() {
  // A worker made from a blob is held to the page's content policy. One made from a file would need the host's help.
  const source = `import ${JSON.stringify(new URL("worker.js", import.meta.url))};`;
  worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => stop(isReady ? "crashed" : "offline");
  showLoading(0);
}

/** @param {any} message */
function hear({ loading, ready, progress, reply, heap, failed }) {
  if (failed) return stop(failed);
  if (loading !== undefined) return showLoading(loading);
  if (progress !== undefined) return showWork(cancel, progress);
  isReady ||= ready;
  if (reply) {
    performance.mark("answered", { detail: { route: running?.request.route, heap } });
    running?.settle(new Response(reply.body, reply));
    running = undefined;
  }
  next();
}

function next() {
  if (!isReady) return;
  if (!running) {
    running = waiting.find(isUrgent) ?? waiting[0];
    waiting = waiting.filter((job) => job !== running);
    if (running) worker?.postMessage(running.request);
  }
  showWork(running && [running, ...waiting].some(isUrgent) ? cancel : undefined);
}

const cancel = () => stop("cancelled");

/**
 * Python cannot be interrupted without headers that a static host does not send, so its worker is replaced.
 * @param {string} cause
 */
function stop(cause) {
  const didStart = isReady;
  worker?.terminate();
  const isDropped = (/** @type {Job} */ job) => !didStart || (cause === "cancelled" && job.isAwaited);
  for (const job of [running, ...waiting.filter(isDropped)]) job?.settle(cause);
  waiting = waiting.filter((job) => !isDropped(job));
  [worker, running, isReady] = [undefined, undefined, false];
  showWork(undefined);
  // One that could not start is tried again by the next request, rather than without end.
  if (didStart) startWorker();
}

/**
 * @param {Request} request
 * @param {boolean} isAwaited  Any other gives way to those that are, and shows no progress.
 * @returns {Promise<Response | string>} The answer, or the name of the reason that there is none.
 */
export function ask(request, isAwaited) {
  if (!worker) startWorker();
  return new Promise((settle) => {
    waiting.push({ request, isAwaited, settle });
    next();
  });
}
