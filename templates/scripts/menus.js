// A menu is a `details` that closes once something is chosen, or when the user turns away from it.

export function closeMenus() {
  addEventListener("click", ({ target }) => close((menu) => !summaryOf(menu)?.contains(/** @type {Node} */ (target))));
  addEventListener("focusin", ({ target }) => close((menu) => !menu.contains(/** @type {Node} */ (target))));
  addEventListener("keydown", ({ key }) => close(() => key === "Escape"));
}

/** @param {(menu: Element) => boolean} isDone */
function close(isDone) {
  for (const menu of [...document.querySelectorAll("details.menu[open]")].filter(isDone)) {
    if (menu.matches(":focus-within")) summaryOf(menu)?.focus();
    menu.removeAttribute("open");
  }
}

/** @param {Element} menu */
const summaryOf = (menu) => menu.querySelector("summary");
