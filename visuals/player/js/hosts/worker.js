// The site's Web Worker. It fetches Python, starts a module of explainer/site/, and passes requests on to that.

import { gunzip } from "./common/stored.js";
/** @import { EngineFile, Report, Start, Task } from "./site/types.js" */

const STUDENTS_BYTES = 500e6;

/** @type {(route: string, request: string, data: Uint8Array) => Uint8Array} */
let respond;

/** @param {Report} report @param {Transferable[]} [transfer] */
const tell = (report, transfer) => postMessage(report, { transfer });

addEventListener("message", async (/** @type {MessageEvent<Start | Task>} */ { data }) => {
  try {
    if ("files" in data) return await start(data);
    tell({ state: "working" });
    const answer = respond(data.route, JSON.stringify(data.request), data.data);
    tell({ state: "ready", answer }, [answer.buffer]);
  } catch (error) {
    console.error(error);
    tell({ state: "failed", cause: "stopped" });
  }
});

/** @param {Start} start */
async function start({ files, cache, module }) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => tell({ state: "loading", share: (received += bytes) / total });
  const store = await globalThis.caches?.open(cache).catch(() => undefined); // none without HTTPS
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const parts = {};
  try {
    // One at a time, which leaves room on the line for the recorded searches.
    for (const [name, file] of Object.entries(files)) parts[name] = await download(file, store, count);
  } catch {
    return tell({ state: "failed", cause: "download" });
  }
  // Pyodide would wait for ever for a module that this browser cannot compile.
  if (!WebAssembly.validate(parts.wasm)) return tell({ state: "failed", cause: "browser" });
  tell({ state: "starting" });
  const python = await startPython(parts);
  tell({ state: "starting" });
  if (module === "homework") limitMemory();
  const engine = python.pyimport(`explainer.site.${module}`).start();
  respond = (route, request, data) => {
    const answer = engine.respond(route, request, data);
    const bytes = answer.toJs();
    answer.destroy();
    return bytes;
  };
  tell({ state: "ready" });
}

/** Python then raises a MemoryError, where the browser would end the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > STUDENTS_BYTES) throw new RangeError("No more memory.");
    return grow.call(this, pages);
  };
}

/**
 * Only a file that has arrived whole is kept.
 * @param {EngineFile} file @param {Cache | undefined} store @param {(bytes: number) => void} count
 */
async function download({ name }, store, count) {
  const kept = await store?.match(name);
  const response = kept ?? (await fetch(name, { cache: "no-cache" }));
  const chunks = [];
  for (
    let reader = /** @type {ReadableStream} */ (response.body).getReader(), part;
    !(part = await reader.read()).done;
  ) {
    chunks.push(part.value);
    count(part.value.length);
  }
  const zipped = new Blob(chunks);
  const bytes = await gunzip(zipped);
  if (!kept) await store?.put(name, new Response(zipped)).catch(() => {}); // a full disk costs only the next visit
  return bytes;
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} parts As explainer/site/archives.py names them. */
async function startPython(parts) {
  /** @param {BlobPart} code */
  const load = (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const [{ loadPyodide }, emscripten] = await Promise.all([load(parts.loader), load(parts.emscripten)]);
  // Pyodide fetches two files itself. It gets them from here, and can fetch nothing else.
  globalThis.fetch = async (address) => {
    const part = parts[`${address}`.endsWith(".wasm") ? "wasm" : "standard-library"];
    return new Response(part, { headers: { "Content-Type": "application/wasm" } });
  };
  const python = await loadPyodide({
    indexURL: location.origin,
    createPyodideModule: emscripten.default,
    lockFileContents: new TextDecoder().decode(parts.lock),
  });
  globalThis.fetch = () => Promise.reject(new TypeError("The live search makes no requests."));
  const extractDir = python.pyimport("site").getsitepackages()[0];
  for (const name of ["libraries", "program"]) python.unpackArchive(parts[name], "zip", { extractDir });
  for (const name in parts) delete parts[name]; // 36 MB, which the functions above would hold on to
  return python;
}
