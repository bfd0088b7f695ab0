// The steps of the build that need the site's own Python, which Node can run.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { startStudio } from "../../site/scripts/python.js";

const [step, runtime, ...rest] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);

/**
 * Bytecode belongs to one version of Python, and compiling it in the browser would take seconds.
 * @param {string} folder
 * @param {string} place Where the site's Python will find it.
 */
async function compile(folder, place) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/build", folder);
  const isCompiled = pyodide.runPython(`
import compileall, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
compileall.compile_dir("/build", ddir=${JSON.stringify(place)}, legacy=True, quiet=1, invalidation_mode=unchecked)`);
  process.exitCode = isCompiled ? 0 : 1;
}

/**
 * Prints the files that Python reads on its way to the first preview.
 * @param {string} plan A JSON file of the files, an empty zip and a draft.
 */
async function trace(plan) {
  const { files, emptyZip, draft } = JSON.parse(readFileSync(plan, "utf8"));
  const contents = new Map(Object.entries(files).map(([path, file]) => [path, readFileSync(file)]));
  /** @type {import("../../site/scripts/python.js").Pack[]} */
  const packs = [...contents].map(([path, bytes]) => ({ name: path, entries: [[path, bytes.length]] }));
  const read = new Set();
  const bytesOf = (/** @type {{ name: string }} */ { name }) => {
    read.add(name);
    return /** @type {Uint8Array} */ (contents.get(name));
  };
  const load = (/** @type {object} */ options) => loadPyodide({ ...options, stdLibURL: emptyZip });
  const { answer } = await startStudio(load, packs, bytesOf, () => {});
  const bytes = new TextEncoder().encode(JSON.stringify(draft));
  const reply = answer({ route: "preview", query: {}, size: bytes.length, bytes });
  const text = new TextDecoder().decode(reply.parts[0]);
  if (!JSON.parse(text).ok) throw new Error(`The default game has no preview: ${text}`);
  console.log(JSON.stringify([...read]));
}

// Left to itself, Node would quote the whole of Pyodide, which is one line.
await (step === "compile" ? compile(rest[0], rest[1]) : trace(rest[0])).catch((failure) => {
  console.error(failure);
  process.exitCode = 1;
});
