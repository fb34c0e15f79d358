// Runs a program with hops (hops.js) on as many stacks as it needs, through JavaScript Promise Integration.
// At a hop the present stack is suspended, and the call goes on in a new one.
/// <reference path="../jspi.d.ts" />
import { Limit, Verdict } from "../names.js";

/** @import { RunReply, StackPlan } from "../messages.js" */
/** @typedef {import("./hops.js").HopExports & Record<number, unknown>} Exports */

/**
 * @typedef {object} Caller a stack that waits for the call that has hopped from it
 * @property {(result: unknown) => void} resume
 * @property {number} room what it had left
 * @property {number} returns how many calls had hopped from it before
 * @property {Error} [place]
 */

/**
 * @typedef {object} Terms
 * @property {() => number} atJudge the stack that a judge would need now
 * @property {number} mostAtJudge past this, the run overflows
 * @property {boolean} wantsPlaces
 * @property {() => void} onManyHops is called once at most
 */

// Chromium's stacks have 984 KB. A stack's room may grow by half: see #resume.
const [ROOM, LEAST_ROOM, STEPS_IN_ROOM] = [512 << 10, 32 << 10, 48];

// An endless recursion never comes back to a stack. So the first try keeps only so many, which bounds its memory.
// Once it has forgotten one it can only go on to overflow, and it is quickest at that with very few.
const [FIRST_KEPT, KEPT_AFTER_FORGETTING] = [96, 6];

// The second try may fill an eighth of the device's memory.
const [STACKS_PER_GB, MOST_GB] = [256, 8];

// Where each new stack takes fresh pages, so many hops cost up to a second.
const MANY_HOPS = 1000;

/**
 * @param {RunReply} reply
 * @param {number} limitMs
 * @returns {RunReply} no verdict for a late run that might have been in time on a judge's stack
 */
export function unlessSlowedByHops(reply, limitMs) {
  const mayBeOfHops = reply.verdict === Verdict.timeOut ? reply.hasCostlyHops : !reply.verdict && reply.hasHopped;
  const isUnsure = mayBeOfHops && (reply.ms ?? 0) > limitMs;
  return isUnsure ? { ...reply, verdict: Verdict.runtimeLimit, limit: Limit.recursion } : reply;
}

/** @returns {StackPlan | undefined} nothing if the browser has only one stack */
export function firstPlan() {
  return "Suspending" in WebAssembly ? { room: ROOM, kept: FIRST_KEPT } : undefined;
}

/** The program may have no more stack, or has come back to one that was forgotten. */
export class OutOfStack extends Error {}

/** One run's. Only one of its stacks runs at a time, until it hops or ends. */
export class Stacks {
  #exports;
  #plan;
  #terms;
  #hops = 0;
  /** @type {Caller[]} the latest */
  #callers = [];
  #forgotten = 0;
  #mostCallers = 0;
  /** Of the stack that runs. */
  #returns = 0;
  /** @type {PromiseWithResolvers<{args?: unknown[], result?: unknown}>} */
  #pause = Promise.withResolvers();
  /** @type {Error | undefined} after a failure, where the last stack had been called from */
  calledFrom;
  /** The most stack that a judge would have needed at a hop, by estimate. */
  peakAtJudge = 0;

  /**
   * @param {Exports} exports
   * @param {WebAssembly.Module} adapter
   * @param {StackPlan} plan
   * @param {Terms} terms
   */
  constructor(exports, adapter, plan, terms) {
    this.#exports = exports;
    this.#plan = plan;
    this.#terms = terms;
    const hop = new WebAssembly.Suspending((/** @type {unknown[]} */ ...args) => this.#hop(args));
    const typed = new WebAssembly.Instance(adapter, { hop: { hop } }).exports;
    for (const [type, entry] of Object.entries(typed)) exports.hop_table.set(Number(type), entry);
  }

  /** @param {unknown} main */
  async run(main) {
    try {
      let { args, result } = await this.#start(main, []);
      while (args || this.#callers.length > 0) {
        while (this.#callers.length > this.#kept) await this.#forgetOldest();
        const callee = this.#exports[this.#exports.hop_callee.value];
        ({ args, result } = await (args ? this.#start(callee, args) : this.#resume(result)));
      }
      if (this.#forgotten > 0) throw new OutOfStack();
    } finally {
      // The engine would free a suspended stack only when it next collects garbage.
      while (this.#callers.length > 0) await this.#forgetOldest();
    }
  }

  /**
   * @param {unknown} error that ended the run for want of stack
   * @returns {StackPlan | undefined} one that may do better
   */
  planAfter(error) {
    const { room, kept } = this.#plan;
    // The engine's frames are larger than was thought, or its stacks smaller.
    if (!(error instanceof OutOfStack)) return room > LEAST_ROOM ? { room: room / 4, kept } : undefined;
    const most = STACKS_PER_GB * Math.min(Reflect.get(navigator, "deviceMemory") ?? MOST_GB, MOST_GB);
    return kept < most && this.#mostCallers <= most ? { room, kept: most } : undefined;
  }

  get #kept() {
    return this.#forgotten > 0 ? KEPT_AFTER_FORGETTING : this.#plan.kept;
  }

  #nextPause() {
    this.#pause = Promise.withResolvers();
    return this.#pause.promise;
  }

  /**
   * @param {unknown} callee
   * @param {unknown[]} args
   */
  #start(callee, args) {
    const pause = this.#nextPause();
    [this.#exports.hop_room.value, this.#returns] = [this.#plan.room, 0];
    WebAssembly.promising(callee)(...args).then(
      (result) => this.#pause.resolve({ result }),
      (error) => this.#pause.reject(error),
    );
    return pause;
  }

  /** @param {unknown[]} args */
  #hop(args) {
    const { atJudge, mostAtJudge, wantsPlaces, onManyHops } = this.#terms;
    this.peakAtJudge = Math.max(this.peakAtJudge, atJudge());
    if (this.peakAtJudge > mostAtJudge) throw new OutOfStack();
    this.#hops++;
    if (this.#hops === MANY_HOPS) onManyHops();
    const { promise, resolve: resume } = Promise.withResolvers();
    const place = wantsPlaces ? new Error() : undefined;
    this.#callers.push({ resume, room: this.#exports.hop_room.value, returns: this.#returns, place });
    this.#mostCallers = Math.max(this.#mostCallers, this.#forgotten + this.#callers.length);
    this.#pause.resolve({ args });
    return promise;
  }

  /**
   * A hop costs as much as a thousand calls, and a loop may stand right at the stack's end. So that end moves
   * on by a step each time that the number of hops has doubled. No run has the time for more than 24 steps.
   * @param {unknown} result
   */
  #resume(result) {
    const { resume, room, returns } = /** @type {Caller} */ (this.#callers.pop());
    this.#returns = returns + 1;
    const hasDoubled = (this.#returns & returns) === 0;
    this.#exports.hop_room.value = room + (hasDoubled ? this.#plan.room / STEPS_IN_ROOM : 0);
    resume(result);
    return this.#nextPause();
  }

  async #forgetOldest() {
    const { resume, place } = /** @type {Caller} */ (this.#callers.shift());
    this.calledFrom = place;
    this.#forgotten++;
    this.#exports.hop_unwinding.value = 1;
    resume(false); // which converts to a number and to a BigInt alike
    await this.#nextPause();
    this.#exports.hop_unwinding.value = 0;
  }
}
