// A slider must not move when a finger only scrolls the page across it.

const SIDEWAYS_PX = 8;

/** @param {HTMLFormElement} form */
export function guardAgainstScrolling(form) {
  /** The touch whose meaning is not yet known. @type {{slider: HTMLInputElement, value: string, x: number, y: number} | undefined} */
  let undecided;

  /** @param {string[]} types the events that were held back */
  function release(...types) {
    const slider = undecided?.slider;
    undecided = undefined;
    for (const type of types) slider?.dispatchEvent(new Event(type, { bubbles: true }));
  }

  form.addEventListener("pointerdown", ({ target, pointerType, clientX: x, clientY: y }) => {
    const isSlider = target instanceof HTMLInputElement && target.type === "range";
    undecided = isSlider && pointerType === "touch" ? { slider: target, value: target.value, x, y } : undefined;
  });
  for (const type of ["input", "change"]) {
    form.addEventListener(type, (event) => event.target === undecided?.slider && event.stopPropagation(), true);
  }
  form.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!undecided) return;
    const upOrDown = Math.abs(clientY - undecided.y);
    if (Math.abs(clientX - undecided.x) > Math.max(SIDEWAYS_PX, upOrDown)) release("input");
  });
  form.addEventListener("pointerup", () => release("input", "change"));
  // A touch that ends still undecided was taken by the browser for scrolling.
  for (const type of ["touchend", "touchcancel"]) {
    form.addEventListener(type, () => {
      if (undecided) undecided.slider.value = undecided.value;
      undecided = undefined;
    });
  }
}
