// Shows the view that the address names. A link is applied once, and the address then follows the view.
/** @import { View } from "./view.js" */
import { fullPage, isEmbedded } from "./embedding.js";
import { showTrouble } from "./notices.js";
import * as queue from "./queue.js";

const LANDING = "learn";
// Marks an entry of the browser's history whose link has been applied, so that Back does not apply it again.
const APPLIED = "applied";
const root = document.documentElement;

/** The views that Python answers for. Any other `[data-view]` looks after its own address. @type {Map<string, View>} */
export const views = new Map();
/** @type {Set<View>} */
const visited = new Set();
/** The address as the page last read or wrote it. Any other has yet to be routed. */
let known = "";

export function start() {
  route();
  addEventListener("hashchange", navigate);
  document.addEventListener("answered", writeAddress);
  document.addEventListener("go", (event) => go(/** @type {CustomEvent<string>} */ (event).detail));
}

/** Show another view. What it is handed does not enter the address. @param {string} fragment */
export function go(fragment) {
  if (isEmbedded) return void window.open(fullPage(fragment), "_blank", "noopener");
  const { name, query } = parse(fragment);
  const view = views.get(name);
  if (view && query) queue.act(view, `receive:${query}`);
  history.pushState(null, "", `#${name}`);
  navigate();
}

export const linkToShown = () => shown()?.link || location.hash;

const shown = () => views.get(root.dataset.showing ?? "");

/** @param {string} fragment */
function parse(fragment) {
  const [, name = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  return { name: name || LANDING, query };
}

function navigate() {
  const hadFocus = document.activeElement?.closest("[data-view]");
  route();
  scrollTo(0, 0);
  // The control that had the focus may now be hidden.
  if (hadFocus && !hadFocus.matches(".showing")) {
    /** @type {HTMLElement | null} */ (document.querySelector(".showing h1"))?.focus({ preventScroll: true });
  }
}

function route() {
  known = location.hash;
  const { name, query } = parse(known);
  const exists = document.querySelector(`[data-view="${CSS.escape(name)}"]`);
  show(exists ? name : LANDING);
  if (!exists) return showTrouble("address");
  const view = views.get(name);
  if (view) enter(view, query);
  writeAddress();
}

/** @param {string} name */
function show(name) {
  root.dataset.showing = name;
  for (const view of document.querySelectorAll("[data-view]")) {
    view.classList.toggle("showing", view.getAttribute("data-view") === name);
  }
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === `#${name}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
}

/** @param {View} view @param {string} query */
function enter(view, query) {
  const arrives = view.isUntouched && !visited.has(view);
  const hasNewLink = query && (view.isUntouched || history.state !== APPLIED);
  visited.add(view);
  if (!hasNewLink && !(arrives && view.asksOnArrival)) return;
  view.query = query;
  queue.act(view, `${arrives ? "arrive" : "open"}:${query}`);
}

/** A frame's address is left alone: nobody sees it, and it belongs to the host's snippet. */
function writeAddress() {
  const view = shown();
  if (!view || isEmbedded || location.hash !== known) return;
  const isRight = parse(location.hash).query === view.query && (!view.query || history.state === APPLIED);
  if (!isRight) history.replaceState(APPLIED, "", `#${view.name}${view.query && "?"}${view.query}`);
  known = location.hash;
}
