// One view's form, and how a reply is written into it.
/** @import { Fields, Reply } from "./protocol" */
import { Idiomorph } from "idiomorph";
import { Shelf } from "./shelf.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const PARSER = document.createElement("template");
const MORPH = {
  morphStyle: /** @type {const} */ ("innerHTML"),
  callbacks: {
    beforeNodeMorphed: (/** @type {Node} */ shown, /** @type {Node} */ fresh) => !shown.isEqualNode(fresh),
    // The user owns what is in a control: a late reply must not overwrite typing.
    beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ element) =>
      element.matches("input[type=radio], option")
        ? name !== "checked" && name !== "selected"
        : !(element.matches("input, textarea") && ["value", "checked", "aria-invalid"].includes(name)),
  },
};

export class View {
  /** Python's fields, including those that have no control. @type {Fields} */
  fields = {};
  /** A link to what is shown. */
  link = "";
  /** The state that the address may hold while this view is shown. */
  query = "";
  /** Whether it is still as the page was built. */
  isUntouched = true;
  shelf = new Shelf();

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.name = form.dataset.view ?? "";
    this.fields = JSON.parse(form.dataset.fields ?? "{}");
    this.asksOnArrival = Boolean(form.querySelector("[data-asks-on-arrival]"));
  }

  isShowing() {
    return this.form.classList.contains("showing");
  }

  /** @returns {NodeListOf<Control>} */
  controls() {
    return this.form.querySelectorAll("input[name]:not([type=file]), select[name], textarea[name]");
  }

  /** @param {Reply} reply @param {string[]} editedSince the fields whose controls are ahead of the reply */
  write(reply, editedSince) {
    for (const [name, html] of Object.entries(reply.regions)) {
      const region = this.form.querySelector(`[data-region="${name}"]`);
      if (region) Idiomorph.morph(region, parse(html), MORPH);
    }
    this.fields = reply.fields;
    this.fillControls(editedSince);
    for (const control of this.controls()) {
      if (reply.invalid.includes(control.name)) control.setAttribute("aria-invalid", "true");
      else control.removeAttribute("aria-invalid");
    }
  }

  /** @param {string[]} except */
  fillControls(except) {
    for (const control of this.controls()) {
      if (!except.includes(control.name)) set(control, this.fields[control.name]);
    }
  }

  /** Unusable input has no link, so the last one stays. @param {{link: string, query: string}} reply */
  describe({ link, query }) {
    this.link = link || this.link;
    this.query = query;
    document.dispatchEvent(new Event("answered"));
  }

  showWorking() {
    this.mark("waiting");
    this.form.querySelector(".working-on")?.removeAttribute("hidden");
  }

  /** Once all is read, the bar no longer knows how much is left. @param {number} share */
  showProgress(share) {
    const bar = this.form.querySelector("progress");
    if (share < 0.98) bar?.setAttribute("value", String(share));
    else bar?.removeAttribute("value");
  }

  hideWorking() {
    if (this.form.querySelector(".working-on :focus")) this.form.querySelector("h1")?.focus({ preventScroll: true });
    this.form.querySelector(".working-on")?.setAttribute("hidden", "");
    this.showProgress(1);
  }

  /** @param {"current" | "waiting" | "stale"} state whether the results answer the inputs */
  mark(state) {
    if (this.form.dataset.state !== state) this.form.dataset.state = state;
  }
}

/** Given text, Idiomorph would make a whole new document for each region. @param {string} html */
function parse(html) {
  PARSER.innerHTML = html;
  return [...PARSER.content.childNodes];
}

/** @param {Control} control */
export function valueIn(control) {
  return isTicked(control) && !control.checked ? "" : control.value;
}

/** @param {Control} control @returns {control is HTMLInputElement & {type: "radio" | "checkbox"}} */
function isTicked(control) {
  return control.type === "radio" || control.type === "checkbox";
}

/** @param {Control} control @param {string} [value] */
function set(control, value = "") {
  if (isTicked(control)) control.checked = control.value === value;
  else if (control.value !== value) control.value = value;
}
