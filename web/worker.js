// The Web Worker of the solver or the searcher: the first message is the compiled Go program, the others are requests.
import "build:wasm_exec.js";

let started;
let memory;

/** @param {WebAssembly.Module} module */
async function start(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem;
  go.run(instance);
}

self.onmessage = async ({ data }) => {
  try {
    if (data instanceof WebAssembly.Module) {
      started = start(data);
      await started;
      return;
    }
    await started;
    const reply = self.answer(...data);
    // The memory in use is for the benchmark.
    self.postMessage([...reply, memory.buffer.byteLength], [reply[0].buffer, reply[1].buffer]);
  } catch (error) {
    // A rejection stays in the worker; a reported error reaches the page.
    self.reportError(error);
  }
};
