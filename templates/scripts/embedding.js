// Inside another page: show the working part alone, link to the full page, and tell the host the height.

const EMBED = /([?&])embed=1(&|$)/;
export const isEmbedded = EMBED.test(location.hash);

/** @param {string} fragment */
export const fullPage = (fragment) => new URL(fragment.replace(EMBED, "$1").replace(/[?&]$/, ""), location.href).href;

/** @param {() => string} linkToShown */
export function embed(linkToShown) {
  const updateLink = () => document.getElementById("full-page")?.setAttribute("href", fullPage(linkToShown()));
  updateLink();
  for (const type of ["answered", "click", "focusin", "pointerdown"]) document.addEventListener(type, updateLink);
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ type: "signal-vs-noise", height }, "*");
  }).observe(document.body);
}
