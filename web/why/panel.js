// The steps under a finding: Where?, Watch it run, Show a fix.
import { rowsOf } from "./difference.js";
import { element, write } from "./drawing.js";
import { Inquiry } from "./inquiry.js";
import { codeBox, goToLine, markLines, selectLine } from "./lines.js";
import panelStyles from "./panel.css";
import traceStyles from "./trace.css";
import { showTrace } from "./trace.js";

/** @import { Finding } from "../judge/messages.js" */
/** @import { Row } from "./difference.js" */
/** @import { Ports } from "./inquiry.js" */
/** @import { Result, Step, Suspect, Word } from "./messages.js" */
/** @import { Lang } from "./trace-types.js" */

/** @type {[Step, string, string][]} with the ids of the button, and of what it shows */
const STEPS = [
  ["suspects", "why", "why-suspects"],
  ["trace", "show-trace", "why-trace"],
  ["repair", "show-repair", "why-repair"],
];

const styles = new CSSStyleSheet();
styles.replaceSync(panelStyles + traceStyles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];

class Panel {
  #inquiry;
  /** @type {Lang} */
  #lang = "en";
  #buttons = STEPS.map(([step, id]) => element("button", { id, onclick: () => this.#inquiry.toggle(step) }));
  #places = STEPS.map(([, , id]) => element("div", { id }));
  #stop = element("button", { id: "why-stop", onclick: () => this.#inquiry.stop() });
  #bar = element("progress");
  #status = element("p", { id: "why-status", role: "status" });
  #title = element("h3", { id: "why-title" });
  #work = element("div", { className: "why-work" }, this.#status, this.#bar, this.#stop);
  #steps = element("div", { className: "why-steps" }, ...this.#buttons.flatMap((each, i) => [each, this.#places[i]]));
  #note = element("p", { className: "quiet" });
  #apply = element("button", { className: "primary", onclick: () => this.#applyOrUndo() });
  #proof = element("p", { id: "repair-note" });
  #rows = element("div");
  /** @type {ReturnType<typeof showTrace> | undefined} */
  #viewer;
  /** @type {Record<string, unknown[]>} what each part was last drawn from */
  #drawn = {};
  /** @type {Step | undefined} */
  #awaited;

  /**
   * @param {Finding} finding
   * @param {Ports["takeOver"]} takeOver
   */
  constructor(finding, takeOver) {
    const { startSearcher } = Reflect.get(window, "upsolve");
    this.#inquiry = new Inquiry(finding, { startSearcher, takeOver, box: codeBox(), changed: () => this.#draw() });
    this.handle = finding.handles[0];
    const [suspects, , repair] = this.#places;
    // The findings are read out as they change, and a trace changes at every key.
    this.root = element("section", { ariaLive: "off" }, this.#title, this.#steps, this.#note);
    this.root.setAttribute("aria-labelledby", this.#title.id);
    suspects.ariaLive = repair.ariaLive = "polite";
    repair.append(this.#rows, this.#proof, this.#apply);
    this.#steps.append(this.#work);
    for (const [i, button] of this.#buttons.entries()) button.setAttribute("aria-controls", this.#places[i].id);
  }

  /** @param {HTMLElement} host */
  follow(host) {
    const { lang, old, homework, withheld } = host.dataset;
    this.#lang = lang === "ru" ? "ru" : "en";
    this.#inquiry.follow({ isOld: old === "1", isHomework: homework === "1", isWithheld: withheld === "1" });
    if (this.root.parentNode !== host) host.replaceChildren(this.root);
    this.#draw();
  }

  remove() {
    this.#inquiry.end();
    this.#viewer?.remove();
    this.root.remove();
    markLines("suspects", []);
    markLines("running", []);
  }

  /** @param {Word} word */
  #say(word) {
    return this.#inquiry.about.words[word][this.#lang];
  }

  /**
   * @param {string} part
   * @param {...unknown} sources
   * @returns {boolean} whether they are others than the last time
   */
  #haveChanged(part, ...sources) {
    const last = this.#drawn[part];
    this.#drawn[part] = sources;
    return !last || sources.some((source, i) => source !== last[i]);
  }

  #draw() {
    const inquiry = this.#inquiry;
    const { isCurrent, isApplied, underWay } = inquiry;
    const [finished, hadStop] = [underWay ? undefined : this.#awaited, document.activeElement === this.#stop];
    const hasBegun = underWay && !this.#awaited;
    this.#awaited = underWay;
    this.root.hidden = !isCurrent && !isApplied && !inquiry.offers("trace");
    this.#drawSteps();
    this.#drawWork();
    const suspects = inquiry.shown("suspects");
    const lines = suspects?.suspects?.map(({ line }) => line) ?? [];
    markLines("suspects", lines);
    if (this.#haveChanged("suspects", suspects, this.#lang)) this.#drawSuspects(suspects, lines);
    this.#drawTrace(inquiry.shown("trace"), lines);
    this.#drawRepair(inquiry.shown("repair"), isApplied);

    if (hasBegun) this.#work.scrollIntoView({ block: "nearest" });
    const at = STEPS.findIndex(([step]) => step === finished);
    if (at < 0) return;
    if (hadStop) this.#buttons[at].focus({ preventScroll: true });
    // Unless the user has turned to something else meanwhile. Safari gives a clicked button no focus.
    const isWatched = this.root.contains(document.activeElement) || this.root.matches(":hover");
    if (isWatched) this.#places[at].scrollIntoView({ block: "nearest" });
  }

  #drawSteps() {
    const inquiry = this.#inquiry;
    const { obstacle } = inquiry.about;
    write(this.#title, this.#say("title"));
    for (const [i, [step]] of STEPS.entries()) {
      const [button, isShown] = [this.#buttons[i], Boolean(inquiry.shown(step))];
      write(button, this.#say(step));
      button.hidden = !inquiry.offers(step);
      button.ariaExpanded = String(isShown);
      // A disabled button would lose the focus.
      button.ariaDisabled = String(Boolean(inquiry.underWay) && !inquiry.has(step));
    }
    write(this.#note, obstacle?.[this.#lang] ?? (inquiry.hidesRepair ? this.#say("homework") : ""));
  }

  #drawWork() {
    const { underWay, progress, trouble } = this.#inquiry;
    const said = underWay ? (progress?.said[this.#lang] ?? this.#say("starting")) : trouble?.[this.#lang];
    const button = this.#buttons[STEPS.findIndex(([step]) => step === underWay)];
    if (button && button.nextSibling !== this.#work) button.after(this.#work);
    this.#work.hidden = !said;
    write(this.#status, said ?? "");
    this.#status.ariaBusy = String(Boolean(underWay));
    write(this.#stop, this.#say("stop"));
    this.#bar.ariaLabel = this.#say("progress");
    this.#bar.hidden = this.#stop.hidden = !underWay;
    if (progress?.total) this.#bar.value = progress.done / progress.total;
    else this.#bar.removeAttribute("value");
  }

  /** @param {Result | undefined} result */
  #messageOf(result) {
    return result?.said ? [element("p", { className: "message" }, result.said[this.#lang])] : [];
  }

  /**
   * @param {Result | undefined} result
   * @param {number[]} lines
   */
  #drawSuspects(result, lines) {
    const items = result?.suspects?.map((suspect) => this.#itemOf(suspect)) ?? [];
    const list = items.length > 0 ? [element("ol", {}, ...items)] : [];
    const suspects = element("div", { id: "suspects" }, ...list, ...this.#messageOf(result));
    suspects.dataset.lines = lines.join(" ");
    this.#places[0].replaceChildren(...(result ? [suspects] : []));
  }

  /** @param {Suspect} suspect */
  #itemOf({ line, said }) {
    const text = this.#inquiry.about.code.split("\n")[line - 1] ?? "";
    const quoted = element(
      "button",
      { className: "to-line quoted", title: this.#say("toLine"), onclick: () => goToLine(line) },
      element("span", { className: "quiet" }, String(line)),
      element("code", {}, text.trim().slice(0, 300)),
    );
    return element("li", {}, quoted, element("p", {}, said[this.#lang]));
  }

  /**
   * @param {Result | undefined} result
   * @param {number[]} suspects
   */
  #drawTrace(result, suspects) {
    const [place, lang] = [this.#places[1], this.#lang];
    const isOtherwiseSeen = this.#haveChanged("view", lang, suspects.join(), this.#inquiry.isCurrent);
    if (!this.#haveChanged("trace", result) && this.#viewer) {
      if (isOtherwiseSeen) this.#viewer.update({ lang, suspects });
      return;
    }
    this.#viewer?.remove();
    this.#viewer = undefined;
    markLines("running", []);
    place.replaceChildren(...this.#messageOf(result));
    if (!result?.trace) return;
    /** @param {number} line */
    const onLine = (line) => markLines("running", line && this.#inquiry.isCurrent ? [line] : []);
    this.#viewer = showTrace(place, result.trace, { code: this.#inquiry.about.code, lang, suspects, onLine });
  }

  /**
   * @param {Result | undefined} result
   * @param {boolean} isApplied
   */
  #drawRepair(result, isApplied) {
    const repair = isApplied ? this.#inquiry.repair : result?.repair;
    if (this.#haveChanged("repair", repair, this.#lang)) {
      const rows = repair ? rowsOf(this.#inquiry.about.code, repair).map((row) => this.#viewOf(row)) : [];
      this.#rows.replaceChildren(...(repair ? [element("div", { id: "repair" }, ...rows)] : []));
    }
    write(this.#proof, isApplied ? this.#say("applied") : (result?.said?.[this.#lang] ?? ""));
    this.#proof.className = repair ? "" : "message";
    this.#places[2].hidden = !result && !isApplied;
    write(this.#apply, this.#say(isApplied ? "undo" : "apply"));
    this.#apply.id = repair ? (isApplied ? "undo-repair" : "apply-repair") : "";
    this.#apply.hidden = !repair;
  }

  /** @param {Row} row */
  #viewOf({ sign, line, parts: [before, changed, after] }) {
    const kind = sign === " " ? undefined : sign === "+" ? "added" : "removed";
    return element(
      "div",
      { className: kind ?? "" },
      element("span", {}, String(line)),
      element("span", { ariaHidden: "true" }, sign.replace("-", "−")),
      element("span", { className: "unseen" }, kind ? this.#say(kind) : ""),
      element("code", {}, before, changed && element("mark", {}, changed), after),
    );
  }

  #applyOrUndo() {
    const inquiry = this.#inquiry;
    if (inquiry.isApplied) inquiry.undo();
    else inquiry.apply();
    const changed = inquiry.repair && rowsOf(inquiry.about.code, inquiry.repair).find(({ sign }) => sign !== " ");
    if (changed) selectLine(changed.line);
  }
}

/** @type {Panel | undefined} it outlasts an element that the page makes anew for the same finding */
let panel;

/**
 * Brings the panel into line with the page's <upsolve-why>, or with the lack of one.
 * @param {Finding | undefined} finding
 * @param {Ports["takeOver"]} takeOver
 */
export function follow(finding, takeOver) {
  const host = /** @type {HTMLElement | null} */ (document.querySelector("upsolve-why"));
  const handle = Number(host?.dataset.handle);
  if (panel?.handle !== handle) {
    panel?.remove();
    panel = finding?.handles[0] === handle ? new Panel(finding, takeOver) : undefined;
  }
  if (host) panel?.follow(host);
}
