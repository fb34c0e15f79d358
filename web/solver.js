// Starts solver workers for the page. Its Go half is app/internal/browser/worker.go.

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

let compiled;

/**
 * Compiles the solver once. After a failure the next call tries again.
 * @returns {Promise<WebAssembly.Module>}
 */
export function solverModule() {
  compiled ??= compile(new URL("./worker.wasm", import.meta.url)).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/**
 * @param {(head?: Uint8Array, text?: Uint8Array) => void} receive gets each reply, or nothing on failure
 * @returns {{send(head: Uint8Array, text: Uint8Array): void, stop(): void}}
 */
export function startSolver(receive) {
  let stopped = false;
  const report = (...reply) => stopped || receive(...reply);

  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: "solver" });
  worker.onmessage = ({ data }) => report(...data);
  worker.onerror = worker.onmessageerror = (event) => {
    event.preventDefault();
    report();
  };
  let isStarted = false;
  const started = solverModule()
    .then((module) => {
      worker.postMessage(module);
      isStarted = true;
    })
    .catch(() => report());
  return {
    send(...request) {
      if (isStarted) worker.postMessage(request);
      else started.then(() => worker.postMessage(request));
    },
    stop() {
      stopped = true;
      worker.terminate();
    },
  };
}
