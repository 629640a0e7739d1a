// Runs Python. The build puts Pyodide's own two scripts in front of this one.
/** @import { FromWorker, ToWorker } from "./protocol" */
import { decode, isParquet } from "./decoding.js";
import { unpack } from "./unpack.js";

const HOME = "https://pyodide.invalid/";
const LIBRARY = "/lib/python313.zip";

/** @param {FromWorker} message @param {Transferable[]} [transfer] */
const tell = (message, transfer = []) => postMessage(message, { transfer });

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
  const { answer, may_decode, look_again } = pyodide.pyimport("signal_noise.page.worker");
  tell({ kind: "ready" });

  /** @param {Uint8Array} bytes */
  function addReaders(bytes) {
    const zip = pyodide.FS.open(LIBRARY, "r+");
    pyodide.FS.write(zip, bytes, 0, bytes.length, READERS_AT);
    pyodide.FS.close(zip);
    look_again(LIBRARY);
  }
  return { answer, addReaders, mayDecode: may_decode, PythonError: pyodide.ffi.PythonError };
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

// The last payloads may still be on their way when Python gives its first answers.
let isWhole = false;
const whole = Promise.all([started, expect("readers")]).then(async ([{ addReaders }, text]) => {
  addReaders(new Uint8Array(await unpack(text).arrayBuffer()));
  isWhole = true;
});
// Whatever needs them will report it.
whole.catch(() => {});

/** The page starts it, since WebKit lets no worker start another in a page that was opened from disk. */
function newDecoder() {
  const { port1, port2 } = new MessageChannel();
  tell({ kind: "decoder", port: port2 }, [port2]);
  return port1;
}

/** @param {string} request @param {ArrayBuffer | undefined} upload @returns {Promise<string>} */
async function reply(request, upload) {
  const { answer, mayDecode } = await started;
  if (upload) await whole;
  const content = upload && isParquet(upload) ? await decode(upload, newDecoder(), mayDecode) : upload;
  try {
    return answer(request, content, progress);
  } catch (cause) {
    if (isWhole) throw cause;
    await whole;
    return answer(request, content, progress);
  }
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("payload" in data) return deliver[data.payload]?.(data.text);
  const { PythonError } = await started;
  try {
    tell({ kind: "reply", reply: await reply(data.request, data.upload) });
  } catch (cause) {
    const survived = cause instanceof PythonError && cause.type !== "MemoryError";
    tell({ kind: survived ? "fault" : "fatal", detail: String(cause).trim().split("\n").at(-1) ?? "" });
  }
};
