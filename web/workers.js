// Starts the page's Go workers. Its Go half is app/internal/browser/worker.go.
import searcherPieces from "build:searcher.wasm";
import solverPieces from "build:worker.wasm";
import { fetchFile } from "./fetching.js";
import { keepOffline } from "./offline.js";
import { afterSeconds } from "./timeouts.js";
import scriptUrl from "./worker.js?url";

/** @import { Piece } from "./fetching.js" */
/** @typedef {(head: Uint8Array, body: Uint8Array) => void} Receive gets each reply */
/** @typedef {{send(head: Uint8Array, body: Uint8Array): void, end(): void}} GoWorker */

// Far more than any request takes. A worker that the system has killed says nothing.
const REPLY_SECONDS = 120;

/**
 * Streaming is not used: it insists on a MIME type that plain hosts don't send.
 * @param {Piece[]} pieces
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(pieces) {
  return WebAssembly.compile(await fetchFile(pieces));
}

/**
 * @param {Piece[]} pieces
 * @returns {() => Promise<WebAssembly.Module>} compiles at its first call, and again after a failure
 */
function compiledOnce(pieces) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  return () => {
    compiled ??= compile(pieces).catch((error) => {
      compiled = undefined;
      throw error;
    });
    return compiled;
  };
}

export const solverModule = compiledOnce(solverPieces);
const searcherModule = compiledOnce(searcherPieces);

/**
 * @param {Receive} receive
 * @param {() => void} fail
 * @returns {GoWorker}
 */
export function startSolver(receive, fail) {
  return start("solver", solverModule(), receive, fail);
}

/**
 * @param {Receive} receive
 * @param {() => void} fail
 * @returns {GoWorker}
 */
export function startSearcher(receive, fail) {
  const compiled = searcherModule().then((module) => {
    keepOffline("searcher"); // only now, so that the service worker finds it in the HTTP cache
    return module;
  });
  return start("searcher", compiled, receive, fail);
}

/**
 * @param {string} name
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Receive} receive
 * @param {() => void} fail
 * @returns {GoWorker}
 */
function start(name, compiled, receive, fail) {
  let isEnded = false;
  const reportFailure = () => isEnded || fail();

  const worker = new Worker(scriptUrl, { type: "module", name });
  let stopWaiting = () => {};
  /** @param {Uint8Array[]} request */
  const post = (request) => {
    worker.postMessage(request);
    stopWaiting = afterSeconds(REPLY_SECONDS, reportFailure);
  };
  worker.onmessage = ({ data: [head, body] }) => {
    stopWaiting();
    if (!isEnded) receive(head, body);
  };
  worker.onmessageerror = reportFailure;
  worker.onerror = (event) => {
    event.preventDefault();
    reportFailure();
  };
  let isStarted = false;
  const started = compiled
    .then((module) => {
      worker.postMessage(module);
      isStarted = true;
    })
    .catch(reportFailure);
  return {
    send(...request) {
      if (isStarted) post(request);
      else started.then(() => post(request));
    },
    end() {
      isEnded = true;
      worker.terminate();
    },
  };
}
