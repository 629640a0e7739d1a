// Starts the worker from the page's payloads, and starts it again when it dies.
/** @import { FromWorker, Reply, Request, Want } from "./protocol" */
import { showTrouble } from "./notices.js";
import { unpack } from "./unpack.js";

const PATIENCE_MS = 120_000;
const FIRST = ["wasm", "library"];
// The last payload waits until Python is ready, so as not to slow its start.
const LAST = "readers";

/** @type {Record<string, Element>} */
const payloads = {};
/** @type {Record<string, Promise<string>>} */
const addresses = {};
/** @type {Promise<Worker> | undefined} */
let worker;
/** Decodes a Parquet file for one request, and then gives its memory back. @type {Promise<Worker> | undefined} */
let decoder;
/** @type {((reply: Reply | Want | null) => void) | undefined} */
let awaitingReply;
let watchdog = 0;
let onReady = () => {};
let onProgress = (/** @type {number} */ _share) => {};

/** @param {"starting" | "ready" | "failed"} state */
function setState(state) {
  document.documentElement.dataset.engine = state;
}

export const isReady = () => document.documentElement.dataset.engine === "ready";

/** @param {() => void} ready called each time that Python becomes ready */
export function start(ready) {
  onReady = ready;
  // Each payload announces itself, so the worker is at work while the browser still parses the next.
  document.addEventListener("payload", () => {
    const element = /** @type {HTMLElement} */ (document.currentScript?.previousElementSibling);
    const name = element.dataset.payload ?? "";
    payloads[name] = element;
    if (name === "worker") spawn();
    else if (FIRST.includes(name) || (name === LAST && isReady())) hand(name);
  });
  document.addEventListener("DOMContentLoaded", () => {
    if ([...FIRST, LAST].some((name) => !payloads[name])) fail("incomplete", "");
    else watch();
  });
}

/**
 * One request at a time.
 * @param {Request} request
 * @param {ArrayBuffer | undefined} upload
 * @param {(share: number) => void} progress
 * @returns {Promise<Reply | Want | null>} null where Python gave no answer
 */
export function ask(request, upload, progress) {
  onProgress = progress;
  return new Promise((resolve) => {
    awaitingReply = resolve;
    withWorker((running) => running.postMessage({ request: JSON.stringify(request), upload }, upload ? [upload] : []));
  });
}

function spawn() {
  worker = run("worker");
  worker.catch((cause) => fail("start", String(cause)));
}

/** @param {string} name a payload that is a script */
async function run(name) {
  addresses[name] ??= unpack(payloads[name]?.textContent ?? "", "text/javascript")
    .blob()
    .then(URL.createObjectURL);
  const running = new Worker(await addresses[name]);
  running.onmessage = ({ data }) => hear(data);
  running.onerror = (event) => hear({ kind: "fatal", detail: event.message ?? "The worker could not run." });
  return running;
}

/** @param {MessagePort} port */
function startDecoder(port) {
  decoder = run("parquet");
  decoder.then(
    (running) => running.postMessage(port, [port]),
    (cause) => hear({ kind: "fatal", detail: String(cause) }),
  );
}

/** @param {string} name */
function hand(name) {
  withWorker((running) => running.postMessage({ payload: name, text: payloads[name]?.textContent }));
}

/** A worker that never started has been reported already. @param {(running: Worker) => void} use */
function withWorker(use) {
  worker?.then(use, () => {});
}

function watch() {
  if (document.documentElement.dataset.engine !== "starting") return;
  watchdog = window.setTimeout(() => fail("start", "It gave no sign of life for two minutes."), PATIENCE_MS);
}

/** Ending the worker is also the only way to stop its work. */
export function restart() {
  withWorker((running) => running.terminate());
  setState("starting");
  spawn();
  FIRST.forEach(hand);
  watch();
  settle(null);
}

/** @param {FromWorker} message */
function hear(message) {
  if (message.kind === "ready") {
    clearTimeout(watchdog);
    setState("ready");
    if (payloads[LAST]) hand(LAST);
    onReady();
  } else if (message.kind === "decoder") {
    startDecoder(message.port);
  } else if (message.kind === "progress") {
    onProgress(message.share);
  } else if (message.kind === "reply") {
    settle(JSON.parse(message.reply));
  } else if (message.kind === "fault") {
    showTrouble("fault", message.detail);
    settle(null);
  } else if (isReady()) {
    showTrouble("restart", message.detail);
    restart();
  } else {
    fail("start", message.detail);
  }
}

/** @param {Reply | Want | null} reply */
function settle(reply) {
  decoder?.then(
    (running) => running.terminate(),
    () => {},
  );
  decoder = undefined;
  awaitingReply?.(reply);
  awaitingReply = undefined;
}

/** @param {"start" | "incomplete"} trouble @param {string} detail */
function fail(trouble, detail) {
  clearTimeout(watchdog);
  withWorker((running) => running.terminate());
  setState("failed");
  showTrouble(trouble, detail);
}
