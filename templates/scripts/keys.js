// The keyboard: arrows step a count, and other keys press the button that claims them.

const WORD_PAUSE_MS = 1500;
const TEXT_FIELDS = "input:not([type=radio], [type=checkbox], [type=range]), textarea, select";
const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];
let lastLetterAt = Number.NEGATIVE_INFINITY;

/** @param {KeyboardEvent} event @returns {string | undefined} the action that steps the count in focus */
export function stepFor(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction || hasCommandKey(event) || !target.matches("[data-steps]")) return;
  return `step:${target.name}:${direction * (event.shiftKey ? 10 : 1)}`;
}

/** @param {KeyboardEvent} event @param {HTMLElement} form the view on show @returns {HTMLElement | null} */
export function buttonFor(event, form) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Enter") return document.getElementById(target.dataset.enter ?? "");
  if (!/^\p{L}$/u.test(event.key)) {
    lastLetterAt = Number.NEGATIVE_INFINITY;
    return null;
  }
  if (!hasCommandKey(event)) return buttonForLetter(event, target, form);
  // A box of text keeps the browser's own Undo.
  if (target.matches("textarea")) return null;
  const held = MODIFIERS.filter((modifier) => event.getModifierState(modifier));
  return claiming([...held, event.key].join("+"), form);
}

/** A count holds no letter, so one that is typed there is a shortcut, unless it goes on from a word.
 * @param {KeyboardEvent} event @param {HTMLElement} target @param {HTMLElement} form */
function buttonForLetter(event, target, form) {
  const inCount = target.matches("[data-steps]");
  const isTyping = inCount ? event.timeStamp - lastLetterAt < WORD_PAUSE_MS : target.matches(TEXT_FIELDS);
  const button = isTyping ? null : claiming(event.key, form);
  lastLetterAt = inCount && !button ? event.timeStamp : Number.NEGATIVE_INFINITY;
  return button;
}

/** @param {string} shortcut @param {HTMLElement} form @returns {HTMLElement | null} */
const claiming = (shortcut, form) => form.querySelector(`[aria-keyshortcuts~="${shortcut}" i]`);

/** @param {KeyboardEvent} event */
const hasCommandKey = (event) => event.ctrlKey || event.metaKey || event.altKey;
