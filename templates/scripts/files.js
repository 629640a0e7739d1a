// Files: chosen, dropped or pasted. They reach Python as the action `load`, and their bytes only when it asks.
/** @import { View } from "./view.js" */
import { isEmbedded } from "./embedding.js";
import * as queue from "./queue.js";
import { go } from "./router.js";

/** @param {View} view a view that has a file input */
export function acceptFiles(view) {
  const picker = /** @type {HTMLInputElement} */ (view.form.querySelector("input[type=file]"));
  /** What the button that opened the picker says the file is for. */
  let purpose = "";

  picker.addEventListener("change", () => {
    load(view, [...(picker.files ?? [])], purpose);
    picker.value = purpose = "";
  });
  view.form.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (button?.matches("[data-cancels]")) queue.cancel(view);
    if (button?.dataset.picksFile === undefined) return;
    purpose = button.dataset.picksFile;
    picker.click();
  });
  // A file dropped anywhere is read here. Left to the browser, it would replace the page and all that was typed.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    if (!view.isShowing() && isEmbedded) return;
    if (!view.isShowing()) go(`#${view.name}`);
    const zone = /** @type {Element} */ (event.target).closest("[data-takes-file]");
    load(view, files, zone?.getAttribute("data-takes-file") ?? "");
  });
  acceptText(view);
}

/** Pasted text is a file with no name. It may be too long for a field, so it is kept here. @param {View} view */
function acceptText(view) {
  let text = "";
  /** @returns {HTMLTextAreaElement | null} */
  const box = () => view.form.querySelector("textarea[data-pasted-text]");
  /** @param {string} [purpose] */
  const loadText = (purpose) => load(view, [new File([text], "")], purpose);

  view.form.addEventListener("input", ({ target }) => {
    const edited = box();
    if (edited && target === edited) text = edited.value;
  });
  view.form.addEventListener("click", (event) => {
    if (event.detail < 2 && /** @type {Element} */ (event.target).closest("[data-reads-text]")) loadText("box");
  });
  document.addEventListener("answered", () => {
    const shown = box();
    if (shown && shown.value !== text) shown.value = text;
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!view.isShowing() || /** @type {Element} */ (target).closest("input, textarea")) return;
    // A spreadsheet offers a picture of its cells too, so text comes first.
    const pasted = clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    if (!pasted.includes("\n")) return load(view, [...(clipboardData?.files ?? [])]);
    text = pasted;
    loadText();
  });
}

/** @param {View} view @param {File[]} files @param {string} [purpose] */
function load(view, files, purpose = "") {
  if (files.length) queue.act(view, `load:${purpose}`, files);
}
