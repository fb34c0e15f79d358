// A run's standard streams: all that a runtime knows of where its input comes from and its outputs go.
// The outputs are collected, within bounds.
import { Bytes } from "../bytes.js";
import { Verdict } from "./names.js";

/** @import { RunReply, RunSettings, Test } from "./messages.js" */

// Of an unbuffered run, this many writes are sent at once, since the worker may never reply.
const MOST_SENT = 20_000;

export class Flood extends Error {}

/** @type {(test: Test, name: string) => boolean} */
export const isOutputFile = ({ outputFile }, name) => name.toLowerCase() === outputFile?.toLowerCase();

export class Streams {
  #output = new Bytes();
  #errors = new Bytes();
  #errorsCut = 0;
  #isFlooded = false;
  #input;
  #settings;
  #isInBatch;
  #sendsLeft;
  #started = 0;

  /**
   * @param {Test} test
   * @param {RunSettings} settings
   */
  constructor({ input, side }, settings) {
    /** In a dialogue, the input comes from it, and the output goes to it too. */
    this.side = side;
    this.#input = input;
    this.#settings = settings;
    this.#isInBatch = "tests" in settings;
    this.#sendsLeft = settings.isUnbuffered ? MOST_SENT : 0;
  }

  start() {
    this.#started = performance.now();
    this.side?.start();
  }

  /** The program's time since its start, less what it has waited for its input. */
  get ms() {
    return this.side ? this.side.elapsedMs : performance.now() - this.#started;
  }

  /** The whole input is there from the start, so a program gets it as a file, as at a judge. */
  readAll() {
    return this.#input;
  }

  /** @param {RunReply} soFar what will hold of the run if it is ended from outside */
  tell(soFar) {
    if (!this.#isInBatch && this.side?.isSolution !== false) self.postMessage({ soFar });
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    this.#isFlooded ||= this.#output.size + bytes.length > this.#settings.maxOutput;
    if (this.#isFlooded) throw new Flood("too much output");
    this.side?.write(bytes);
    if (this.side?.isStopping) return;
    this.#output.add(bytes);
    this.#send(bytes, false);
  }

  /** @param {Uint8Array} bytes */
  writeError(bytes) {
    this.#errors.add(bytes);
    if (this.#errors.size > 4 * this.#settings.maxErrors) this.#cutErrors();
    this.#send(bytes, true);
  }

  /**
   * @param {Uint8Array} bytes
   * @param {boolean} isError
   */
  #send(bytes, isError) {
    if (this.#sendsLeft-- > 0) self.postMessage({ written: bytes.slice(0, 4096), isError });
    if (bytes.length > 4096) this.#sendsLeft = 0;
  }

  #cutErrors() {
    const [half, surplus] = [this.#settings.maxErrors / 2, Math.max(this.#errors.size - this.#settings.maxErrors, 0)];
    this.#errors.remove(half, half + surplus);
    this.#errorsCut += surplus;
  }

  get isSilent() {
    return this.#output.size === 0;
  }

  /** It ends with the library's last words, if that has aborted. */
  get errorText() {
    return new TextDecoder().decode(this.#errors.copy());
  }

  /**
   * @param {RunReply} ending
   * @returns {RunReply}
   */
  result(ending) {
    const run = { output: this.#output.copy(), ms: this.ms };
    const { memory, triedFiles, left, isSpent } = ending;
    if (this.#isFlooded) return { ...run, verdict: Verdict.outputLimit, memory, triedFiles, left, isSpent };
    if (this.#errors.size === 0) return { ...ending, ...run };
    this.#cutErrors();
    return { ...ending, ...run, errors: this.#errors.copy(), errorsCut: this.#errorsCut };
  }
}
