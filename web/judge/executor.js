// The worker that runs a compiled program, in a new instance for each input.
import { isStackOverflow, MAX_MEMORY, Outputs, serve } from "./shared.js";

/**
 * @param {Error} error
 * @param {WebAssembly.Exports} exports
 * @param {string} errors what the program wrote to standard error
 */
function explain(error, { memory, __stack_pointer: stack }, errors) {
  // The stack in memory grows down to zero; the engine has one of its own besides.
  if (isStackOverflow(error) || stack.value < 1 << 16) return { verdict: "runtime-limit", detail: "recursion" };
  if (!(error instanceof WebAssembly.RuntimeError)) return { verdict: "runtime-limit", detail: "library" };
  if (/thread constructor failed/.test(errors.slice(-200))) return { verdict: "runtime-limit", detail: "threads" };
  if (/bad_alloc/.test(errors) || memory.buffer.byteLength > MAX_MEMORY / 2) return { verdict: "memory-limit" };
  return { verdict: "crash", detail: error.message === "unreachable" ? "abort" : error.message };
}

serve(async ({ module, input, maxOutput }) => {
  const [{ default: WASI }, { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory }] = await Promise.all([
    import("./wasi.js"),
    import("./fs_mem.js"),
  ]);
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

  self.postMessage("started");
  const started = performance.now();
  try {
    const status = wasi.start(instance);
    return outputs.result(
      status === 0 ? { verdict: "" } : { verdict: "crash", detail: `exit status ${status}` },
      started,
    );
  } catch (error) {
    return outputs.result(explain(error, instance.exports, outputs.errors), started);
  }
});
