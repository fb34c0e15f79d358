// A worker that starts when first asked, and again after it was ended. It takes one request at a time.
import { join } from "../bytes.js";
import { afterSeconds } from "../timeouts.js";
import { isOutOfMemory } from "./memory.js";
import { NO_MEMORY } from "./names.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { RunReply } from "./messages.js" */

/**
 * @typedef {object} WorkerLike
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: ErrorEvent) => void) | null} onerror
 * @property {(message: object | number) => void} postMessage
 * @property {() => void} terminate
 */

/**
 * @typedef {object} Terms
 * @property {AbortSignal} signal its reason is a Grace
 * @property {Deadline} [deadline] counted from the moment the worker says that the program has started
 * @property {object} [once] fields that the worker keeps, and so gets only with the first request that has this object
 */

/**
 * How long work that is no longer wanted may go on, since a new worker is slow to start.
 * @typedef {{startingMs: number, runningMs: number}} Grace
 */

// A worker that says more than this of one run is only trying to keep the page busy.
const MOST_NEWS = 30_000;

// A browser frees the memory of an ended worker some time later.
const FREEING_MS = 1000;

/**
 * For a step that a verdict can do without.
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T | undefined>}
 */
export async function unlessNoMemory(step) {
  try {
    return await step;
  } catch (error) {
    if (!(error instanceof Error && error.message === NO_MEMORY)) throw error;
  }
}

export class Thread {
  /** @type {Thread[]} */
  static #all = [];
  #spawn;
  #patienceSeconds;
  /** @type {WorkerLike | undefined} */
  #worker;
  #sent = new WeakSet();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(() => void) | undefined} gives up the present request, if there is one */
  #drop;

  /**
   * @param {() => WorkerLike} spawn
   * @param {number} [patienceSeconds] for all of a request that no deadline covers, such as the worker's start
   */
  constructor(spawn, patienceSeconds = 60) {
    this.#spawn = spawn;
    this.#patienceSeconds = patienceSeconds;
    Thread.#all.push(this);
  }

  /**
   * @template {RunReply} Reply
   * @param {object} request
   * @param {Terms} terms
   * @returns {Promise<Reply>}
   */
  ask(request, terms) {
    const reply = this.#queue.then(() => this.#findMemoryFor(() => this.#carryOut(request, terms)));
    this.#queue = reply.catch(() => {});
    return /** @type {Promise<Reply>} */ (reply);
  }

  /**
   * An idle worker keeps its runtime, and the dead instances that nothing makes it collect. So a request that
   * the browser had no memory for gets a second try, without those workers.
   * @param {() => Promise<RunReply>} attempt
   */
  async #findMemoryFor(attempt) {
    for (let isLast = false; ; isLast = true) {
      try {
        return await attempt();
      } catch (error) {
        if (!isOutOfMemory(error)) throw error;
        if (isLast) throw new Error(NO_MEMORY);
      }
      for (const thread of Thread.#all) if (!thread.#drop) thread.end();
      await new Promise((resume) => setTimeout(resume, FREEING_MS));
    }
  }

  /**
   * @param {object} request
   * @param {Terms} terms
   * @returns {Promise<RunReply>}
   */
  #carryOut(request, { signal, deadline, once }) {
    signal.throwIfAborted();
    this.#worker ??= this.#spawn();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      /** @type {Uint8Array[][]} */
      const [output, errors] = [[], []];
      /** @type {(() => void)[]} */
      const cleanUps = [];
      let [soFar, news, isStarted] = [{}, 0, false];
      const leave = () => {
        for (const cleanUp of cleanUps) cleanUp();
        this.#drop = undefined;
        worker.onmessage = worker.onerror = () => this.end(); // an idle worker has nothing to say
      };
      /** @param {unknown} reason */
      const fail = (reason) => {
        leave();
        this.end();
        reject(reason);
      };
      /** @param {RunReply} reply */
      const finish = (reply) => {
        leave();
        if (reply.isSpent) this.end();
        resolve(reply);
      };
      const drop = () => fail(new Error("stopped"));
      const giveUpSoon = () => {
        const timer = setTimeout(drop, isStarted ? signal.reason.runningMs : signal.reason.startingMs);
        cleanUps.push(() => clearTimeout(timer));
      };
      const seconds = this.#patienceSeconds;
      const stopWaiting = afterSeconds(seconds, () => fail(new Error(`nothing came in ${seconds} s`)));
      cleanUps.push(stopWaiting);
      const startClock = () => {
        isStarted = true;
        const started = performance.now();
        /** @param {RunReply["verdict"]} verdict */
        const expire = (verdict) => {
          const ms = performance.now() - started;
          finish({ ...soFar, verdict, output: join(output), errors: join(errors), ms, isSpent: true });
        };
        if (deadline) {
          stopWaiting();
          cleanUps.push(deadline(expire));
        }
        if (signal.aborted) giveUpSoon();
      };
      this.#drop = drop;
      signal.addEventListener("abort", giveUpSoon);
      cleanUps.push(() => signal.removeEventListener("abort", giveUpSoon));
      worker.onmessage = ({ data }) => {
        if (data === "started" && !isStarted) startClock();
        else if (++news > MOST_NEWS || Object(data) !== data) fail(new Error("the worker talks nonsense"));
        else if (data.written instanceof Uint8Array) (data.isError ? errors : output).push(data.written.slice(0, 4096));
        else if (data.soFar) soFar = { ...soFar, ...data.soFar };
        else if (typeof data.failure === "string") fail(new Error(data.failure));
        else finish(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(event.message ?? "the worker didn't load"));
      };
      worker.postMessage(once && !this.#sent.has(once) ? { ...request, ...once } : request);
      if (once) this.#sent.add(once);
    });
  }

  end() {
    this.#worker?.terminate();
    [this.#worker, this.#sent] = [undefined, new WeakSet()];
    this.#drop?.();
  }
}
