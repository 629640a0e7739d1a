// Files: chosen, dropped or pasted. The page keeps the accepted one, so that it can refill a restarted worker.
/** @import { View } from "./view.js" */
import { isEmbedded } from "./embedding.js";
import * as queue from "./queue.js";
import { go } from "./router.js";

/** @param {View} view a view that has a file input */
export function acceptFiles(view) {
  const picker = /** @type {HTMLInputElement} */ (view.form.querySelector("input[type=file]"));
  /** @param {File | undefined} file */
  const load = (file) => file && queue.act(view, `load:${file.name}`, file);
  /** @param {string} text */
  const loadText = (text) => load(new File([text], "pasted cells"));

  picker.addEventListener("change", () => {
    load(picker.files?.[0]);
    picker.value = "";
  });
  view.form.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    const box = document.getElementById(button?.dataset.reads ?? "");
    if (box instanceof HTMLTextAreaElement) loadText(box.value);
    if (button?.matches("[data-picks-file]")) picker.click();
    if (button?.matches("[data-cancels]")) queue.cancel(view);
  });
  // A file dropped anywhere is read here. Left to the browser, it would replace the page and all that was typed.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!view.isShowing() && isEmbedded) return;
    if (!view.isShowing()) go(`#${view.name}`);
    load(file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!view.isShowing() || /** @type {Element} */ (target).closest("input, textarea")) return;
    // A spreadsheet offers a picture of its cells too, so text comes first.
    const text = clipboardData?.getData("text/plain") ?? "";
    if (text.includes("\n") || text.includes("\r")) loadText(text);
    else load(clipboardData?.files[0]);
  });
}
