// One request is in flight. Edits and actions reach Python in the order that they were made.
/** @import { Fields } from "./protocol" */
/** @import { Control, View } from "./view.js" */
import * as engine from "./engine.js";
import { announce, perform, showTrouble } from "./notices.js";
import { valueIn } from "./view.js";

/** @typedef {{view: View, action: string, edits: Fields, file?: File}} Job */

// An answer that takes longer than this shows its view as out of date meanwhile.
const NOTICEABLE_MS = 200;

/** @type {Job[]} */
let jobs = [];
/** The file that Python last accepted. @type {{view: View, file: File} | undefined} */
let kept;
/** @type {Job | undefined} */
let running;

/** While an edit waits its turn, a later one of the same field replaces it. @param {View} view @param {Control} control */
export function edit(view, control) {
  const edits = { [control.name]: valueIn(control) };
  const last = jobs.at(-1);
  if (last?.view === view && control.name in last.edits) Object.assign(last.edits, edits);
  else add({ view, action: "", edits });
}

/** @param {View} view @param {string} action @param {File} [file] */
export function act(view, action, file) {
  add({ view, action, edits: {}, file });
}

/** Whether an action of the view has yet to be answered. @param {View} view */
export function isActing(view) {
  return [running, ...jobs].some((job) => job?.view === view && job.action && job.action !== "settle");
}

/** Stop the work under way, and go back to the last answer. @param {View} view */
export function cancel(view) {
  jobs = jobs.filter((job) => job.view !== view);
  if (running?.view === view) running.edits = {};
  view.fillControls([]);
  engine.restart();
  act(view, "");
}

/** Python is ready, for the first time or again. */
export function resume() {
  if (kept) jobs.unshift({ ...kept, action: `refill:${kept.file.name}`, edits: {} });
  // It is kept again once it has been read: a file that brings the worker down is not tried for ever.
  kept = undefined;
  work();
}

/** @param {Job} job */
function add(job) {
  jobs.push(job);
  job.view.isUntouched = false;
  if (!engine.isReady()) job.view.mark("waiting");
  work();
}

async function work() {
  while (!running && engine.isReady() && jobs[0]) {
    running = jobs[0];
    jobs.shift();
    try {
      await run(running);
    } finally {
      running = undefined;
    }
  }
}

/** @param {Job} job */
async function run(job) {
  const { view, action, edits, file } = job;
  // A file past the limit is not read at all: its size is enough for Python to refuse it.
  const wanted = file && file.size <= view.largestFile ? file : undefined;
  const bytes = await wanted?.arrayBuffer().catch(() => undefined);
  if (wanted && !bytes) {
    showTrouble("file");
    return act(view, "");
  }
  const fields = { ...view.fields, ...edits };
  const request = { view: view.name, fields, action, edited: Object.keys(edits), address: location.href };
  const slow = setTimeout(() => view.showWorking(), NOTICEABLE_MS);
  const reply = await engine.ask({ ...request, upload_size: file?.size ?? 0 }, bytes, (share) =>
    view.showProgress(share),
  );
  clearTimeout(slow);
  view.hideWorking();
  if (!reply) return giveUp(job);
  const waiting = jobs.filter((later) => later.view === view);
  view.write(
    reply,
    waiting.flatMap((later) => Object.keys(later.edits)),
  );
  if (reply.effect.keep !== undefined) kept = reply.effect.keep && file ? { view, file } : undefined;
  if (reply.stale) view.mark("stale");
  else if (!waiting.length) view.mark("current");
  if (!waiting.length) view.describe(reply);
  announce(reply.announcement);
  if (view.isShowing()) perform(reply.effect);
}

/** Python gave no answer. What was typed stays. @param {Job} job */
function giveUp({ view, action, edits }) {
  Object.assign(view.fields, edits);
  view.describe({ link: "", query: "" });
  // A restarted worker is asked again, without the action that it may have died of.
  if (action && !engine.isReady()) act(view, "");
  else view.mark("stale");
}
