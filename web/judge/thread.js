// A worker that starts when first asked, and again after it was ended.
import { Verdict } from "./names.js";

/** @import { RunReply } from "./messages.js" */

/**
 * @template Request
 * @template {RunReply} Reply
 */
export class Thread {
  #script;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {number | undefined} */
  #timer;
  isBusy = false;

  /** @param {URL} script */
  constructor(script) {
    this.#script = script;
  }

  /**
   * @param {Request} request
   * @param {number} [limitMs] counted from the moment the worker says that the program has started
   * @returns {Promise<Reply>}
   */
  ask(request, limitMs) {
    this.#worker ??= new Worker(this.#script, { type: "module" });
    this.isBusy = true;
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      /** @param {Reply} reply */
      const finish = (reply) => {
        clearTimeout(this.#timer);
        if (reply.isSpent) this.end();
        this.isBusy = false;
        resolve(reply);
      };
      const timeOut = { verdict: Verdict.timeOut, ms: limitMs, isSpent: true };
      worker.onmessage = ({ data }) => {
        if (data !== "started") finish(data);
        else if (limitMs) this.#timer = setTimeout(finish, limitMs, timeOut);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.end();
        reject(new Error(event.message ?? "the worker didn't load"));
      };
      worker.postMessage(request);
    });
  }

  end() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isBusy = false;
  }
}
