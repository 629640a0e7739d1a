// One request is in flight. Edits and actions reach Python in the order that they were made.
/** @import { Fields, Reply } from "./protocol" */
/** @import { Control, View } from "./view.js" */
import * as engine from "./engine.js";
import { announce, perform, showTrouble } from "./notices.js";
import { valueIn } from "./view.js";

/** @typedef {{view: View, action: string, edits: Fields, files?: File[], isCancelled?: boolean}} Job */

// An answer that takes longer than this shows its view as out of date meanwhile.
const NOTICEABLE_MS = 200;

/** @type {Job[]} */
let jobs = [];
/** @type {Job | undefined} */
let running;

/** While an edit waits its turn, a later one of the same field replaces it. @param {View} view @param {Control} control */
export function edit(view, control) {
  const edits = { [control.name]: valueIn(control) };
  const last = jobs.at(-1);
  if (last?.view === view && control.name in last.edits) Object.assign(last.edits, edits);
  else add({ view, action: "", edits });
}

/** @param {View} view @param {string} action @param {File[]} [files] */
export function act(view, action, files) {
  add({ view, action, edits: {}, files });
}

/** Whether an action of the view has yet to be answered. @param {View} view */
export function isActing(view) {
  return [running, ...jobs].some((job) => job?.view === view && job.action && job.action !== "settle");
}

/** Stop the work under way, and go back to the last answer. @param {View} view */
export function cancel(view) {
  jobs = jobs.filter((job) => job.view !== view);
  if (running?.view === view) running.isCancelled = true;
  view.fillControls([]);
  engine.restart();
  act(view, "");
}

/** @param {Job} job */
function add(job) {
  jobs.push(job);
  job.view.isUntouched = false;
  if (!engine.isReady()) job.view.mark("waiting");
  work();
}

/** Also called each time that Python becomes ready. */
export async function work() {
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
  const { view } = job;
  const slow = setTimeout(() => view.showWorking(), NOTICEABLE_MS);
  const reply = await ask(job);
  clearTimeout(slow);
  view.hideWorking();
  if (!reply) return giveUp(job);
  const waiting = jobs.filter((later) => later.view === view);
  view.write(
    reply,
    waiting.flatMap((later) => Object.keys(later.edits)),
  );
  view.shelf.keepOnly(reply.held);
  if (reply.stale) view.mark("stale");
  else if (!waiting.length) view.mark("current");
  if (!waiting.length) view.describe(reply);
  announce(reply.announcement);
  if (view.isShowing()) perform(reply.effect);
}

/** Ask, and ask again with each file that Python wants. @param {Job} job @returns {Promise<Reply | null>} */
async function ask(job) {
  const { view, action, edits, files = [] } = job;
  const request = {
    view: view.name,
    fields: { ...view.fields, ...edits },
    action,
    edited: Object.keys(edits),
    address: location.href,
    files: files.map((file) => view.shelf.put(file)),
  };
  const progress = (/** @type {number} */ share) => view.showProgress(share);
  let reply = await engine.ask({ ...request, uploaded: "" }, undefined, progress);
  while (reply && "wants" in reply) {
    const bytes = await view.shelf.read(reply.wants);
    if (job.isCancelled) return null;
    if (!bytes) {
      showTrouble("file");
      return null;
    }
    reply = await engine.ask({ ...request, uploaded: reply.wants }, bytes, progress);
  }
  return reply;
}

/** Python gave no answer. What was typed stays, and it is asked again without the action that may be to blame.
 * @param {Job} job */
function giveUp({ view, action, edits, isCancelled }) {
  if (isCancelled) return;
  Object.assign(view.fields, edits);
  view.describe({ link: "", query: "" });
  if (action) act(view, "");
  else view.mark("stale");
}
