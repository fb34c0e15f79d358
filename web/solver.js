// Starts solver workers for the page. Its Go half is app/internal/browser/worker.go.
import wasmUrl from "build:worker.wasm";
import scriptUrl from "./worker.js?url";

/**
 * Streaming is not used: it insists on a MIME type that plain hosts don't send.
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * Compiles the solver once. After a failure the next call tries again.
 * @returns {Promise<WebAssembly.Module>}
 */
export function solverModule() {
  compiled ??= compile(wasmUrl).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/**
 * @param {(head: Uint8Array, body: Uint8Array) => void} receive gets each reply
 * @param {() => void} fail
 * @returns {{send(head: Uint8Array, body: Uint8Array): void, end(): void}}
 */
export function startSolver(receive, fail) {
  let isEnded = false;
  const reportFailure = () => isEnded || fail();

  const worker = new Worker(scriptUrl, { type: "module", name: "solver" });
  worker.onmessage = ({ data: [head, body] }) => isEnded || receive(head, body);
  worker.onmessageerror = reportFailure;
  worker.onerror = (event) => {
    event.preventDefault();
    reportFailure();
  };
  let isStarted = false;
  const started = solverModule()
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
