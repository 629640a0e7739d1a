// Moves events to Python and HTML back. It knows no view, formula or number format.
import { embed, fullPage, isEmbedded } from "./embedding.js";
import * as engine from "./engine.js";
import { acceptFiles } from "./files.js";
import { actionFor } from "./keys.js";
import { showTrouble } from "./notices.js";
import * as queue from "./queue.js";
import { guardAgainstScrolling } from "./touch.js";
import { View } from "./view.js";

const root = document.documentElement;
/** @type {Map<string, View>} */
const views = new Map();
let lastClicked = "";

/** The view and the state that an address names. */
function addressed(fragment = location.hash) {
  const [, name = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  return { name: name || "learn", query };
}

function route() {
  const { name, query } = addressed();
  const view = views.get(name);
  root.dataset.showing = view ? name : "learn";
  for (const { form } of views.values()) form.classList.toggle("showing", form.dataset.view === root.dataset.showing);
  for (const link of document.querySelectorAll("nav a")) {
    if (link.getAttribute("href") === `#${root.dataset.showing}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  if (!view) showTrouble("address");
  else if (query) queue.act(view, `open:${query}`);
}

/** The user has moved on: a link's numbers leave the address, which would now misdescribe the page. */
function touch() {
  if (engine.isReady()) showTrouble("");
  const keepsLink = isEmbedded || document.querySelector(".showing [data-keeps-link]");
  if (addressed().query && !keepsLink) history.replaceState(null, "", `#${root.dataset.showing}`);
}

/** @param {View} view */
function wire(view) {
  const { form } = view;
  form.querySelector(".wiring")?.removeAttribute("disabled");
  if (form.querySelector("input[type=file]")) acceptFiles(view);
  // Enter would submit the form, which a sandboxed frame reports as an error before any handler runs.
  form.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && closest(event, "input") && event.preventDefault(),
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    touch();
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    if (name) queue.edit(view, name);
  });
  form.addEventListener("change", (event) => {
    if (closest(event, "[data-settles]")) queue.act(view, "settle");
  });
  form.addEventListener("click", (event) => {
    if (closest(event, "[data-print]")) print();
    const action = closest(event, "[data-action]:not([aria-disabled])")?.dataset.action;
    // The second half of a double click must not press a button that has only just taken the first one's place.
    if (!action || (event.detail > 1 && action !== lastClicked)) return;
    lastClicked = action;
    touch();
    queue.act(view, action);
  });
  guardAgainstScrolling(form);
  for (const type of ["pointerover", "focusin"]) {
    form.addEventListener(type, (event) => {
      const metric = closest(event, "[data-points-at]")?.dataset.pointsAt;
      if (metric) closest(event, "[data-spotlight]")?.setAttribute("data-spotlight", metric);
    });
  }
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function closest(event, selector) {
  return /** @type {Element} */ (event.target).closest(selector);
}

/** Runs once the content is parsed, which is long before the payloads are. */
function open() {
  if (views.size) return;
  for (const form of document.forms) views.set(form.dataset.view ?? "", new View(form));
  views.forEach(wire);
  route();
  if (isEmbedded) embed();
  delete root.dataset.unread;
  addEventListener("hashchange", () => {
    const wasInView = document.activeElement?.closest("form");
    route();
    scrollTo(0, 0);
    // The control that had the focus may now be hidden.
    if (wasInView && !wasInView.matches(".showing")) views.get(root.dataset.showing ?? "")?.focusHeading();
  });
  // One view hands its numbers to another directly: they enter the address only when the user copies a link.
  document.addEventListener("go", (event) => {
    const fragment = /** @type {CustomEvent<string>} */ (event).detail;
    if (isEmbedded) return window.open(fullPage(fragment), "_blank", "noopener");
    const { name, query } = addressed(fragment);
    const view = views.get(name);
    if (view && query) queue.act(view, `open:${query}`);
    location.hash = name;
  });
  addEventListener("keydown", (event) => {
    const view = views.get(root.dataset.showing ?? "");
    const action = view && actionFor(event, view.form);
    if (!action) return;
    event.preventDefault();
    touch();
    queue.act(view, action);
  });
}

root.dataset.showing = "learn";
root.toggleAttribute("data-embedded", isEmbedded);
// Until the link has been read, the numbers that the page was built with must not pass for the link's.
if (location.hash) root.dataset.unread = "";
document.addEventListener("content", open);
document.addEventListener("DOMContentLoaded", open);
engine.start(queue.resume);
