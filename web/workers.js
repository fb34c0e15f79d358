// Starts the page's Go workers. Its Go half is app/internal/browser/worker.go.
import searcherUrl from "build:searcher.wasm";
import solverUrl from "build:worker.wasm";
import { keepOffline } from "./offline.js";
import scriptUrl from "./worker.js?url";

/** @typedef {(head: Uint8Array, body: Uint8Array) => void} Receive gets each reply */
/** @typedef {{send(head: Uint8Array, body: Uint8Array): void, end(): void}} GoWorker */

/**
 * Streaming is not used: it insists on a MIME type that plain hosts don't send.
 * @param {URL} url
 * @param {RequestCache} [cache]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {URL} url
 * @returns {() => Promise<WebAssembly.Module>} compiles at its first call, and again after a failure
 */
function compiledOnce(url) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {RequestCache} */
  let cache = "default";
  return () => {
    compiled ??= compile(url, cache).catch((error) => {
      compiled = undefined;
      cache = "reload"; // a host's error page may have been kept as "immutable"
      throw error;
    });
    return compiled;
  };
}

export const solverModule = compiledOnce(solverUrl);
const searcherModule = compiledOnce(searcherUrl);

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
  worker.onmessage = ({ data: [head, body] }) => isEnded || receive(head, body);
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
      worker.terminate();
    },
  };
}
