// A worker that starts when first asked, and again after it was ended.
import { join } from "../bytes.js";

/** @import { Deadline } from "./deadline.js" */
/** @import { News, RunReply } from "./messages.js" */

export class Thread {
  #script;
  /** @type {Worker | undefined} */
  #worker;
  #callOff = () => {};
  isBusy = false;

  /** @param {URL} script */
  constructor(script) {
    this.#script = script;
  }

  /**
   * @template {RunReply} Reply
   * @param {object} request
   * @param {Deadline} [deadline] counted from the moment the worker says that the program has started
   * @returns {Promise<Reply>}
   */
  ask(request, deadline) {
    this.#worker ??= new Worker(this.#script, { type: "module" });
    this.isBusy = true;
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      /** @type {Uint8Array[][]} */
      const [output, errors] = [[], []];
      const soFar = {};
      /** @param {RunReply} reply */
      const finish = (reply) => {
        this.#callOff();
        if (reply.isSpent) this.end();
        this.isBusy = false;
        resolve(/** @type {Reply} */ (reply));
      };
      const startClock = () => {
        const started = performance.now();
        /** @param {RunReply["verdict"]} verdict */
        const expire = (verdict) => {
          const ms = performance.now() - started;
          finish({ ...soFar, verdict, output: join(output), errors: join(errors), ms, isSpent: true });
        };
        if (deadline) this.#callOff = deadline(expire);
      };
      /** @param {MessageEvent<News | RunReply>} event */
      worker.onmessage = ({ data }) => {
        if (data === "started") startClock();
        else if ("written" in data) (data.isError ? errors : output).push(data.written);
        else if ("soFar" in data) Object.assign(soFar, data.soFar);
        else finish(data);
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
    this.#callOff();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isBusy = false;
  }
}
