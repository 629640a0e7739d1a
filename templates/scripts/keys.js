// The keyboard: arrows step a count, and Enter or a bare letter presses the button that claims it.

const WORD_PAUSE_MS = 1500;
let lastLetterAt = Number.NEGATIVE_INFINITY;

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} form the view on show
 * @returns {string | undefined} the action that the key asks for
 */
export function actionFor(event, form) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const target = /** @type {HTMLInputElement} */ (event.target);
  const inCell = target.matches("[data-steps]");
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (inCell && direction) return `step:${target.name}:${direction * (event.shiftKey ? 10 : 1)}`;

  if (event.key === "Enter" && target.matches("input[type=range], [tabindex='-1']")) {
    return form.querySelector("[aria-keyshortcuts=Enter]")?.getAttribute("data-action") ?? undefined;
  }

  const isLetter = /^\p{L}$/u.test(event.key);
  const midWord = inCell && event.timeStamp - lastLetterAt < WORD_PAUSE_MS;
  const typing = midWord || (!inCell && target.matches("input:not([type=radio], [type=range]), textarea, select"));
  /** @type {HTMLElement | null} */
  const button = isLetter && !typing ? form.querySelector(`[aria-keyshortcuts="${event.key}" i]`) : null;
  lastLetterAt = isLetter && inCell && !button ? event.timeStamp : Number.NEGATIVE_INFINITY;
  return button?.dataset.action;
}
