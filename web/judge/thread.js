// A worker that starts when first asked, and again after it was ended. It takes one request at a time.
import { join } from "../bytes.js";
import { isOutOfMemory } from "./memory.js";
import { NO_DOWNLOAD, NO_MEMORY } from "./names.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { RunReply } from "./messages.js" */

/**
 * @typedef {object} WorkerLike
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: ErrorEvent) => void) | null} onerror
 * @property {(message: unknown, ports: MessagePort[]) => void} postMessage
 * @property {() => void} terminate
 * @property {() => void} [giveBack] of one that is borrowed
 */

/**
 * @typedef {object} Terms
 * @property {AbortSignal} signal its reason is a Grace
 * @property {Deadline} [deadline] counted from the moment the worker says that the program has started
 * @property {(news: never) => void} [hear] is told how a dialogue goes
 * @property {string} [tenant] the request must not meet a worker that was lent to another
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

const NONSENSE = "the worker talks nonsense";

/** @param {ErrorEvent} event */
function errorOf(event) {
  event.preventDefault();
  return new Error(event.message ?? `${NO_DOWNLOAD}the worker didn't load`);
}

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
  /** @type {Set<Thread>} those that have a worker */
  static #alive = new Set();
  #spawn;
  #freeMemory;
  /** @type {WorkerLike | undefined} */
  #worker;
  #sent = new WeakSet();
  /** @type {string | undefined} whose programs have run in the worker */
  #tenant;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #turns = 0;
  /** @type {(() => void) | undefined} gives up the present request or loan, if there is one */
  #drop;
  /** @type {(() => void) | undefined} asks for the worker back, while it is on loan */
  #recall;

  /**
   * @param {() => WorkerLike | Promise<WorkerLike>} spawn
   * @param {object} [options]
   * @param {() => void} [options.freeMemory] elsewhere, besides ending the idle workers here
   */
  constructor(spawn, { freeMemory } = {}) {
    this.#spawn = spawn;
    this.#freeMemory = freeMemory;
  }

  static endIdle() {
    for (const thread of Thread.#alive) if (!thread.#drop) thread.end();
  }

  /**
   * @template {RunReply} Reply
   * @param {object} request
   * @param {Terms} terms
   * @returns {Promise<Reply>}
   */
  ask(request, terms) {
    const attempt = async () => this.#carryOut(await this.#start(terms), request, terms);
    return /** @type {Promise<Reply>} */ (this.#inTurn(() => this.#findMemoryFor(attempt)));
  }

  /**
   * Lets someone else use the worker, who must also keep the time.
   * @param {Terms & {recall: () => void}} terms recall is called when others wait for a turn
   * @param {(worker: WorkerLike) => Promise<boolean>} use says at its end whether the worker is spent
   */
  lend({ signal, tenant, recall }, use) {
    return this.#inTurn(async () => {
      const worker = await this.#start({ signal, tenant });
      this.#tenant = tenant;
      let isSpent = true;
      try {
        isSpent = await new Promise((resolve, reject) => {
          [this.#drop, this.#recall] = [() => reject(new Error("stopped")), recall];
          worker.onmessage = () => reject(new Error(NONSENSE));
          worker.onerror = (event) => reject(errorOf(event));
          use(worker).then(resolve);
          if (this.#turns > 1) recall();
        });
      } finally {
        this.#rest(worker);
        if (isSpent) this.end();
      }
    });
  }

  /**
   * Starts the worker ahead of its first request.
   * @param {AbortSignal} signal
   */
  warmUp(signal) {
    if (!this.#worker) this.#inTurn(async () => this.#rest(await this.#start({ signal })));
  }

  /** Returns a borrowed worker, after the requests so far. The next request borrows anew. */
  giveBack() {
    return this.#inTurn(async () => {
      this.#worker?.giveBack?.();
      this.#forget();
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    this.#turns++;
    this.#recall?.();
    const done = this.#queue.then(work).finally(() => this.#turns--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Terms} terms */
  async #start({ signal, tenant }) {
    signal.throwIfAborted();
    if (tenant !== undefined && tenant !== this.#tenant) this.evict();
    this.#worker ??= await this.#spawn();
    Thread.#alive.add(this);
    return this.#worker;
  }

  /** @param {WorkerLike} worker */
  #rest(worker) {
    this.#drop = this.#recall = undefined;
    worker.onmessage = worker.onerror = () => this.end(); // an idle worker has nothing to say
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
      Thread.endIdle();
      this.#freeMemory?.();
      await new Promise((resume) => setTimeout(resume, FREEING_MS));
    }
  }

  /**
   * @param {WorkerLike} worker
   * @param {object} request
   * @param {Terms} terms
   * @returns {Promise<RunReply>}
   */
  #carryOut(worker, request, { signal, deadline, once, hear }) {
    return new Promise((resolve, reject) => {
      /** @type {Uint8Array[][]} */
      const [output, errors] = [[], []];
      /** @type {(() => void)[]} */
      const cleanUps = [];
      let [soFar, news, isStarted] = [{}, 0, false];
      const leave = () => {
        for (const cleanUp of cleanUps) cleanUp();
        this.#rest(worker);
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
      const startClock = () => {
        isStarted = true;
        const started = performance.now();
        /** @param {RunReply["verdict"]} verdict */
        const expire = (verdict) => {
          const ms = performance.now() - started;
          finish({ ...soFar, verdict, output: join(output), errors: join(errors), ms, isSpent: true });
        };
        if (deadline) cleanUps.push(deadline(expire));
        if (signal.aborted) giveUpSoon();
      };
      this.#drop = drop;
      signal.addEventListener("abort", giveUpSoon);
      cleanUps.push(() => signal.removeEventListener("abort", giveUpSoon));
      worker.onmessage = ({ data }) => {
        if (data === "started" && !isStarted) startClock();
        else if (++news > MOST_NEWS || Object(data) !== data) fail(new Error(NONSENSE));
        else if (data.written instanceof Uint8Array) (data.isError ? errors : output).push(data.written.slice(0, 4096));
        else if (data.soFar) soFar = { ...soFar, ...data.soFar };
        else if (data.news && hear) hear(/** @type {never} */ (data.news));
        else if (typeof data.failure === "string") fail(new Error(data.failure));
        else finish(data);
      };
      worker.onerror = (event) => fail(errorOf(event));
      worker.postMessage(once && !this.#sent.has(once) ? { ...request, ...once } : request, []);
      if (once) this.#sent.add(once);
    });
  }

  /** Ends the worker if programs have run in it. One that is only starting stays. */
  evict() {
    if (this.#tenant !== undefined) this.end();
  }

  end() {
    this.#worker?.terminate();
    this.#forget();
    this.#drop?.();
  }

  #forget() {
    [this.#worker, this.#tenant, this.#sent] = [undefined, undefined, new WeakSet()];
    Thread.#alive.delete(this);
  }
}
