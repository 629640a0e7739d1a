// One request is in flight. The latest fields win, and no action is dropped.
/** @import { View } from "./view.js" */
import * as engine from "./engine.js";
import { announce, perform } from "./notices.js";

// An answer that takes longer than this shows its view as out of date meanwhile.
const NOTICEABLE_MS = 200;

/** @type {{view: View, action: string, at: number}[]} */
const jobs = [];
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

/** @param {View} view @param {string} action */
export function act(view, action) {
  jobs.push({ view, action, at: ++clock });
  if (!engine.isReady()) view.mark("waiting");
  work();
}

export async function work() {
  if (busy) return;
  busy = true;
  try {
    while (engine.isReady()) {
      const job = jobs.shift();
      if (!job) break;
      await run(job.view, job.action, job.at);
    }
  } finally {
    busy = false;
  }
}

/** @param {View} view @param {string} action @param {number} askedAt */
async function run(view, action, askedAt) {
  const edited = [...view.edited];
  view.edited.clear();
  const slow = setTimeout(() => view.mark("waiting"), NOTICEABLE_MS);
  const reply = await engine.ask({ view: view.name, fields: view.read(), action, edited, address: location.href });
  clearTimeout(slow);
  if (!reply) return view.mark("stale");
  view.write(reply, askedAt);
  if (reply.stale) view.mark("stale");
  else if (!jobs.some((job) => job.view === view)) view.mark("current");
  announce(reply.announcement);
  perform(reply.effect);
}
