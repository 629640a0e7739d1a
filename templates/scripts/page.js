// Moves events to Python and HTML back. It knows no view, formula or number format.
import { embed, isEmbedded } from "./embedding.js";
import * as engine from "./engine.js";
import { acceptFiles } from "./files.js";
import { listen } from "./input.js";
import { closeMenus } from "./menus.js";
import * as queue from "./queue.js";
import * as router from "./router.js";
import { present } from "./slides.js";
import { wireTabs } from "./tabs.js";
import { View } from "./view.js";

const root = document.documentElement;

/** Runs once the content is parsed, which is long before the payloads are. */
function open() {
  if (router.views.size) return;
  for (const form of document.forms) {
    const view = new View(form);
    router.views.set(view.name, view);
    listen(view);
    wireTabs(form);
    if (form.querySelector("input[type=file]")) acceptFiles(view);
  }
  router.start();
  closeMenus();
  for (const deck of document.querySelectorAll("section")) if (deck.dataset.slides) present(deck);
  if (isEmbedded) embed(router.linkToShown);
  delete root.dataset.unread;
}

root.dataset.showing = "learn";
root.toggleAttribute("data-embedded", isEmbedded);
// Until the link has been read, the numbers that the page was built with must not pass for the link's.
if (location.hash) root.dataset.unread = "";
document.addEventListener("content", open);
document.addEventListener("DOMContentLoaded", open);
engine.start(queue.work);
