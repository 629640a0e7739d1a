// Tabs are buttons that Python answers. Here the arrow keys move among them, and the open one stays in sight.

/** @param {HTMLFormElement} form */
export function wireTabs(form) {
  /** @type {Element | null} */
  let lastOpen = null;
  form.addEventListener("keydown", moveFocus);
  document.addEventListener("answered", () => {
    const open = /** @type {HTMLElement | null} */ (form.querySelector("[role=tab][aria-selected=true]"));
    if (open === lastOpen) return;
    lastOpen = open;
    const list = open?.parentElement;
    if (!open || !list) return;
    list.scrollLeft = open.offsetLeft - (list.clientWidth - open.offsetWidth) / 2;
    // A new panel is read from its top.
    if (form.getBoundingClientRect().top < 0) scrollBy(0, form.getBoundingClientRect().top);
  });
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const tab = /** @type {HTMLElement} */ (event.target);
  if (!tab.matches("[role=tab]") || event.altKey || event.metaKey) return;
  const tabs = /** @type {HTMLElement[]} */ ([...(tab.parentElement?.children ?? [])]);
  const place = tabs.indexOf(tab);
  const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  tabs.at(next % tabs.length)?.focus();
  event.preventDefault();
}
