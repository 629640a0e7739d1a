// Plays slides that were made when the page was built. It needs no Python, and knows nothing of what they say.

/** @typedef {{step: string, pick: string, next: number?, back: number?, look: string, style: string, value: number}} Cue */

/** @type {Record<string, "next" | "back">} */
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

/** @param {Element} root @param {string} selector @returns {NodeListOf<HTMLInputElement>} */
const all = (root, selector) => root.querySelectorAll(selector);
/** @param {string} [list] */
const numbers = (list = "") => list.split(" ").map(Number);
/** @param {Element} element */
const isShown = (element) => !element.closest("[hidden]");

/** @param {Element} slide @returns {Element[]} the parts on show that a screen reader should hear */
const spoken = (slide) => [...all(slide, "[data-says]:not([hidden], [hidden] *)")];

/** Make a slide's element show one slide. @param {HTMLElement} slide @param {Cue[]} cues @param {number} number */
function draw(slide, cues, number) {
  const cue = /** @type {Cue} */ (cues[number]);
  slide.dataset.step = cue.step;
  slide.dataset.look = cue.look;
  slide.style.cssText = cue.style;
  for (const part of all(slide, `[data-in]:not([data-in~="${number}"], [hidden])`)) part.setAttribute("hidden", "");
  for (const part of all(slide, `[data-in~="${number}"][hidden]`)) part.removeAttribute("hidden");
  for (const tick of all(slide, "[data-current-in]")) {
    tick.setAttribute("aria-current", numbers(tick.dataset.currentIn).includes(number) ? "step" : "false");
  }
  for (const choice of all(slide, "[aria-pressed]")) {
    choice.setAttribute("aria-pressed", String(Number(choice.dataset.go) === number));
  }
  for (const way of /** @type {const} */ (["next", "back"])) {
    slide.querySelector(`[data-go=${way}]`)?.toggleAttribute("hidden", cue[way] === null);
  }
  for (const slider of all(slide, "[data-stops]")) slider.value = String(cue.value);
}

/** Paper needs a copy of the slide for each step. @param {HTMLElement} deck @param {Node} slide @param {Cue[]} cues */
function addHandout(deck, slide, cues) {
  removeHandout(deck);
  for (const number of numbers(deck.dataset.handout)) {
    const copy = deck.appendChild(/** @type {HTMLElement} */ (slide.cloneNode(true)));
    copy.classList.add("printed");
    draw(copy, cues, number);
  }
}

/** @param {HTMLElement} deck */
function removeHandout(deck) {
  for (const copy of all(deck, ".printed")) copy.remove();
}

/** @param {HTMLElement} deck the element with `data-slides` */
export function present(deck) {
  /** @type {Cue[]} */
  const cues = JSON.parse(deck.dataset.slides ?? "");
  const slide = /** @type {HTMLElement} */ (deck.firstElementChild);
  const status = /** @type {HTMLElement} */ (deck.querySelector("[role=status]"));
  const prefix = `#${deck.dataset.view}`;
  const isOpen = () => location.hash.split("?")[0] === prefix;
  const query = () => new URLSearchParams(location.hash.split("?")[1]);
  let current = 0;

  /** @param {number | null | undefined} number */
  function go(number) {
    if (number == null || number === current) return;
    const heard = spoken(slide);
    const focused = document.activeElement;
    current = number;
    draw(slide, cues, current);
    const news = spoken(slide).filter((part) => !heard.includes(part));
    status.textContent = news.map((part) => part.textContent).join(" ");
    if (focused && !isShown(focused)) focusHeading();
    writeAddress();
  }

  function focusHeading() {
    [...all(slide, "h1")].find(isShown)?.focus({ preventScroll: true });
  }

  function writeAddress() {
    const { step, pick } = /** @type {Cue} */ (cues[current]);
    const state = query();
    state.set("step", step);
    if (pick) state.set("pick", pick);
    else state.delete("pick");
    history.replaceState(history.state, "", `${prefix}?${state}`);
  }

  /** An address that names no step leaves the reader where they were. */
  function readAddress() {
    const state = query();
    const ofStep = isOpen() ? cues.filter(({ step }) => step === state.get("step")) : [];
    const cue = ofStep.find(({ pick }) => pick === state.get("pick")) ?? ofStep.find(({ pick }) => !pick);
    if (cue) current = cues.indexOf(cue);
    draw(slide, cues, current);
  }

  deck.addEventListener("click", (event) => {
    const {
      go: target,
      dialog,
      print: prints,
    } = /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (dialog === "showModal" || dialog === "close") deck.querySelector("dialog")?.[dialog]();
    else if (prints !== undefined) print();
    else if (target !== "next" && target !== "back") go(target ? Number(target) : null);
    // The second half of a double click would give away the answer to a question not yet read.
    else if (event.detail !== 2) go(cues[current]?.[target]);
  });
  deck.addEventListener("input", (event) => {
    const slider = /** @type {HTMLInputElement} */ (event.target);
    go(numbers(slider.dataset.stops)[slider.valueAsNumber - Number(slider.min)]);
  });
  addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const movesSlider = event.key.startsWith("Arrow") && event.target instanceof HTMLInputElement;
    if (!way || isModified || movesSlider || !isOpen() || deck.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (!event.repeat) go(cues[current]?.[way]);
  });
  addEventListener("hashchange", () => {
    readAddress();
    if (isOpen() && !document.activeElement?.closest("nav")) focusHeading();
  });

  addEventListener("beforeprint", () => isOpen() && addHandout(deck, slide, cues));
  addEventListener("afterprint", () => removeHandout(deck));

  // A path on someone's disk is no use in a snippet, so there the example address stays.
  for (const text of location.protocol.startsWith("http") ? all(deck, "[data-address]") : []) {
    text.textContent = text.textContent.replace(text.dataset.address ?? "", location.origin + location.pathname);
  }
  readAddress();
}
