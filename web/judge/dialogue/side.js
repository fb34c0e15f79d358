// One of the two programs of a dialogue, as its runtime and the other side see it. Only one side runs at a time, until
// it would have to wait for input. It is then suspended; or where the browser can't do that, it is given up, and
// later run again from its start, with all that it has read so far.
import { Bytes } from "../../bytes.js";
import { MAX_LINE_BYTES } from "../names.js";

/** @import { SideFacts } from "../messages.js" */
/** @import { Dialogue } from "./dialogue.js" */

const LINE_BREAK = 10;

// Only a program that keeps looking at the clock has more.
const MOST_RECORDS = 200_000;

/** It unwinds a program that the runtime stops, through no fault of its own. */
export class Stopped extends Error {}

export class Side {
  /** @type {Side} */
  peer = this;
  sent = new Bytes();
  /** Of the peer's bytes. */
  taken = 0;
  /** Its own time, until its present turn. */
  ms = 0;
  isWaiting = false;
  hasEnded = false;
  hasFailed = false;
  /** Its runtime sets this, to write out the program's buffers. */
  flush = () => {};

  #dialogue;
  #wake = () => {};
  #isClosed = false;
  #metEnd = false;
  #wasStopped = false;
  #lineStart = 0;
  #clockStart = performance.now();
  #lastClock = 0;
  /** @type {Bytes | undefined} */
  #unflushed;
  /** @type {unknown[]} what a replay must be given again */
  #records = [];
  /** How far the present run has come through `sent`, and through the records. */
  #written = 0;
  #recalled = 0;

  /**
   * @param {Dialogue} dialogue
   * @param {boolean} isSolution
   */
  constructor(dialogue, isSolution) {
    this.#dialogue = dialogue;
    this.isSolution = isSolution;
  }

  /** The program is about to start, perhaps not for the first time. */
  start() {
    this.ms = this.taken = this.#written = this.#recalled = this.#lastClock = 0;
    this.#dialogue.giveTurnTo(this);
  }

  get elapsedMs() {
    return this.#dialogue.timeOf(this);
  }

  /** @returns {number} in ms. A program that works until its time is nearly up must not lose the other side's */
  readClock() {
    this.#lastClock = this.recorded(Math.max(this.#lastClock, this.#clockStart + this.elapsedMs));
    return this.#lastClock;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.#unflushed) return this.#unflushed.add(bytes.subarray(0, MAX_LINE_BYTES));
    const { sent } = this;
    const repeated = Math.min(sent.size - this.#written, bytes.length);
    for (let i = 0; i < repeated; i++) if (bytes[i] !== sent.data[this.#written + i]) this.#giveUp();
    this.#written += bytes.length;
    if (repeated === bytes.length) return;
    const start = sent.size;
    sent.add(repeated ? bytes.subarray(repeated) : bytes);
    for (let at = start; at < sent.size; at++) if (sent.data[at] === LINE_BREAK) this.#endLine(at);
    if (this.#lineStart > start) this.#dialogue.noteLines();
  }

  /** What it writes now had lain in its buffers. */
  get isStopping() {
    return this.#unflushed !== undefined;
  }

  /** The program has closed its output, and may go on. */
  close() {
    this.#isClosed = true;
  }

  /** @returns {boolean} whether a read has to wait. This throws if the program is to go no further */
  mustWait() {
    const [dialogue, { peer }] = [this.#dialogue, this];
    if (this.taken < peer.sent.size) return false;
    if (this.#written < this.sent.size || dialogue.isGivenUp) this.#giveUp();
    if (!dialogue.isDeadlock && (peer.hasEnded || peer.#isClosed)) return this.#meetEnd();
    dialogue.isDeadlock ||= peer.isWaiting && peer.taken === this.sent.size && !this.#isClosed;
    if (dialogue.isDeadlock) {
      this.#unflushed = new Bytes();
      this.flush();
      this.#stop();
    }
    this.isWaiting = true;
    if (!dialogue.canSuspend) throw new Stopped();
    return true;
  }

  /** @returns {Promise<void>} settled at its next turn */
  nextTurn() {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  wake() {
    this.isWaiting = false;
    this.#wake();
  }

  /** Suspends the program, for the other side's turn. */
  wait() {
    const turn = this.nextTurn();
    this.#dialogue.pass(this);
    return turn;
  }

  /**
   * The interactor gets one line at a time, so that what it never asks for stays unread.
   * @param {number} most
   * @returns {Uint8Array}
   */
  read(most) {
    const [start, { data, size }] = [this.taken, this.peer.sent];
    const last = Math.min(start + most, size);
    let end = this.isSolution ? last : start;
    while (end < last && data[end++] !== LINE_BREAK);
    this.taken = this.recorded(end);
    return data.subarray(start, this.taken);
  }

  /**
   * @template T
   * @param {T} value that could be another in the next run, such as the time
   * @returns {T} as it was in the first
   */
  recorded(value) {
    if (this.#dialogue.canSuspend) return value;
    if (this.#recalled === MOST_RECORDS) this.#giveUp();
    if (this.#recalled === this.#records.length) this.#records.push(value);
    return /** @type {T} */ (this.#records[this.#recalled++]);
  }

  /** @param {boolean} hasFailed */
  end(hasFailed) {
    this.#dialogue.isGivenUp ||= this.isWaiting || this.#written < this.sent.size;
    [this.hasEnded, this.hasFailed] = [true, hasFailed];
    if (this.#lineStart < this.sent.size) this.#endLine(this.sent.size);
  }

  /** @returns {SideFacts} */
  get facts() {
    const unflushed = this.#unflushed?.copy().slice(0, MAX_LINE_BYTES);
    return { ms: this.ms, metEnd: this.#metEnd, wasStopped: this.#wasStopped, unflushed };
  }

  /** @param {number} end */
  #endLine(end) {
    this.#dialogue.transcript.add(this, this.#lineStart, end);
    this.#lineStart = end + 1;
  }

  #meetEnd() {
    const isNews = !this.#metEnd;
    this.#metEnd = true;
    if (this.peer.hasFailed) this.#stop();
    if (isNews) this.#dialogue.noteFacts();
    return false;
  }

  #giveUp() {
    this.#dialogue.isGivenUp = true;
    this.#stop();
  }

  #stop() {
    this.#wasStopped = true;
    throw new Stopped();
  }
}
