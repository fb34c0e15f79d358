// Where a box's text lives: in the text area itself, or nowhere yet. The third surface is editor/editor.js.
import { changed, indentUnitOf, removedLength, replacesMost } from "./edits.js";

/** @import { Change, Span } from "./edits.js" */

/**
 * @typedef {object} Surface
 * @property {() => string} text
 * @property {() => Span} selection
 * @property {(span: Span) => void} select and scrolls to it
 * @property {(change: Change) => void} apply as the user's own edit, but without reporting it
 * @property {(event: KeyboardEvent) => void} [press] carries out a key that came too early
 * @property {() => void} focus
 * @property {() => boolean} hasFocus
 * @property {() => void} remove
 */

/** @typedef {(text: string, isMostReplaced: boolean) => void} Report tells of an edit by the user */

/** @implements {Surface} */
export class Plain {
  #area;
  #life = new AbortController();

  /**
   * @param {HTMLTextAreaElement} area
   * @param {string} text
   * @param {Report} report
   */
  constructor(area, text, report) {
    this.#area = area;
    // While the layout is still clean: after the new text, this would lay it out at once.
    area.scrollTop = 0;
    area.value = text;
    area.setSelectionRange(0, 0);

    /** @type {{text: string, selected: number} | undefined} nothing if a script has set the value */
    let before;
    /** @param {InputEvent} event */
    const remember = ({ inputType }) => {
      const selected = inputType.startsWith("history") ? 0 : area.selectionEnd - area.selectionStart;
      before = { text: area.value, selected };
    };
    const tell = () => {
      const removed = before && Math.max(before.selected, removedLength(before.text, area.value));
      const isMostReplaced = !before || replacesMost(removed ?? 0, before.text.length);
      before = undefined;
      report(area.value, isMostReplaced);
    };
    area.addEventListener("beforeinput", remember, { signal: this.#life.signal });
    area.addEventListener("input", tell, { signal: this.#life.signal });
    if (area.dataset.syntax) this.#indentWithTab(remember);
  }

  /**
   * As in the editor, Escape lets the next Tab leave.
   * @param {(event: InputEvent) => void} remember
   */
  #indentWithTab(remember) {
    let isLeaving = false;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const { from, to } = this.selection();
      if (event.key === "Tab" && !event.shiftKey && !isLeaving) {
        event.preventDefault();
        if (from === to) {
          remember(new InputEvent("beforeinput"));
          document.execCommand("insertText", false, indentUnitOf(this.text())); // the one way that Ctrl+Z undoes
        }
      }
      isLeaving = event.key === "Escape";
    };
    this.#area.addEventListener("keydown", onKey, { signal: this.#life.signal });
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
    if (this.hasFocus()) {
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

  focus() {
    this.#area.focus();
  }

  hasFocus() {
    return document.activeElement === this.#area;
  }

  remove() {
    this.#life.abort();
  }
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
  }

  focus() {
    this.#area.focus();
  }

  hasFocus() {
    return document.activeElement === this.#area;
  }

  remove() {
    this.#area.readOnly = false;
    this.#area.removeAttribute("aria-busy");
  }
}
