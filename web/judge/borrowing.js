// What the searcher asks of the page, which alone can make and end sandboxes. The page's half is lending.js.

/** @import { PageRequest, ToSearcher } from "./messages.js" */
/** @import { Grace, WorkerLike } from "./thread.js" */

/** @type {Map<number, (message: ToSearcher) => void>} by the id of each request that is under way */
const listeners = new Map();
let lastId = 0;

addEventListener("message", ({ data }) => listeners.get(data.id)?.(data));

/**
 * @template Value
 * @param {PageRequest} request
 * @param {(message: ToSearcher) => void} [hear] what the page says before it is done
 * @param {MessagePort[]} [ports]
 * @returns {{done: Promise<Value>, close(isSpent: boolean): void}}
 */
export function askPage(request, hear, ports = []) {
  const id = ++lastId;
  self.postMessage({ id, request }, ports);
  const done = new Promise((resolve, reject) => {
    listeners.set(id, (message) => {
      if (message.kind === "done") resolve(message.value);
      else if (message.kind === "failed") reject(new Error(message.reason));
      else hear?.(message);
    });
  }).finally(() => listeners.delete(id));
  return { done, close: (isSpent) => self.postMessage({ id, isSpent }) };
}

/**
 * @param {number} handle of a program, whose sandbox is wanted
 * @param {import("./messages.js").SandboxSide} side which one: a dialogue may need the other language's
 * @param {(grace?: Grace) => void} recall the page wants it back: for another job, or as this one is stopped
 * @returns {Promise<WorkerLike>} with a port straight to the sandbox, once no one else uses that
 */
export function borrow(handle, side, recall) {
  const { port1: port, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    /** @param {ToSearcher} message */
    const hear = (message) => (message.kind === "recalled" ? recall(message.grace) : resolve(sandbox));
    const loan = askPage({ op: "lend", handle, side }, hear, [port2]);
    /** @param {boolean} isSpent */
    const close = (isSpent) => {
      sandbox.onerror = null;
      port.close();
      loan.close(isSpent);
    };
    /** @type {WorkerLike} */
    const sandbox = {
      onmessage: null,
      onerror: null,
      postMessage: (message) => port.postMessage(message),
      terminate: () => close(true),
      giveBack: () => close(false),
    };
    /** @param {string} message */
    const fail = (message) => sandbox.onerror?.(new ErrorEvent("error", { message }));
    port.onmessage = (event) => sandbox.onmessage?.(event);
    port.onmessageerror = () => fail("an unreadable message");
    loan.done.catch((error) => {
      reject(error);
      fail(error.message);
    });
  });
}

/** @type {import("./deadline.js").StartPacer} */
export function startPacer(ms, done) {
  const pacing = askPage({ op: "pace", ms });
  pacing.done.then(done, () => {}); // without a pacer, a slow run is too busy to time
  return () => pacing.close(true);
}
