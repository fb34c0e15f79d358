// The worker that runs Python. After each run the interpreter's memory is put back as it was,
// so that nothing is left over for the next, not even in the standard library.
import harness from "./harness.py";
import { isOutOfMemory, MAX_MEMORY, PAGE } from "./memory.js";
import { Limit, Verdict } from "./names.js";
import { Outputs } from "./outputs.js";
import { fetchFrom, giveUp, importScript, isStackOverflow, mustPoll, ownFiles, serve } from "./shared.js";

/** @import { InterpretRequest, RunReply } from "./messages.js" */

const FOLDER = "/solution";
const WRITABLE = [FOLDER, "/tmp", "/home"];

/** @type {Awaited<ReturnType<typeof start>>} */
let python;
/** @type {Outputs} */
let outputs;

// Python then gets a MemoryError, where the tab would have been killed.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE > MAX_MEMORY) throw new RangeError("over the limit");
    // A program that is then ended for its time has still used this much.
    if (python) self.postMessage({ soFar: { memory: python.module._malloc_max_footprint() - python.ownMemory } });
    try {
      return grow.call(this, pages);
    } catch (error) {
      giveUp(error); // Python would only see a MemoryError, as if over its limit
      throw error;
    }
  };
}

// Pyodide would only write it to the console, and never finish loading.
function reportFailedStart() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) => {
    const made = instantiateStreaming(...args);
    made.catch(giveUp);
    return made;
  };
}

async function start() {
  fetchFrom(ownFiles());
  limitMemory();
  reportFailedStart();
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importScript(ownFiles()["pyodide.mjs"]);
  const { default: createPyodideModule } = await importScript(ownFiles()["pyodide.asm.mjs"]);
  // Only the last part of an address counts, but it has to be a whole one.
  const pyodide = await loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule, jsglobals: {} });
  /** @type {(write: (bytes: Uint8Array) => void) => {write(bytes: Uint8Array): number}} */
  const counted = (write) => ({
    write(bytes) {
      write(bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(counted((bytes) => outputs.write(bytes)));
  pyodide.setStderr(counted((bytes) => outputs.writeError(bytes)));
  pyodide.runPython(harness);
  pyodide.FS.mkdir(FOLDER);
  pyodide.FS.unlink("/dev/stdin");
  pyodide.FS.symlink(`${FOLDER}/.input`, "/dev/stdin");

  // Called through the C interface, a run leaves nothing on JavaScript's side that the snapshot would miss.
  const module = Reflect.get(pyodide, "_module");
  const [run, runUnbuffered, profile, check] = ["run()", "run(buffering=0)", "run(is_profiled=True)", "check()"].map(
    (call) => module.stringToNewUTF8(call),
  );
  const ownMemory = module._malloc_max_footprint();
  const { setInterruptBuffer } = pyodide;
  return {
    module,
    FS: module.FS,
    setInterruptBuffer,
    run,
    runUnbuffered,
    profile,
    check,
    ownMemory,
    snapshot: partsInUse(module).map(([start, end]) => ({ start, bytes: module.HEAPU8.slice(start, end) })),
  };
}

/**
 * Copying the memory is most of a small test's time, so the free stack and the untouched heap are left out.
 * @param {Record<string, (increment?: number) => number>} module
 */
function partsInUse(module) {
  return [
    [0, module._emscripten_stack_get_end()],
    [module._emscripten_stack_get_current(), module._sbrk(0)],
  ];
}

/**
 * Gives the program new folders and new standard streams. Its input is a file, as at a judge.
 * @param {InterpretRequest} request
 */
function setUp({ code, input, args, folder }) {
  const { FS } = python;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  for (const folder of WRITABLE) FS.mount(FS.filesystems.MEMFS, {}, folder);
  FS.chdir(FOLDER);
  FS.writeFile("solution.py", code);
  FS.writeFile(".input", input);
  FS.writeFile(".ending", "{}");
  FS.writeFile(".arguments", (args ?? []).join(" "));
  for (const [name, content] of Object.entries(folder ?? {})) FS.writeFile(name, content);
  FS.open(".input", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}

/**
 * Python asks this for a signal every few dozen steps, in place of the shared memory that plain hosts don't allow.
 * @param {number} atMs
 */
function alarm(atMs) {
  const SIGINT = 2;
  let asked = 0;
  return {
    hasRung: false,
    get 0() {
      if (++asked % 64 !== 0 || performance.now() < atMs) return 0;
      this.hasRung = true;
      return SIGINT;
    },
    set 0(_) {},
  };
}

function tearDown() {
  const { FS, module, snapshot } = python;
  FS.chdir("/");
  for (const folder of WRITABLE) FS.unmount(folder);
  for (const { start, bytes } of snapshot) module.HEAPU8.set(bytes, start);
}

/**
 * @param {InterpretRequest} request
 * @returns {Promise<RunReply>}
 */
async function handle(request) {
  const { checkOnly, isUnbuffered, isProfiled, stopAfterMs } = request;
  outputs = new Outputs(request);
  python ??= await start();
  setUp(request);

  self.postMessage("started");
  const started = performance.now();
  const clock = alarm(started + (stopAfterMs ?? Infinity));
  if (stopAfterMs || mustPoll) python.setInterruptBuffer(/** @type {never} */ (clock)); // until the memory is put back
  try {
    const run = (isUnbuffered && python.runUnbuffered) || (isProfiled && python.profile) || python.run;
    python.module._PyRun_SimpleString(checkOnly ? python.check : run);
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    const limit = isStackOverflow(error) ? Limit.recursion : Limit.library;
    return outputs.result({ verdict: Verdict.runtimeLimit, limit, isSpent: true }, started);
  }
  const ending = clock.hasRung
    ? { verdict: Verdict.timeOut }
    : JSON.parse(python.FS.readFile(`${FOLDER}/.ending`, { encoding: "utf8" }));
  if (ending.hasFailed) ending.verdict = checkOnly ? Verdict.compileError : Verdict.crash;
  const memory = python.module._malloc_max_footprint() - python.ownMemory;
  const hasFiledOutput =
    !ending.verdict &&
    outputs.isSilent &&
    python.FS.readdir(FOLDER).some((/** @type {string} */ name) => !/^\.|^solution\.py$/.test(name));
  const triedFiles = ending.evidence?.exception === "FileNotFoundError" || hasFiledOutput;
  // Memory never shrinks, so a worker that has taken much is given up.
  const isSpent = python.module.HEAPU8.length > MAX_MEMORY / 2;
  return outputs.result({ ...ending, memory, triedFiles, isSpent }, started);
}

serve(handle, tearDown);
