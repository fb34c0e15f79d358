// The viewer of a traced run: a player, the code, the variables, the calls and the output.
import { element, fill, write } from "./drawing.js";
import { nextStep, stateAt } from "./trace-state.js";
import { variablesView } from "./trace-values.js";

/** @import { Call, State } from "./trace-state.js" */
/** @import { Lang, Step, Trace, Words } from "./trace-types.js" */

/**
 * @typedef {object} Settings
 * @property {string} code
 * @property {Lang} lang
 * @property {number[]} suspects lines
 * @property {(line: number) => void} onLine gets 0 where steps are left out
 */

const PLAY_MS = 900;
const MOST_CALLS = 8;
const MARGIN = 20; // pixels, for a line on either side of the current one

/**
 * @param {HTMLElement} parent
 * @param {Trace} trace
 * @param {Settings} settings
 */
export function showTrace(parent, trace, settings) {
  const viewer = new Viewer(trace, settings);
  parent.append(viewer.root);
  viewer.update(settings);
  return viewer;
}

/** @type {(text: string, onclick: () => void) => HTMLButtonElement} */
const button = (text, onclick) => element("button", { type: "button", onclick }, text);

/** @type {(line: number) => (step: Step) => boolean} */
const isOn = (line) => (step) => step.line === line;

/** @param {Step} step */
const prints = (step) => step.output !== undefined;

class Viewer {
  #index = 0;
  /** @type {number | undefined} while it plays */
  #timer;
  #trace;
  #settings;

  #back = button("←", () => this.#goTo(this.#index - 1));
  #play = button("", () => this.#togglePlay());
  #forward = button("→", () => this.#goTo(this.#index + 1));
  #position = element("span", "quiet trace-position");
  #slider = element("input", { id: "trace-step", type: "range", min: "1" });
  #inputTitle = element("h4");
  #input = element("pre", { id: "trace-input", className: "trace-text", tabIndex: 0, role: "group" });
  #jumps = element("div", "player trace-jumps");
  #notes = element("div", "");
  #narration = element("p", "trace-narration");
  #code = element("ol", { className: "trace-code", tabIndex: 0 });
  #values = element("div", { id: "trace-values" });
  #calls = element("div", "");
  #outputTitle = element("h4", "");
  #output = element("pre", { className: "trace-text", tabIndex: 0, role: "group" });

  /**
   * @param {Trace} trace
   * @param {Settings} settings
   */
  constructor(trace, settings) {
    this.#trace = trace;
    this.#settings = settings;
    this.#play.className = "primary trace-play";
    this.#narration.setAttribute("aria-live", "polite");
    this.#slider.max = String(trace.steps.length);
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber - 1);
    for (const [i, text] of settings.code.trimEnd().split(/\r?\n/).entries()) {
      const line = element("li", "", element("code", "", text));
      line.onclick = () => getSelection()?.isCollapsed && this.#goToLine(i + 1);
      line.classList.toggle("trace-stepless", !trace.steps.some(isOn(i + 1)));
      this.#code.append(line);
    }
    const player = element("div", "player", this.#back, this.#play, this.#forward, this.#position, this.#slider);
    const state = [this.#code, this.#values, this.#calls, this.#outputTitle, this.#output];
    const input = trace.input ? [this.#inputTitle, this.#input] : [];
    this.#input.append(trace.input);
    const controls = element("div", "trace-controls", player, this.#narration);
    this.root = element("div", { id: "trace" }, this.#notes, ...input, this.#jumps, controls, ...state);
    this.root.onkeydown = (event) => this.#stepWithArrows(event);
  }

  get #words() {
    return this.#trace.words[this.#settings.lang];
  }

  /** @param {Pick<Settings, "lang" | "suspects">} changed */
  update({ lang, suspects }) {
    this.#settings = { ...this.#settings, lang, suspects };
    const words = this.#words;
    this.#back.setAttribute("aria-label", words.back);
    this.#forward.setAttribute("aria-label", words.forward);
    this.#slider.setAttribute("aria-label", words.step);
    this.#code.setAttribute("aria-label", words.code);
    this.#code.title = words.code;
    this.#input.setAttribute("aria-label", words.input);
    this.#inputTitle.textContent = words.input;
    this.#output.setAttribute("aria-label", words.output);
    this.#outputTitle.textContent = words.output;
    this.#notes.replaceChildren(...this.#trace.notes[lang].map((note) => element("p", "message warning", note)));
    for (const [i, line] of [...this.#code.children].entries()) {
      line.classList.toggle("trace-suspect", suspects.includes(i + 1));
    }
    this.#drawJumps();
    this.#draw();
  }

  remove() {
    clearInterval(this.#timer);
    this.root.remove();
  }

  #drawJumps() {
    const { wrong, crash, steps } = this.#trace;
    const words = this.#words;
    const lines = this.#settings.suspects.filter((line) => steps.some(isOn(line)));
    const jumps = [
      ...(wrong >= 0 ? [button(words.toWrong, () => this.#goTo(wrong))] : []),
      ...(wrong < 0 && steps.some(prints)
        ? [button(words.toOutput, () => this.#goTo(nextStep(this.#trace, prints, this.#index)))]
        : []),
      ...(crash >= 0 ? [button(words.toCrash, () => this.#goTo(crash))] : []),
      ...lines.map((line) => button(fill(words.toSuspect, line), () => this.#goToLine(line))),
    ];
    const focused = [...this.#jumps.children].indexOf(document.activeElement ?? this.root);
    this.#jumps.replaceChildren(...jumps);
    jumps[focused]?.focus();
  }

  /** @param {KeyboardEvent} event */
  #stepWithArrows(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isScrolling = event.target instanceof Element && event.target.matches(".trace-table");
    if (!move || event.altKey || event.metaKey || isScrolling) return; // with those, they are Back and Forward
    event.preventDefault();
    this.#goTo(this.#index + move);
  }

  /** @param {number} line */
  #goToLine(line) {
    const index = nextStep(this.#trace, isOn(line), this.#index);
    if (index < 0) this.#goTo(this.#index, fill(this.#words.noStep, line));
    else this.#goTo(index, index === this.#index ? fill(this.#words.onlyStep, line) : "");
  }

  /** @param {number} index */
  #goTo(index, remark = "") {
    this.#pause();
    this.#index = Math.min(Math.max(index, 0), this.#trace.steps.length - 1);
    this.#draw(remark);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #togglePlay() {
    const last = this.#trace.steps.length - 1;
    if (this.#timer !== undefined) {
      this.#goTo(this.#index);
      return;
    }
    if (this.#index === last) this.#index = 0;
    this.#timer = setInterval(() => {
      this.#index = Math.min(this.#index + 1, last);
      const isSeen = this.root.offsetParent !== null;
      if (!isSeen || [last, this.#trace.wrong, this.#trace.crash].includes(this.#index)) this.#pause();
      this.#draw();
    }, PLAY_MS);
    this.#draw();
  }

  #draw(remark = "") {
    const step = this.#trace.steps[this.#index];
    const state = stateAt(this.#trace, this.#index);
    const words = this.#words;
    this.root.style.minHeight = `${this.root.offsetHeight}px`; // if it shrank, the buttons could move from the pointer
    this.#play.textContent = this.#timer === undefined ? words.play : words.pause;
    this.#position.textContent = fill(words.position, step.number, this.#trace.total);
    this.#slider.valueAsNumber = this.#index + 1;
    this.#slider.setAttribute("aria-valuetext", this.#position.textContent);
    write(this.#narration, remark || step.narration[this.#settings.lang]);
    this.root.dataset.line = String(step.line);
    this.#markLine(step.line);
    this.#drawValues(state.calls);
    this.#calls.replaceChildren(...callsView(state.calls, words));
    this.#output.replaceChildren(...outputView(state.output, words));
    this.#output.scrollTop = this.#output.scrollHeight;
    reveal(this.#output.querySelector(".trace-wrong.trace-fresh"), this.#output);
    this.#settings.onLine(step.line);
  }

  /** @param {number} line */
  #markLine(line) {
    this.#code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.#code.children.item(line - 1);
    current?.setAttribute("aria-current", "step");
    reveal(current, this.#code);
  }

  /** @param {Call[]} calls */
  #drawValues(calls) {
    const words = this.#words;
    const [globals, inner] = [calls[0].variables, calls[calls.length - 1].variables];
    const first = inner.size > 0 ? variablesView(inner, words) : element("p", "quiet", words.none);
    const hasMore = globals !== inner && globals.size > 0;
    const more = hasMore ? [element("h4", "", words.globals), variablesView(globals, words)] : [];
    if (this.#values.contains(document.activeElement)) this.#slider.focus({ preventScroll: true });
    const tables = () => [...this.#values.querySelectorAll(".trace-table")];
    const nameOf = (/** @type {Element} */ table) => table.closest("[data-name]")?.getAttribute("data-name");
    const scrolled = new Map(tables().map((table) => [nameOf(table), table.scrollLeft]));
    this.#values.replaceChildren(element("h4", "", words.variables), first, ...more);
    for (const table of tables()) {
      table.scrollLeft = scrolled.get(nameOf(table)) ?? 0;
      if (table.scrollWidth > table.clientWidth) table.setAttribute("tabindex", "0");
      reveal(table.querySelector(".trace-changed"), table);
    }
  }
}

/**
 * Scrolls only the box, and only if need be. scrollIntoView would move the page too, and the buttons with it.
 * @param {Element | null} part
 * @param {Element} box
 */
function reveal(part, box) {
  if (!part) return;
  const [inner, outer] = [part.getBoundingClientRect(), box.getBoundingClientRect()];
  const [above, below] = [inner.top - outer.top, outer.bottom - inner.bottom];
  if (Math.min(above, below) < MARGIN) box.scrollTop += Math.min(above, (above - below) / 2);
  if (inner.left < outer.left || inner.right > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
}

/** @type {(calls: Call[], words: Words) => HTMLElement[]} the innermost first */
function callsView(calls, words) {
  const { depth } = calls[calls.length - 1];
  if (depth === 0) return [];
  const shown = calls.filter((call) => call.depth > depth - MOST_CALLS && (call.depth > 0 || call.line > 0)).reverse();
  const items = shown.map(({ name, line }) => {
    const place = line > 0 ? [" ", element("span", "quiet", fill(words.callLine, line))] : [];
    return element("li", "", name ? element("code", "", name) : words.top, ...place);
  });
  const more = depth - shown.filter((call) => call.depth > 0).length;
  if (more > 0) items.push(element("li", "quiet", fill(words.moreCalls, more)));
  return [element("h4", "", words.calls), element("ol", "trace-calls", ...items)];
}

/** @type {(output: State["output"], words: Words) => (HTMLElement | string)[]} */
function outputView(output, words) {
  if (output.length === 0) return [element("span", "quiet", words.empty)];
  return output.map(({ text, isWrong, isFresh }) => {
    if (!isWrong && !isFresh) return text;
    const piece = element("mark", `${isWrong ? "trace-wrong" : ""} ${isFresh ? "trace-fresh" : ""}`.trim(), text);
    if (isWrong) piece.append(element("span", "unseen", ` (${words.wrong})`));
    return piece;
  });
}
