// Runs Python. The build puts Pyodide's own two scripts in front of this one.
/** @import { FromWorker, ToWorker } from "./protocol" */
import { unpack } from "./unpack.js";

const HOME = "https://pyodide.invalid/";

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {Record<string, (text: string) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<string>} */
const expect = (name) =>
  new Promise((resolve) => {
    deliver[name] = resolve;
  });
/** @type {Record<string, Promise<Response>>} */
const files = {
  [`${HOME}pyodide.asm.wasm`]: expect("wasm").then((text) => unpack(text, "application/wasm")),
  [`${HOME}python_stdlib.zip`]: expect("library").then(unpack),
};
// Pyodide fetches its two files. It gets them from the page, and can reach nothing else.
globalThis.fetch = (address) => files[String(address)] ?? Promise.reject(new Error("This page makes no requests."));

// Where either file fails to load, Pyodide only writes to the console and then waits for ever.
const { warn, error } = console;
console.warn = console.error = (cause) => {
  if (cause instanceof Error) tell({ kind: "fatal", detail: String(cause) });
};

async function start() {
  /** @type {typeof import("pyodide").loadPyodide} */
  const load = Reflect.get(globalThis, "loadPyodide");
  const pyodide = await load({ indexURL: HOME, lockFileContents: LOCK_FILE, env: { PYTHONOPTIMIZE: "2" } });
  Object.assign(console, { warn, error });
  const { answer } = pyodide.pyimport("signal_noise.page.worker");
  tell({ kind: "ready" });
  return { answer, PythonError: pyodide.ffi.PythonError };
}

let reported = 0;
/** @param {number} share */
function progress(share) {
  if (performance.now() - reported < 50 && share < 1) return;
  reported = performance.now();
  tell({ kind: "progress", share });
}

const started = start();
started.catch((cause) => tell({ kind: "fatal", detail: String(cause) }));

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("payload" in data) return deliver[data.payload]?.(data.text);
  const { answer, PythonError } = await started;
  try {
    tell({ kind: "reply", reply: answer(data.request, data.upload, progress) });
  } catch (cause) {
    const survived = cause instanceof PythonError && cause.type !== "MemoryError";
    tell({ kind: survived ? "fault" : "fatal", detail: String(cause).trim().split("\n").at(-1) ?? "" });
  }
};
