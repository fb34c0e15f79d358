// The worker that runs a compiled program, in a new instance for each input.
import { Limit, Verdict } from "./names.js";
import { isStackOverflow, MAX_MEMORY, Outputs, serve } from "./shared.js";

/** @import { Ending, ExecuteRequest, RunReply } from "./messages.js" */
/** @typedef {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, _start(): void}} Exports */

/**
 * @param {unknown} error
 * @param {Exports} exports
 * @param {string} errors what the program wrote to standard error
 * @returns {Ending}
 */
function explain(error, { memory, __stack_pointer: stack }, errors) {
  const verdict = Verdict.runtimeLimit;
  // The stack in memory grows down to zero; the engine has one of its own besides.
  if (isStackOverflow(error) || stack.value < 1 << 16) return { verdict, limit: Limit.recursion };
  if (!(error instanceof WebAssembly.RuntimeError)) return { verdict, limit: Limit.library };
  if (/thread constructor failed/.test(errors.slice(-200))) return { verdict, limit: Limit.threads };
  if (/bad_alloc/.test(errors) || memory.buffer.byteLength > MAX_MEMORY / 2) return { verdict: Verdict.memoryLimit };
  return { verdict: Verdict.crash, detail: error.message === "unreachable" ? "abort" : error.message };
}

/**
 * @param {ExecuteRequest} request
 * @returns {Promise<RunReply>}
 */
async function handle({ module, input, maxOutput }) {
  const { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } = await import(
    "@bjorn3/browser_wasi_shim"
  );
  const outputs = new Outputs(maxOutput);
  const stdin = new OpenFile(new File(input));
  const streams = [
    stdin,
    new ConsoleStdout((bytes) => outputs.write(bytes)),
    new ConsoleStdout((bytes) => outputs.writeError(bytes)),
    new PreopenDirectory(".", new Map([["dev", new Directory([["stdin", stdin.file]])]])),
  ];
  // As a terminal, standard output would be flushed at every line.
  streams[1].fd_fdstat_get = () => stdin.fd_fdstat_get();
  const wasi = new WASI(["solution"], [], streams, { debug: false });
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = /** @type {Exports} */ (instance.exports);

  self.postMessage("started");
  const started = performance.now();
  try {
    const status = wasi.start({ exports });
    return outputs.result(status === 0 ? {} : { verdict: Verdict.crash, detail: `exit status ${status}` }, started);
  } catch (error) {
    return outputs.result(explain(error, exports, outputs.errors), started);
  }
}

serve(handle);
