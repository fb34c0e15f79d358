// A box is a text area that gives way to the editor for code and for long texts. Its Go half is
// app/internal/browser/box.go.
import { hasPackages } from "build:site";
import { decode, encode } from "../bytes.js";
import { keepOffline } from "../offline.js";
import { changed, isCharacter, isCommand, LONG, replacesMost, unixLines } from "./edits.js";
import { StandIn } from "./standin.js";
import { Plain, Waiting } from "./surfaces.js";

/** @import { Report, Surface } from "./surfaces.js" */

/**
 * @typedef {object} Owner
 * @property {(text: Uint8Array, isMostReplaced: boolean) => void} edited
 * @property {(hasLines: boolean, hasSelection: boolean) => boolean} isNewText whether a long paste replaces the text
 * @property {(isShifted: boolean) => void} run
 */

// The answer to a long paste comes sooner if the editor starts after it.
const HEAD_START_MS = 150;
// After this a long text goes into the text area, slow as that is.
const PATIENCE_MS = 5000;

/** @type {typeof import("../editor/editor.js").Editor | undefined} */
let Editor;

async function loadEditor() {
  if (Editor) return;
  ({ Editor } = await import("../editor/editor.js"));
  keepOffline("editor");
  await new Promise((resolve) => setTimeout(resolve)); // starting its script was a task's worth
}

export class Box {
  #area;
  #owner;
  /** @type {Surface} */
  #surface;
  /** @type {StandIn | undefined} */
  #standIn;
  /** @type {(() => void)[]} what the user has done, in order, and the box has yet to carry out */
  #backlog = [];
  /** The backlog has a key that only the editor understands. */
  #isHeld = false;

  /**
   * @param {HTMLTextAreaElement} area alone in an element that the editor may use too
   * @param {Owner} owner
   */
  constructor(area, owner) {
    this.#area = area;
    this.#owner = owner;
    this.#surface = new Plain(area, "", this.#report);

    const frame = /** @type {HTMLElement} */ (area.parentElement);
    frame.addEventListener("paste", (event) => this.#onInsert(event, event.clipboardData?.getData("text/plain")), true);
    frame.addEventListener("beforeinput", (event) => this.#onInsert(event, event.data), true);
    frame.addEventListener("keydown", (event) => this.#onKey(event), true);
    // Unlike a keyboard, some scripts send the character of a key that has been handled.
    frame.addEventListener("keypress", (event) => this.#surface instanceof Waiting && event.preventDefault(), true);
    if (area.dataset.syntax) this.#loadEditorWhenSeen();
  }

  /** @param {Uint8Array} bytes */
  show(bytes) {
    this.#backlog = [];
    const [Loaded, text] = [Editor, decode(bytes)];
    if (Loaded && this.#needsEditor(text)) this.#use(() => new Loaded(this.#area, text, this.#report));
    else if (hasPackages && text.length > LONG) this.#useWaiting(text, 0);
    else this.#usePlain(text);
  }

  /**
   * @param {Uint8Array} shown
   * @param {number} start in bytes
   * @param {number} end
   */
  select(shown, start, end) {
    const from = decode(shown.subarray(0, start)).length;
    this.focus();
    this.#surface.select({ from, to: from + decode(shown.subarray(start, end)).length });
  }

  focus() {
    this.#surface.focus();
  }

  /** @type {Report} */
  #report = (text, isMostReplaced) => {
    this.#standIn?.mirror(text);
    this.#owner.edited(encode(text), isMostReplaced);
    if (text.length > LONG && this.#surface instanceof Plain) this.#moveToEditor();
  };

  /** @param {string} text */
  #needsEditor(text) {
    return text.length > LONG || Boolean(this.#area.dataset.syntax);
  }

  /** @param {() => Surface} makeSurface */
  #use(makeSurface) {
    const hadFocus = this.#surface.hasFocus();
    this.#standIn?.remove();
    this.#surface.remove();
    this.#surface = makeSurface();
    this.#standIn = this.#surface instanceof Plain ? undefined : new StandIn(this.#area, this.#surface, this.#report);
    this.#isHeld = false;
    if (hadFocus) this.#surface.focus();
  }

  /** @param {string} text */
  #usePlain(text) {
    this.#use(() => new Plain(this.#area, text, this.#report));
  }

  /**
   * @param {string} text
   * @param {number} delayMs before the editor is asked for
   */
  #useWaiting(text, delayMs) {
    this.#use(() => new Waiting(this.#area, text));
    const waiting = this.#surface;
    const giveUp = () => {
      if (this.#surface !== waiting) return;
      this.#usePlain(waiting.text());
      this.#surface.select(waiting.selection());
      this.#catchUp();
    };
    setTimeout(giveUp, PATIENCE_MS);
    setTimeout(() => this.#surface === waiting && this.#moveToEditor().then(giveUp), delayMs);
  }

  #loadEditorWhenSeen() {
    const observer = new ResizeObserver(() => {
      if (this.#area.offsetWidth === 0) return;
      observer.disconnect();
      this.#moveToEditor();
    });
    observer.observe(this.#area);
  }

  /** Does nothing if the editor can't be had, or is no longer needed by the time that it can. */
  async #moveToEditor() {
    if (!hasPackages) return;
    await loadEditor().catch(() => {});
    const old = this.#surface;
    const isWaiting = old instanceof Waiting;
    if (!Editor || !(isWaiting || (old instanceof Plain && this.#needsEditor(old.text())))) return;
    const [Loaded, start, selection] = [Editor, isWaiting ? old.start : old.text(), old.selection()];
    this.#use(() => {
      // Before it has the focus, which would make each step lay it out.
      const editor = new Loaded(this.#area, start, this.#report);
      for (const change of isWaiting ? old.changes : []) editor.apply(change);
      editor.select(selection);
      return editor;
    });
    this.#catchUp();
  }

  #catchUp() {
    while (!this.#isHeld && this.#backlog.length > 0) this.#backlog.shift()?.();
  }

  /** @param {KeyboardEvent} event a key that came before the editor */
  #replay(event) {
    if (isCharacter(event)) this.#insert(event.key);
    else if (this.#surface.press) this.#surface.press(event);
    else this.#backlog = []; // a text area can't be made to follow it, so the rest would land in the wrong place
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    this.#catchUp();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.#area.dataset.syntax) {
      event.preventDefault();
      event.stopPropagation();
      this.#owner.run(event.shiftKey);
    } else if (this.#surface instanceof Waiting && (isCharacter(event) || isCommand(event))) {
      event.preventDefault();
      this.#isHeld = true;
      this.#backlog.push(() => this.#replay(event));
    }
  }

  /**
   * Takes over a long paste, which a text area must not get, and which the solver should get first.
   * @param {Event} event
   * @param {string | null | undefined} inserted
   */
  #onInsert(event, inserted) {
    this.#catchUp();
    const isForText = !(event.composedPath()[0] instanceof HTMLInputElement); // and not for the search
    if (!inserted || !isForText || (inserted.length <= LONG && !(this.#surface instanceof Waiting))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#backlog.push(() => this.#insert(unixLines(inserted)));
    // Getting a megabyte from the clipboard is as much as one task should do.
    setTimeout(() => this.#catchUp());
  }

  /** @param {string} insert */
  #insert(insert) {
    const [before, selection] = [this.#surface.text(), this.#surface.selection()];
    const isNewText =
      insert.length > LONG && this.#owner.isNewText(insert.trim().includes("\n"), selection.from < selection.to);
    const change = isNewText ? { from: 0, to: before.length, insert } : { ...selection, insert };
    const isMostReplaced = isNewText || replacesMost(change.to - change.from, before.length);
    this.#owner.edited(encode(changed(before, change)), isMostReplaced);
    if (hasPackages && insert.length > LONG && this.#surface instanceof Plain) this.#useWaiting(before, HEAD_START_MS);
    this.#surface.apply(change);
    this.#standIn?.mirror(this.#surface.text());
  }
}
