// One request is in flight. The latest fields win, and no action is dropped.
/** @import { View } from "./view.js" */
import * as engine from "./engine.js";
import { announce, perform, showTrouble } from "./notices.js";

/** @typedef {{view: View, action: string, at: number, file?: File}} Job */

// An answer that takes longer than this shows its view as out of date meanwhile.
const NOTICEABLE_MS = 200;

/** @type {Job[]} */
let jobs = [];
/** The file that Python last accepted. @type {{view: View, file: File} | undefined} */
let kept;
let clock = 0;
let busy = false;

/** @param {View} view @param {string} name */
export function edit(view, name) {
  view.editedAt.set(name, ++clock);
  view.edited.add(name);
  const last = jobs.at(-1);
  if (last?.view === view && !last.action) last.at = clock;
  else act(view, "");
}

/** @param {View} view @param {string} action @param {File} [file] */
export function act(view, action, file) {
  jobs.push({ view, action, at: ++clock, file });
  if (!engine.isReady()) view.mark("waiting");
  work();
}

/** Stop the work under way, and go back to the last answer. @param {View} view */
export function cancel(view) {
  jobs = jobs.filter((job) => job.view !== view);
  view.revert();
  engine.restart();
  act(view, "");
}

/** Python is ready, for the first time or again. */
export function resume() {
  if (kept) jobs.unshift({ ...kept, action: `refill:${kept.file.name}`, at: clock });
  // It is kept again once it has been read: a file that brings the worker down is not tried for ever.
  kept = undefined;
  work();
}

async function work() {
  if (busy) return;
  busy = true;
  try {
    while (engine.isReady()) {
      const job = jobs.shift();
      if (!job) break;
      await run(job);
    }
  } finally {
    busy = false;
  }
}

/** @param {Job} job */
async function run({ view, action, at, file }) {
  // A file past the limit is not read at all: its size is enough for Python to refuse it.
  const wanted = file && file.size <= view.largestFile ? file : undefined;
  const bytes = await wanted?.arrayBuffer().catch(() => undefined);
  if (wanted && !bytes) {
    showTrouble("file");
    return act(view, "");
  }
  const edited = [...view.edited];
  view.edited.clear();
  const request = { view: view.name, fields: view.read(), action, edited, address: location.href };
  const slow = setTimeout(() => view.showWorking(), NOTICEABLE_MS);
  const reply = await engine.ask({ ...request, upload_size: file?.size ?? 0 }, bytes, (share) =>
    view.showProgress(share),
  );
  clearTimeout(slow);
  view.hideWorking();
  if (!reply) {
    // A restarted worker is asked again, without the action that it may have died of.
    if (action && !engine.isReady()) act(view, "");
    else view.mark("stale");
    return;
  }
  view.write(reply, at);
  if (reply.effect.keep !== undefined) kept = reply.effect.keep && file ? { view, file } : undefined;
  if (reply.stale) view.mark("stale");
  else if (!jobs.some((job) => job.view === view)) view.mark("current");
  announce(reply.announcement);
  if (view.isShowing()) perform(reply.effect);
}
