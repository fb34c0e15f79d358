// The Web Worker of the solver or the searcher: the first message is the compiled Go program, and
// the lists are requests.
import "build:wasm_exec.js";

let started;
let memory;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem;
  go.run(instance).then(() => self.reportError(new Error("the Go program has ended")));
}

/**
 * @param {Uint8Array} head
 * @param {Uint8Array} body
 */
function reply(head, body) {
  // The memory in use is for the benchmark.
  self.postMessage([head, body, memory.buffer.byteLength], [head.buffer, body.buffer]);
}

self.onmessage = async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) {
      started = start(data);
      await started;
    } else if (Array.isArray(data)) {
      await started;
      self.answer(...data, reply);
    }
  } catch (error) {
    // A rejection stays in the worker; a reported error reaches the page.
    self.reportError(error);
  }
};

self.postMessage("loaded");
