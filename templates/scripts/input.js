// Turns what the user does in a view's form into edits and actions.
/** @import { Control, View } from "./view.js" */
import * as engine from "./engine.js";
import { buttonFor, stepFor } from "./keys.js";
import { showTrouble } from "./notices.js";
import * as queue from "./queue.js";
import { guardAgainstScrolling } from "./touch.js";

/** @param {View} view */
export function listen(view) {
  const { form } = view;
  form.querySelector(".wiring")?.removeAttribute("disabled");
  form.addEventListener("submit", (event) => event.preventDefault());
  listenForEdits(view);
  listenForPresses(view);
  addEventListener("keydown", (event) => view.isShowing() && pressKey(view, event));
  guardAgainstScrolling(form);
  selectCountsOnClick(form);
  for (const type of ["pointerover", "focusin"]) {
    form.addEventListener(type, (event) => {
      const metric = closest(event, "[data-points-at]")?.dataset.pointsAt;
      if (metric) closest(event, "[data-spotlight]")?.setAttribute("data-spotlight", metric);
    });
  }
}

/** An edit lasts until it settles: the field is left, the slider let go, or the held key released. @param {View} view */
function listenForEdits(view) {
  const { form } = view;
  let isSliding = false;
  form.addEventListener("input", (event) => {
    const control = /** @type {Control | null} */ (closest(event, "[name]"));
    if (!control) return;
    clearTrouble();
    queue.edit(view, control);
  });
  form.addEventListener("change", (event) => closest(event, "[name]") && !isSliding && queue.act(view, "settle"));
  form.addEventListener("keydown", (event) => {
    isSliding = event.repeat && Boolean(closest(event, "[type=range]"));
  });
  form.addEventListener("keyup", () => {
    if (isSliding) queue.act(view, "settle");
    isSliding = false;
  });
}

/** @param {View} view */
function listenForPresses(view) {
  view.form.addEventListener("click", (event) => {
    if (closest(event, "[data-print]")) print();
    const part = document.getElementById(closest(event, "[data-goes-to]")?.dataset.goesTo ?? "");
    part?.focus({ preventScroll: true });
    part?.scrollIntoView();
    const button = closest(event, "[data-action]:not([aria-disabled])");
    // A double click is one press: its second half may land on a button that has only just appeared.
    if (button && (event.detail < 2 || button.matches("[data-repeats]"))) press(view, button);
  });
}

/** @param {View} view @param {HTMLElement} button */
function press(view, button) {
  // Such a button is about what is on show, which an action under way is about to replace.
  if (button.matches("[data-as-seen]") && queue.isActing(view)) return;
  clearTrouble();
  queue.act(view, button.dataset.action ?? "");
}

/** @param {View} view @param {KeyboardEvent} event */
function pressKey(view, event) {
  if (event.isComposing) return;
  const isEnter = event.key === "Enter";
  // A held Enter would press whatever gets the focus next.
  if (isEnter && event.repeat && !closest(event, "textarea")) return event.preventDefault();
  const step = stepFor(event);
  const button = step ? null : buttonFor(event, view.form);
  if (step) queue.act(view, step);
  else if (button) press(view, button);
  // Left to the browser, Enter would submit the form, which a sandboxed frame reports as an error.
  else if (isEnter && closest(event, "input")) queue.act(view, "settle");
  else return;
  event.preventDefault();
}

/** The first click on a count selects it, ready to be typed over. A second one places the caret. @param {HTMLElement} form */
function selectCountsOnClick(form) {
  /** @type {Element | null} */
  let hadFocus = null;
  form.addEventListener("pointerdown", () => {
    hadFocus = document.activeElement;
  });
  form.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches("[data-steps]") && target !== hadFocus) target.select();
  });
}

function clearTrouble() {
  if (engine.isReady()) showTrouble("");
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function closest(event, selector) {
  return /** @type {Element} */ (event.target).closest(selector);
}
