// A worker that the browser keeps apart. It lives in a frame with an opaque origin, so it has no
// storage and can't reach the page; and it inherits the frame's policy, which allows no request.
import { sandboxDocument } from "build:site";
import { decode } from "../bytes.js";
import { fetchFile } from "../fetching.js";
import { afterSeconds } from "../timeouts.js";

/** @import { Piece } from "../fetching.js" */
/** @import { Files } from "./messages.js" */

// It is a classic worker, since an opaque origin can't start a module worker in every browser.
// The page's port may bring another, a searcher's. The worker replies on the port that has asked.
const STARTER = `onmessage = async ({ data: { script, files }, ports: [page] }) => {
  delete WorkerGlobalScope.prototype.importScripts; // Pyodide would take it for a sign that import() is missing
  const ports = { page, asking: page };
  const hear = (event) => {
    if (event.ports.length > 0) {
      ports.searcher = Object.assign(event.ports[0], { onmessage: hear });
      return;
    }
    ports.asking = event.target;
    self.onmessage(event);
  };
  self.onmessage = null;
  self.postMessage = (message) => ports.asking.postMessage(message);
  self.files = files;
  page.postMessage("alive");
  try {
    await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    page.onmessage = hear;
  } catch (error) {
    reportError(error);
  }
}`;

// A frame whose script is forbidden says nothing. Any other needs a few milliseconds, on a quick device.
const START_SECONDS = 120;

/** @type {Map<Piece[], string>} */
const scripts = new Map();

/**
 * The page fetches a script for the sandbox, which can't.
 * @param {Piece[]} pieces
 */
async function textOf(pieces) {
  if (!scripts.has(pieces)) scripts.set(pieces, decode(await fetchFile(pieces)));
  return scripts.get(pieces);
}

/** It has as much of a Worker's interface as Thread needs. */
export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #life = new AbortController();
  /** @type {((event: MessageEvent) => void) | null} */
  onmessage = null;
  /** @type {((event: ErrorEvent) => void) | null} */
  onerror = null;

  /**
   * @param {Piece[]} pieces of a module without imports
   * @param {Files} files which it finds as self.files
   */
  constructor(pieces, files) {
    const [frame, { port1, port2 }, { signal }] = [this.#frame, this.#channel, this.#life];
    /** @param {string} message */
    const fail = (message) => signal.aborted || this.onerror?.(new ErrorEvent("error", { message }));
    let stopWaiting = () => {};
    port1.onmessage = () => {
      stopWaiting();
      port1.onmessage = (event) => this.onmessage?.(event);
    };
    port1.onmessageerror = () => fail("an unreadable message");
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && fail(String(data)), { signal });

    frame.sandbox.add("allow-scripts");
    Object.assign(frame, { hidden: true, srcdoc: sandboxDocument });
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    document.head.append(frame); // go-app owns the body
    Promise.all([textOf(pieces), loaded]).then(
      ([script]) => {
        frame.contentWindow?.postMessage({ starter: STARTER, script, files }, "*", [port2]);
        stopWaiting = afterSeconds(START_SECONDS, () =>
          fail("The sandbox didn't start: the host's Content-Security-Policy may forbid it."),
        );
      },
      (error) => fail(error.message),
    );
  }

  /**
   * @param {unknown} message
   * @param {MessagePort[]} [ports]
   */
  postMessage(message, ports = []) {
    this.#channel.port1.postMessage(message, ports);
  }

  terminate() {
    this.#life.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
