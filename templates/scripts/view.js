// One view's form: reads its fields, and writes a reply into it.
/** @import { Fields, Reply } from "./protocol" */
import { Idiomorph } from "idiomorph";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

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
  remembered = {};
  /** When each field was last edited, on the page's clock. @type {Map<string, number>} */
  editedAt = new Map();
  /** The fields edited since the last request. @type {Set<string>} */
  edited = new Set();

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.remembered = JSON.parse(form.dataset.fields ?? "{}");
    this.largestFile = Number(form.querySelector("[data-largest]")?.getAttribute("data-largest"));
    this.name = form.dataset.view ?? "";
  }

  isShowing() {
    return this.form.classList.contains("showing");
  }

  /** @returns {NodeListOf<Control>} */
  controls() {
    return this.form.querySelectorAll("input[name]:not([type=file]), select[name], textarea[name]");
  }

  read() {
    const fields = { ...this.remembered };
    for (const control of this.controls()) {
      if (!isTicked(control)) fields[control.name] = control.value;
      else if (control.checked) fields[control.name] = control.value;
      else if (control.type === "checkbox") fields[control.name] = "";
    }
    return fields;
  }

  /** @param {Reply} reply @param {number} askedAt fields edited after this are left as they are */
  write(reply, askedAt) {
    for (const [name, html] of Object.entries(reply.regions)) {
      const region = this.form.querySelector(`[data-region="${name}"]`);
      if (region) Idiomorph.morph(region, html, MORPH);
    }
    this.remembered = reply.fields;
    for (const control of this.controls()) {
      if (reply.invalid.includes(control.name)) control.setAttribute("aria-invalid", "true");
      else control.removeAttribute("aria-invalid");
      if ((this.editedAt.get(control.name) ?? 0) <= askedAt) set(control, reply.fields[control.name]);
    }
  }

  /** Put the controls back as they were at the last reply. */
  revert() {
    this.edited.clear();
    for (const control of this.controls()) set(control, this.remembered[control.name]);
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

  focusHeading() {
    this.form.querySelector("h1")?.focus({ preventScroll: true });
  }

  hideWorking() {
    if (this.form.querySelector(".working-on :focus")) this.focusHeading();
    this.form.querySelector(".working-on")?.setAttribute("hidden", "");
    this.showProgress(1);
  }

  /** @param {"current" | "waiting" | "stale"} state whether the results answer the inputs */
  mark(state) {
    if (this.form.dataset.state !== state) this.form.dataset.state = state;
  }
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
