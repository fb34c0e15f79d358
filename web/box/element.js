// <upsolve-box>: the element that has a box's id. Scripts use it as they would a text area, whatever it shows.
import { unfold } from "../folds.js";
import { Box } from "./box.js";

export class BoxElement extends HTMLElement {
  /** @type {Box | undefined} */
  #box;

  /** Made on first use, since the element's text area is added after the element is constructed. */
  get box() {
    this.#box ??= new Box(this);
    return this.#box;
  }

  connectedCallback() {
    const { box } = this;
    // Playwright and Selenium call the browser's own focus(), not the one below. Firefox's driver then checks
    // that this element has the focus, so it is passed on a moment later.
    this.onfocus = () => queueMicrotask(() => box.focus({ preventScroll: true }));
  }

  get value() {
    return this.box.text();
  }

  /** The page takes a new value as it would the user's paste over the whole text. */
  set value(text) {
    this.box.replace(String(text));
  }

  get defaultValue() {
    return this.box.area.defaultValue;
  }

  get selectionStart() {
    return this.box.surface.selection().from;
  }

  get selectionEnd() {
    return this.box.surface.selection().to;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  setSelectionRange(start, end) {
    const to = Math.min(end, this.value.length);
    this.box.surface.select({ from: Math.min(start, to), to });
  }

  select() {
    this.setSelectionRange(0, Infinity);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    unfold(this);
    this.box.focus(options);
  }
}

customElements.define("upsolve-box", BoxElement);
