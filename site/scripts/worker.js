// Runs the studio's Python beside the page, one request at a time.

import { startStudio } from "./python.js";

const ROOT = new URL("../../", import.meta.url);
const RESVG = "runtime/resvg.packed";
const SVG_OR_ZIP = /^(PK|\W*<)/;

/** @type {Map<string, Uint8Array>} */
const fetched = new Map();
/** Python may have taken a file that did not arrive for an empty one, so nothing that it says can be trusted. */
let hasMissedAFile = false;

class Failure extends Error {}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function download(name, count) {
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(new URL(name, ROOT));
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const body = response.body.pipeThrough(counter);
    const plain = name.endsWith(".packed") ? body.pipeThrough(new DecompressionStream("gzip")) : body;
    fetched.set(name, new Uint8Array(await new Response(plain).arrayBuffer()));
  } catch {
    throw new Failure("offline");
  }
}

/**
 * Python cannot wait for a promise in the middle of reading a file, so this blocks the worker.
 * @param {import("./python.js").Pack} pack
 */
function bytesOf(pack) {
  const known = fetched.get(pack.name);
  if (known) return known;
  const request = new XMLHttpRequest();
  request.open("GET", new URL(pack.name, ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // The size below tells of this failure, as it does of a host that answers with some other page.
  }
  const size = pack.entries.reduce((sum, [, length]) => sum + length, 0);
  if (request.response?.byteLength !== size) {
    hasMissedAFile = true;
    return new Uint8Array(size);
  }
  const bytes = new Uint8Array(request.response);
  fetched.set(pack.name, bytes);
  return bytes;
}

async function start() {
  await download("index.packed", () => {});
  /** @type {{ packs: import("./python.js").Pack[], first: Record<string, number> }} */
  const { packs, first } = JSON.parse(new TextDecoder().decode(fetched.get("index.packed")));
  const total = Object.values(first).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    postMessage({ loading: done / total });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${ROOT}runtime/pyodide.js`),
    import(`${ROOT}runtime/pyodide.asm.js`),
    ...Object.keys(first).map((name) => download(name, count)),
  ]);
  const wasm = /** @type {Uint8Array<ArrayBuffer>} */ (fetched.get("runtime/wasm.packed"));
  fetched.delete("runtime/wasm.packed");
  // Pyodide would wait for ever for a module that this browser cannot compile.
  if (!WebAssembly.validate(wasm)) throw new Failure("unsupported");
  // Pyodide fetches two files: itself, which is here already, and its library, which is among the packs instead.
  const emptyZip = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
  const handed = [wasm, emptyZip];
  const usualFetch = self.fetch;
  self.fetch = async (address) =>
    new Response(handed[String(address).endsWith(".wasm") ? 0 : 1], {
      headers: { "Content-Type": "application/wasm" },
    });
  const load = (/** @type {object} */ options) =>
    loadPyodide({ ...options, createPyodideModule, indexURL: `${ROOT}runtime/` });
  const studio = await startStudio(load, packs, bytesOf, (done, total) => postMessage({ progress: done / total }));
  self.fetch = usualFetch;
  handed.length = 0;
  return studio;
}

/**
 * Python cannot wait for resvg to load, so it is loaded as soon as a file arrives that may need it.
 * @param {any} pyodide
 * @param {Uint8Array} file
 */
async function prepareForDrawings(pyodide, file) {
  if (fetched.has(RESVG) || !SVG_OR_ZIP.test(new TextDecoder().decode(file.subarray(0, 200)))) return;
  const [resvg] = await Promise.all([import(`${ROOT}runtime/resvg.js`), download(RESVG, () => {})]);
  await resvg.initWasm(fetched.get(RESVG));
  pyodide.registerJsModule("resvg_wasm", { Resvg: resvg.Resvg });
}

/** @param {any} failure */
function giveUp(failure) {
  console.error(failure);
  const cause = failure instanceof Failure ? failure.message : "crashed";
  postMessage({ failed: hasMissedAFile ? "offline" : cause });
}

const started = start();
started.then(() => postMessage({ ready: true }), giveUp);

addEventListener("message", async ({ data: { route, query, body } }) => {
  try {
    const { pyodide, answer } = await started;
    const bytes = new Uint8Array(await body.arrayBuffer());
    if (["files", "open"].includes(route)) await prepareForDrawings(pyodide, bytes);
    const { parts, ...reply } = answer({ route, query, size: body.size, bytes });
    if (hasMissedAFile) throw new Failure("offline");
    const heap = pyodide._module.HEAP8.length;
    postMessage({ reply: { ...reply, body: new Blob(/** @type {BlobPart[]} */ (parts)) }, heap });
  } catch (failure) {
    giveUp(failure);
  }
});
