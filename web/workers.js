// Starts the page's Go workers. Its Go half is app/internal/browser/worker.go.
import searcherPieces from "build:searcher.wasm";
import solverPieces from "build:worker.wasm";
import { fetchFile } from "./fetching.js";
import { runner } from "./judge/loader.js";
import searcherUrl from "./judge/search-worker.js?url";
import { keepOffline } from "./offline.js";
import { afterSeconds } from "./timeouts.js";
import solverUrl from "./worker.js?url";

/** @import { Piece } from "./fetching.js" */
/** @typedef {(head: Uint8Array, body: Uint8Array) => void} Receive gets each reply */
/** @typedef {{send(head: Uint8Array, body: Uint8Array): void, end(): void}} GoWorker */

// For a worker's script alone. Once that runs, its work may take a slow device any time, and a failure is reported.
const LOAD_SECONDS = 120;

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
  return start(new Worker(solverUrl, { type: "module", name: "solver" }), solverModule(), receive, fail);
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
  const worker = new Worker(searcherUrl, { type: "module", name: "searcher" });
  const [{ send, end }, life] = [start(worker, compiled, receive, fail), new AbortController()];
  /** @type {import("./judge/lending.js").Searcher} */
  const searcher = { tell: (message) => worker.postMessage(message), requests: new Map(), life: life.signal };
  worker.addEventListener("message", (event) => event.data.id && runner("serve", searcher, event));
  return {
    send,
    end() {
      end();
      life.abort();
      // A sandbox that is still on loan may be running a program, which no one would stop.
      for (const close of searcher.requests.values()) close(true);
    },
  };
}

/**
 * @param {Worker} worker
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Receive} receive
 * @param {() => void} fail
 * @returns {GoWorker}
 */
function start(worker, compiled, receive, fail) {
  let isEnded = false;
  const reportFailure = () => isEnded || fail();

  const stopWaiting = afterSeconds(LOAD_SECONDS, reportFailure);
  worker.onmessage = ({ data }) => {
    stopWaiting();
    if (Array.isArray(data) && !isEnded) receive(data[0], data[1]);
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
      if (isStarted) worker.postMessage(request);
      else started.then(() => worker.postMessage(request));
    },
    end() {
      isEnded = true;
      stopWaiting();
      worker.terminate();
    },
  };
}
