// A surface holds a box's text, and shows it. Two are here; the third is editor/editor.js.
import { changed } from "./edits.js";

/** @import { Change, Span } from "./edits.js" */

/**
 * @typedef {object} Surface
 * @property {() => string} text
 * @property {() => Span} selection
 * @property {(span: Span) => void} select and scrolls to it
 * @property {(change: Change) => void} apply as the user's own edit, but without reporting it
 * @property {(event: KeyboardEvent) => void} [press] carries out a key that came too early
 * @property {(options?: FocusOptions) => void} focus
 * @property {() => void} remove
 */

/** @typedef {(text: string, isMostReplaced: boolean) => void} Report tells of an edit by the user */

/** How many characters of a long text are shown while the editor loads. */
const PREVIEW_LENGTH = 1000;

/**
 * Holds the text in the text area.
 * @implements {Surface}
 */
export class Plain {
  #area;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
  }

  text() {
    return this.#area.value;
  }

  selection() {
    return { from: this.#area.selectionStart, to: this.#area.selectionEnd };
  }

  /** @param {Span} span */
  select({ from, to }) {
    // Browsers scroll to the caret on focus, but not to a selection.
    if (document.activeElement === this.#area) {
      this.#area.blur();
      this.#area.setSelectionRange(from, from);
      this.#area.focus();
    }
    this.#area.setSelectionRange(from, to);
  }

  /** @param {Change} change */
  apply({ from, to, insert }) {
    this.#area.setRangeText(insert, from, to, "end");
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#area.focus(options);
  }

  remove() {}
}

/**
 * Holds a long text while the editor loads. The text area shows its beginning, and is read-only.
 * @implements {Surface}
 */
export class Waiting {
  #area;
  #text;
  #selection = { from: 0, to: 0 };
  /** @type {Change[]} */
  changes = [];

  /**
   * @param {HTMLTextAreaElement} area
   * @param {string} text
   */
  constructor(area, text) {
    this.#area = area;
    this.#text = text;
    /** The text before the changes, which the editor makes again so that it can undo them. */
    this.start = text;
    area.readOnly = true;
    area.setAttribute("aria-busy", "true");
    area.onclick = () => this.select({ from: area.selectionStart, to: area.selectionEnd });
    this.#preview();
  }

  #preview() {
    this.#area.value = this.#text.slice(0, PREVIEW_LENGTH);
    this.#area.setSelectionRange(0, 0);
  }

  text() {
    return this.#text;
  }

  selection() {
    return this.#selection;
  }

  /** @param {Span} span */
  select(span) {
    this.#selection = span;
  }

  /** @param {Change} change */
  apply(change) {
    const end = change.from + change.insert.length;
    this.#text = changed(this.#text, change);
    this.#selection = { from: end, to: end };
    this.changes.push(change);
    this.#preview();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#area.focus(options);
  }

  remove() {
    this.#area.readOnly = false;
    this.#area.onclick = null;
    this.#area.removeAttribute("aria-busy");
  }
}
