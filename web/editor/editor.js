// CodeMirror as a box's surface. It stands in a shadow root, where its styles need no nonce.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { search, searchKeymap, searchPanelOpen } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  runScopeHandlers,
} from "@codemirror/view";
import russian from "../../translations/ru/editor.json" with { type: "json" };
import { replacesMost } from "../box/edits.js";
import { blame, MARKS } from "./blame.js";
import { codeEditing } from "./code.js";
import { wrapLongLines } from "./longlines.js";
import { theme } from "./theme.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Change, Span } from "../box/edits.js" */
/** @import { Report, Surface } from "../box/surfaces.js" */

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const unreported = Annotation.define();

/** @type {KeyboardEvent | undefined} */
let lastKey;

let isTabbing = false;

// How long Tab leaves the editor and doesn't indent: after coming in by Tab, and after Escape.
const PASSING_THROUGH_MS = 3_600_000;
const AFTER_ESCAPE_MS = 60_000;
// The room, in pixels, beside a place that is scrolled to.
const SIDE_MARGIN = 80;

/** @param {KeyboardEvent} event */
function noteTab({ type, key }) {
  isTabbing = type === "keydown" && key === "Tab";
}

const observeEvents = EditorView.domEventObservers({
  // Whoever comes by Tab may only be passing through, until they type or click.
  focus: (_, view) => void (isTabbing && view.setTabFocusMode(PASSING_THROUGH_MS)),
  mousedown: (_, view) => view.setTabFocusMode(false),
  keydown(event, view) {
    lastKey = event;
    // CodeMirror lets the next Tab leave only for two seconds, and only if Escape had nothing else to do.
    if (event.key === "Escape") view.setTabFocusMode(AFTER_ESCAPE_MS);
  },
  // Far along a long line, a short one is out of sight, and a click beside it would seem to do nothing.
  click(_, view) {
    const caret = view.state.selection.main;
    if (caret.empty) view.dispatch({ effects: EditorView.scrollIntoView(caret, { xMargin: SIDE_MARGIN }) });
  },
});

const takeOverEvents = EditorView.domEventHandlers({
  // Unlike a keyboard, some scripts send the character of a key that has been handled.
  keypress: () => Boolean(lastKey?.defaultPrevented),
  // The page opens a dropped file, and keeps the text that it replaces.
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  // Several lines that come at once, from a script or dictation, go in as they are.
  beforeinput({ inputType, data, isComposing }, view) {
    const { from, to } = view.state.selection.main;
    const isWhole = data && inputType === "insertText" && !isComposing && (data.includes("\n") || from < to);
    if (isWhole) view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
    return Boolean(isWhole);
  },
});

/**
 * The page describes a box in its text area's attributes, also while the editor is in its place.
 * @param {HTMLTextAreaElement} area
 * @param {HTMLLabelElement} label
 * @returns {Extension}
 */
function settingsOf(area, label) {
  return [
    EditorView.contentAttributes.of({
      "aria-label": label.textContent,
      "aria-invalid": area.getAttribute("aria-invalid") ?? "false",
      tabindex: "0",
    }),
    area.placeholder ? placeholder(area.placeholder) : [],
    blame(area.dataset),
    area.dataset.lang === "ru" ? EditorState.phrases.of(russian) : [],
  ];
}

/** @implements {Surface} */
export class Editor {
  #area;
  #host = document.createElement("div");
  #view;
  #observer;

  /**
   * @param {HTMLTextAreaElement} area is taken out of the page until the editor is removed
   * @param {HTMLLabelElement} label
   * @param {string} text
   * @param {Report} report
   */
  constructor(area, label, text, report) {
    this.#area = area;
    this.#host.className = "editor";
    area.replaceWith(this.#host);
    area.value = "";
    addEventListener("keydown", noteTab, true);
    addEventListener("keyup", noteTab, true);

    /** @param {ViewUpdate} update */
    const tell = ({ docChanged, transactions, changes, state }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(unreported))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      report(state.doc.toString(), replacesMost(removed, changes.length));
    };
    const [settings, code] = [new Compartment(), new Compartment()];
    this.#view = new EditorView({
      doc: text,
      parent: this.#host.attachShadow({ mode: "open" }),
      extensions: [
        settings.of(settingsOf(area, label)),
        code.of([]),
        history(),
        lineNumbers(),
        wrapLongLines,
        highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        search({ top: true }),
        keymap.of([...searchKeymap, ...historyKeymap, ...defaultKeymap]),
        observeEvents,
        takeOverEvents,
        theme,
        // Showing the caret scrolls the whole page, which only the box that is in use may do.
        EditorView.scrollHandler.of(() => document.activeElement !== this.#host),
        EditorView.updateListener.of(tell),
        EditorView.updateListener.of(({ state }) => this.#host.classList.toggle("searching", searchPanelOpen(state))),
      ],
    });
    const described = document.getElementById(area.getAttribute("aria-describedby") ?? "");
    if (described) this.#view.contentDOM.ariaDescribedByElements = [described];

    const followSyntax = async () => {
      if (area.dataset.syntax)
        this.#view.dispatch({ effects: code.reconfigure(await codeEditing(area.dataset.syntax)) });
    };
    const followValidity = () => this.#host.classList.toggle("invalid", area.getAttribute("aria-invalid") === "true");
    followSyntax();
    followValidity();
    this.#observer = new MutationObserver((changes) => {
      followValidity();
      this.#view.dispatch({ effects: settings.reconfigure(settingsOf(area, label)) });
      if (changes.some(({ attributeName }) => attributeName === "data-syntax")) followSyntax();
    });
    this.#observer.observe(area, {
      attributeFilter: [
        "placeholder",
        "aria-invalid",
        "data-lang",
        "data-syntax",
        ...MARKS.map((kind) => `data-${kind}`),
      ],
    });
  }

  text() {
    return this.#view.state.doc.toString();
  }

  selection() {
    const { from, to } = this.#view.state.selection.main;
    return { from, to };
  }

  /** @param {Span} span */
  select({ from, to }) {
    const effects = EditorView.scrollIntoView(from, { xMargin: SIDE_MARGIN });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
  }

  /** @param {Change} change */
  apply({ from, to, insert }) {
    const lines = this.#view.state.toText(insert);
    this.#view.dispatch({
      changes: { from, to, insert: lines },
      selection: { anchor: from + lines.length },
      annotations: [unreported.of(true), isolateHistory.of("full")],
      scrollIntoView: true,
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    runScopeHandlers(this.#view, event, "editor");
  }

  focus() {
    this.#view.focus();
  }

  remove() {
    this.#observer.disconnect();
    this.#view.destroy();
    this.#host.replaceWith(this.#area);
  }
}
