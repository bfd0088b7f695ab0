// Starts Python and the studio's dispatcher. The worker uses this, and so does the build, under Node.

/**
 * @typedef {[path: string, size: number]} Entry
 * @typedef {{ name: string, entries: Entry[] }} Pack The bytes of its entries, one after another, are one file.
 * @typedef {{ route: string, query: Record<string, string>, size: number, bytes: Uint8Array }} Request
 * @typedef {{ status: number, headers: Record<string, string>, parts: Uint8Array[] }} Reply
 */

const LIBRARY = "/lib/python3.14";
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };

/**
 * Every file is there from the start, with its size, so Python needs no code of its own for the site.
 * The bytes are asked for only when the file is first read.
 * @param {any} FS
 * @param {Pack[]} packs
 * @param {(pack: Pack, path: string) => Uint8Array} bytesOf
 */
function mount(FS, packs, bytesOf) {
  const folders = new Set();
  for (const pack of packs) {
    let offset = 0;
    for (const [path, size] of pack.entries) {
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) FS.mkdirTree(folder);
      folders.add(folder);
      const [node, start] = [FS.create(path, 0o444), offset];
      node.usedBytes = size;
      Object.defineProperty(node, "contents", { get: () => bytesOf(pack, path).subarray(start, start + size) });
      offset += size;
    }
  }
}

/**
 * @param {(options: object) => Promise<any>} loadPyodide With the runtime's own addresses filled in.
 * @param {Pack[]} packs
 * @param {(pack: Pack, path: string) => Uint8Array} bytesOf
 * @param {(done: number, total: number) => void} progress
 */
export async function startStudio(loadPyodide, packs, bytesOf, progress) {
  const pyodide = await loadPyodide({
    lockFileContents: NO_PACKAGES,
    checkAPIVersion: false,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {any} */ FS) => mount(FS, packs, bytesOf),
  });
  const dispatcher = pyodide.pyimport("cardgen.studio.dispatcher");
  const studio = dispatcher.Studio(progress);
  const readerOf = pyodide.runPython("lambda sent: sent.to_bytes");

  /** @type {(request: Request) => Reply} */
  function answer({ route, query, size, bytes }) {
    const asked = pyodide.toPy(query);
    const read = readerOf(bytes);
    const reply = dispatcher.answer(studio, route, asked, size, read);
    try {
      return { status: reply.status, headers: headersOf(reply), parts: partsOf(reply) };
    } finally {
      for (const held of [asked, read, reply]) held.destroy();
    }
  }

  return { pyodide, answer };
}

/** @param {any} reply */
function headersOf(reply) {
  const headers = { "Content-Type": reply.kind, ...reply.headers.toJs({ dict_converter: Object.fromEntries }) };
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(reply.download_name)}`;
  return reply.download_name ? { ...headers, "Content-Disposition": disposition } : headers;
}

/**
 * Each part leaves Python's memory before the next is made, so a zip is never held there whole.
 * @param {any} reply
 */
function partsOf(reply) {
  const made = reply.parts;
  const parts = [];
  for (const part of made) {
    parts.push(part.toJs());
    part.destroy();
  }
  made.destroy();
  return parts;
}
