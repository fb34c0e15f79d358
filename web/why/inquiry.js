// The steps that follow one finding: which are shown, which is under way, and whether they still hold for the code.
import { decode, encode } from "../bytes.js";
import { INQUIRE, RESUME } from "../judge/names.js";

/** @import { Finding } from "../judge/messages.js" */
/** @import { Grace } from "../judge/thread.js" */
/** @import { GoWorker, Receive } from "../workers.js" */
/** @import { About, News, Progress, Request, Result, Said, Step } from "./messages.js" */

/**
 * @typedef {object} Ports
 * @property {(receive: Receive, fail: () => void) => GoWorker} startSearcher
 * @property {(signal: AbortSignal) => void} takeOver has the signal stop the finding's programs
 * @property {{value: string}} box with the code; it keeps the text that a new value replaces as a draft
 * @property {() => void} changed
 */

/**
 * @typedef {object} Standing what the page says of the finding
 * @property {boolean} isOld the code, the problem or a setting has changed since
 * @property {boolean} isHomework
 * @property {boolean} isWithheld the answer to its input is a homework's
 */

/** @type {Grace} */
const AT_ONCE = { startingMs: 0, runningMs: 0 };
// A compiler that is ended takes seconds to start again, and the user's next judging would wait for that.
/** @type {Grace} */
const SOON = { startingMs: 5000, runningMs: 0 };

export class Inquiry {
  /** @type {About} */
  about;
  /** @type {Step | undefined} */
  underWay;
  /** @type {Progress | undefined} */
  progress;
  /** @type {Said | undefined} why the last step has no result */
  trouble;
  #packed;
  #ports;
  /** @type {Standing} */
  #standing = { isOld: false, isHomework: false, isWithheld: false };
  /** @type {Partial<Record<Step, Result>>} */
  #results = {};
  /** @type {Set<Step>} */
  #open = new Set();
  /** @type {{worker: GoWorker, work: AbortController} | undefined} it keeps what one step has learnt for the next */
  #searcher;

  /**
   * @param {Finding} finding
   * @param {Ports} ports
   */
  constructor({ about, packed, hasDefines }, ports) {
    this.about = JSON.parse(about);
    if (hasDefines) this.about.obstacle = this.about.words.defines;
    this.#packed = packed;
    this.#ports = ports;
  }

  /** As the searcher has it: a file's byte order mark stays in the box. */
  get #code() {
    return this.#ports.box.value.replace(/^\uFEFF/, "");
  }

  /** The page tells of an edit only when it has rendered, so the box is asked too. */
  get isCurrent() {
    return !this.#standing.isOld && (Boolean(this.about.obstacle) || this.#code === this.about.code);
  }

  get hidesRepair() {
    return this.#standing.isHomework || this.#standing.isWithheld;
  }

  /** The box has the repaired code, and nothing else has been typed. */
  get isApplied() {
    return !this.hidesRepair && this.#code === this.repair?.code;
  }

  get repair() {
    return this.#results.repair?.repair;
  }

  /** @param {Step} step */
  has(step) {
    return step in this.#results;
  }

  /**
   * A trace has its own copy of the code, so the user can mend theirs beside it.
   * @param {Step} step
   */
  offers(step) {
    if (this.about.obstacle || (step === "repair" && this.hidesRepair)) return false;
    return this.isCurrent || (step === "trace" && this.has(step));
  }

  /**
   * @param {Step} step
   * @returns {Result | undefined} if the user has asked for it, and it still holds
   */
  shown(step) {
    return this.offers(step) && this.#open.has(step) ? this.#results[step] : undefined;
  }

  /** @param {Standing} standing */
  follow(standing) {
    if (standing.isWithheld !== this.#standing.isWithheld) this.#forget("trace");
    this.#standing = standing;
    if (this.hidesRepair) this.#forget("repair");
    if (standing.isOld) {
      this.trouble = undefined;
      this.end();
    }
  }

  /**
   * Shows a step, or hides one that is shown.
   * @param {Step} step
   */
  toggle(step) {
    if (!this.offers(step)) return;
    if (!this.has(step)) this.#begin(step);
    else if (!this.#open.delete(step)) this.#open.add(step);
    this.#ports.changed();
  }

  stop() {
    if (!this.underWay) return;
    this.end(AT_ONCE);
    this.trouble = this.about.words.stopped;
    this.#ports.changed();
  }

  apply() {
    const repair = this.shown("repair")?.repair;
    if (repair) this.#ports.box.value = repair.code;
    this.#ports.changed();
  }

  /** The page then says whether the finding holds again. Drawn before that, the panel would vanish with the focus. */
  undo() {
    if (this.isApplied) this.#ports.box.value = this.about.code;
  }

  /** Ends the searcher. The results stay, as the user may take their edit back. */
  end(grace = SOON) {
    this.#searcher?.work.abort(grace);
    this.#searcher?.worker.end();
    this.#searcher = this.underWay = this.progress = undefined;
  }

  /** @param {Step} step */
  #forget(step) {
    if (this.underWay === step) this.end();
    delete this.#results[step];
    this.#open.delete(step);
  }

  /** @param {Step} step */
  #begin(step) {
    if (this.underWay) return;
    [this.underWay, this.trouble] = [step, undefined];
    const request = { step, hidesAnswer: this.#standing.isWithheld };
    if (this.#searcher) this.#ask(request);
    else this.#start(request);
  }

  /** @param {Request} first */
  #start(first) {
    const work = new AbortController();
    /** @type {Receive} */
    const receive = (_, body) => {
      if (work.signal.aborted) return;
      if (body.length === 0)
        this.#ask(first); // it has resumed
      else this.#hear(JSON.parse(decode(body)));
    };
    const fail = () => work.signal.aborted || this.#hear({ failure: this.about.words.notLoaded });
    this.#ports.takeOver(work.signal);
    this.#searcher = { worker: this.#ports.startSearcher(receive, fail), work };
    this.#searcher.worker.send(Uint8Array.of(RESUME), this.#packed);
  }

  /** @param {Request} request */
  #ask(request) {
    this.#searcher?.worker.send(Uint8Array.of(INQUIRE), encode(JSON.stringify(request)));
  }

  /** @param {News} news */
  #hear({ progress, result, failure }) {
    if (failure) {
      this.end();
      this.trouble = failure;
    } else if (result && this.underWay) {
      this.#results[this.underWay] = result;
      this.#open.add(this.underWay);
      this.underWay = this.progress = undefined;
    } else {
      this.progress = progress ?? this.progress;
      this.#ask({});
    }
    this.#ports.changed();
  }
}
