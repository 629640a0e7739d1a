// What the page says on its own behalf. The words are in page.html.
/** @import { Effect } from "./protocol" */

const SETTLE_MS = 800;
const TOAST_MS = 2500;
const DOWNLOAD_MS = 60_000;
// Pixels for each of an SVG's: enough for print.
const PNG_SCALE = 4;
let announcing = 0;
let toasting = 0;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} kind a `data-trouble` in page.html, or "" for none @param {string} [detail] */
export function showTrouble(kind, detail = "") {
  byId("trouble").hidden = !kind;
  byId("trouble-detail").textContent = detail;
  for (const words of byId("trouble").querySelectorAll("span[data-trouble]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-trouble") !== kind);
  }
}

/** Tell a screen reader, once typing has settled. @param {string} text */
export function announce(text) {
  clearTimeout(announcing);
  announcing = window.setTimeout(() => {
    if (byId("announcer").textContent !== text) byId("announcer").textContent = text;
  }, SETTLE_MS);
}

/** @param {Effect} effect */
export async function perform({ copy, done = "", focus, go, land, save, name = "" }) {
  if (save !== undefined) download(name, name.endsWith(".png") ? await asPng(save) : save);
  if (go) document.dispatchEvent(new CustomEvent("go", { detail: go }));
  if (focus) document.getElementById(focus)?.focus();
  if (land) landOn(land);
  if (copy === undefined) return;
  try {
    await navigator.clipboard.writeText(copy);
    toast(done);
  } catch {
    offerForCopying(copy);
  }
}

/** Go to the first match that this layout shows. @param {string} selector */
function landOn(selector) {
  const matches = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`.showing :is(${selector})`));
  const place = [...matches].find((match) => match.offsetParent);
  place?.focus();
  place?.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
function toast(text) {
  clearTimeout(toasting);
  byId("toast").textContent = text;
  toasting = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/** @param {string} text */
function offerForCopying(text) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("copy-by-hand"));
  const area = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  dialog.querySelector("button")?.addEventListener("click", () => dialog.close(), { once: true });
  area.value = text;
  dialog.showModal();
  area.select();
}

/** @param {string} svg @returns {Promise<Blob>} */
async function asPng(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error("No PNG was drawn.")))));
}

/** @param {string} name @param {Blob | string} content */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
