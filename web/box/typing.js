// Follows what the user types into one of the browser's own fields.
import { decode, encode } from "../bytes.js";
import { indentUnitOf, removedLength, replacesMost } from "./edits.js";

/** @import { Owner } from "./box.js" */
/** @import { Report } from "./surfaces.js" */

/**
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 * @param {Report} report
 */
export function reportEdits(field, report) {
  /** @type {{text: string, selected: number} | undefined} nothing if a script has set the value */
  let before;
  field.addEventListener("beforeinput", (event) => {
    const isUndo = /** @type {InputEvent} */ (event).inputType.startsWith("history");
    before = { text: field.value, selected: isUndo ? 0 : Number(field.selectionEnd) - Number(field.selectionStart) };
  });
  field.addEventListener("input", () => {
    const removed = before && Math.max(before.selected, removedLength(before.text, field.value));
    const isMostReplaced = !before || replacesMost(removed ?? 0, before.text.length);
    before = undefined;
    report(field.value, isMostReplaced);
  });
}

/**
 * As in the editor, Escape lets the next Tab leave.
 * @param {HTMLTextAreaElement} area
 */
export function indentWithTab(area) {
  let isLeaving = false;
  area.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.shiftKey && !isLeaving && !area.readOnly) {
      event.preventDefault();
      if (area.selectionStart === area.selectionEnd) {
        // execCommand is the one way to insert that Ctrl+Z undoes, but it sends no beforeinput.
        area.dispatchEvent(new InputEvent("beforeinput"));
        document.execCommand("insertText", false, indentUnitOf(area.value));
      }
    }
    isLeaving = event.key === "Escape";
  });
}

/** A box of one line, such as a title. It is a plain <input>, and never needs the editor. */
export class Line {
  #input;

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.#input = input;
  }

  /** @param {Owner} owner */
  connect(owner) {
    reportEdits(this.#input, (text, isMostReplaced) => owner.edited(encode(text), isMostReplaced));
  }

  /** @param {Uint8Array} bytes */
  show(bytes) {
    this.#input.value = decode(bytes);
  }

  focus() {
    this.#input.focus();
  }
}
