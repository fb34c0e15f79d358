// A box shows a short text in a text area, and puts the editor in its place for code and for long texts.
// Scripts reach it through element.js, and the Go program through app/internal/browser/box.go.
import { hasPackages } from "build:site";
import { decode, encode } from "../bytes.js";
import { keepOffline } from "../offline.js";
import { changed, isCharacter, isCommand, LONG, replacesMost, unixLines } from "./edits.js";
import { Plain, Waiting } from "./surfaces.js";
import { indentWithTab, reportEdits } from "./typing.js";

/** @import { Change } from "./edits.js" */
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
const EDITOR_TIMEOUT_MS = 5000;

/** @type {typeof import("../editor/editor.js").Editor | undefined} */
let Editor;

async function loadEditor() {
  if (Editor) return;
  ({ Editor } = await import("../editor/editor.js"));
  keepOffline("editor");
  await new Promise((resolve) => setTimeout(resolve)); // starting it was slow, so let the page catch up first
}

export class Box {
  /** @type {Surface} */
  surface;
  /** @type {((start: number, end: number, html: string) => void) | undefined} told of a paste, by its bytes */
  pasted;
  #element;
  #label;
  /** @type {Owner | undefined} none in the prerendered page, until the Go program starts */
  #owner;
  /** @type {(() => void)[]} what the user has done, in order, and the box has yet to carry out */
  #backlog = [];
  /** The backlog has a key that only the editor understands. */
  #isHeld = false;

  /** @param {HTMLElement} element holds a text area, and nothing else */
  constructor(element) {
    this.#element = element;
    this.area = /** @type {HTMLTextAreaElement} */ (element.firstElementChild);
    this.surface = new Plain(this.area);
    this.#label = this.area.labels[0];
    this.#label.addEventListener("click", () => this.focus()); // browsers do this only for the text area
    this.#label.addEventListener("mousedown", (event) => event.preventDefault()); // or the editor may lose its caret
    // The browser's Undo may reach the text area after the text has left it.
    reportEdits(this.area, (...edit) => this.surface instanceof Plain && this.#report(...edit));

    const first = { capture: true };
    element.addEventListener("paste", (event) => this.#onPaste(event), first);
    element.addEventListener("beforeinput", (event) => this.#onInsert(event, event.data), first);
    element.addEventListener("keydown", (event) => this.#onKey(event), first);
    // Unlike a keyboard, some scripts send the character of a key that has been handled.
    element.addEventListener("keypress", (event) => this.surface instanceof Waiting && event.preventDefault(), first);
  }

  /** @param {Owner} owner */
  connect(owner) {
    this.#owner = owner;
    if (!this.area.dataset.syntax) return;
    indentWithTab(this.area);
    this.#loadEditorWhenSeen();
  }

  text() {
    this.#catchUp();
    return this.surface.text();
  }

  /**
   * Replaces the whole text, and tells the owner.
   * @param {string} text
   */
  replace(text) {
    this.#backlog = [];
    this.#edit({ from: 0, to: this.surface.text().length, insert: unixLines(text) }, true);
  }

  /**
   * Shows the owner's text.
   * @param {Uint8Array} bytes
   */
  show(bytes) {
    this.#backlog = [];
    const [Loaded, text] = [Editor, decode(bytes)];
    if (Loaded && this.#needsEditor(text)) this.#use(() => new Loaded(this.area, this.#label, text, this.#report));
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
    this.surface.select({ from, to: from + decode(shown.subarray(start, end)).length });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.surface.focus(options);
  }

  /** @type {Report} */
  #report = (text, isMostReplaced) => {
    this.#owner?.edited(encode(text), isMostReplaced);
    if (text.length > LONG && this.surface instanceof Plain) this.#moveToEditor();
  };

  /** @param {string} text */
  #needsEditor(text) {
    return text.length > LONG || Boolean(this.area.dataset.syntax);
  }

  /** @param {() => Surface} makeSurface */
  #use(makeSurface) {
    const hadFocus = this.#element.contains(document.activeElement);
    this.surface.remove();
    this.surface = makeSurface();
    this.#isHeld = false;
    if (hadFocus) this.surface.focus();
  }

  /** @param {string} text */
  #usePlain(text) {
    this.#use(() => {
      // Scrolled first: with the new text in it, scrolling would make the browser lay that out at once.
      this.area.scrollTop = 0;
      this.area.value = text;
      this.area.setSelectionRange(0, 0);
      return new Plain(this.area);
    });
  }

  /**
   * @param {string} text
   * @param {number} delayMs before the editor is asked for
   */
  #useWaiting(text, delayMs) {
    this.#use(() => new Waiting(this.area, text));
    if (!this.#owner) return; // the editor would slow the download of the Go program
    const waiting = this.surface;
    const giveUp = () => {
      if (this.surface !== waiting) return;
      this.#usePlain(waiting.text());
      this.surface.select(waiting.selection());
      this.#catchUp();
    };
    setTimeout(giveUp, EDITOR_TIMEOUT_MS);
    setTimeout(() => this.surface === waiting && this.#moveToEditor().then(giveUp), delayMs);
  }

  #loadEditorWhenSeen() {
    const observer = new ResizeObserver(() => {
      if (this.area.offsetWidth === 0) return;
      observer.disconnect();
      this.#moveToEditor();
    });
    observer.observe(this.area);
  }

  /** Does nothing if the editor can't be had, or is no longer needed by the time that it can. */
  async #moveToEditor() {
    if (!hasPackages || !this.#owner) return;
    await loadEditor().catch(() => {});
    const old = this.surface;
    const isWaiting = old instanceof Waiting;
    if (!Editor || !(isWaiting || (old instanceof Plain && this.#needsEditor(old.text())))) return;
    const [Loaded, start, selection] = [Editor, isWaiting ? old.start : old.text(), old.selection()];
    this.#use(() => {
      // Before it has the focus, which would make each step lay it out.
      const editor = new Loaded(this.area, this.#label, start, this.#report);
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
    else if (this.surface.press) this.surface.press(event);
    else this.#backlog = []; // a text area can't be made to follow it, so the rest would land in the wrong place
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#owner) return;
    this.#catchUp();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.area.dataset.syntax) {
      event.preventDefault();
      event.stopPropagation();
      this.#owner.run(event.shiftKey);
    } else if (this.surface instanceof Waiting && (isCharacter(event) || isCommand(event))) {
      event.preventDefault();
      this.#isHeld = true;
      this.#backlog.push(() => this.#replay(event));
    }
  }

  /**
   * The box only ever gets the clipboard's text. Its HTML is passed on as a string.
   * @param {ClipboardEvent} event
   */
  #onPaste(event) {
    const [text, html] = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
    const isForSearch = event.composedPath()[0] instanceof HTMLInputElement;
    if (!this.pasted || isForSearch || (!html && !text.includes("\n"))) return this.#onInsert(event, text);
    event.preventDefault();
    event.stopPropagation();
    this.#backlog.push(() => {
      const insert = unixLines(text);
      const start = encode(this.surface.text().slice(0, this.surface.selection().from)).length;
      this.#insert(insert);
      this.pasted?.(start, start + encode(insert).length, html);
    });
    this.#catchUp();
  }

  /**
   * Takes over a long paste, which a text area must not get, and which the solver should get first.
   * @param {Event} event
   * @param {string | null | undefined} inserted
   */
  #onInsert(event, inserted) {
    this.#catchUp();
    const isForText = !(event.composedPath()[0] instanceof HTMLInputElement); // and not for the search
    if (!inserted || !isForText || (inserted.length <= LONG && !(this.surface instanceof Waiting))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#backlog.push(() => this.#insert(unixLines(inserted)));
    // Getting a megabyte from the clipboard is as much as one task should do.
    setTimeout(() => this.#catchUp());
  }

  /** @param {string} insert */
  #insert(insert) {
    const [{ length }, { from, to }] = [this.surface.text(), this.surface.selection()];
    const isNewText = insert.length > LONG && (this.#owner?.isNewText(insert.trim().includes("\n"), from < to) ?? true);
    if (isNewText) this.#edit({ from: 0, to: length, insert }, true);
    else this.#edit({ from, to, insert }, replacesMost(to - from, length));
  }

  /**
   * @param {Change} change
   * @param {boolean} isMostReplaced
   */
  #edit(change, isMostReplaced) {
    const before = this.surface.text();
    this.#owner?.edited(encode(changed(before, change)), isMostReplaced);
    const isTooLong = change.insert.length > LONG && this.surface instanceof Plain;
    if (isTooLong && hasPackages) this.#useWaiting(before, HEAD_START_MS);
    this.surface.apply(change);
  }
}
