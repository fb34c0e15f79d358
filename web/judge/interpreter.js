// The worker that runs Python. After each run the interpreter's memory is put back as it was,
// so that nothing is left over for the next, not even in the standard library.
import { encode } from "../bytes.js";
import { loadCpp } from "./cpp/runnable.js";
import { callsInDialogue, suspendable } from "./dialogue/calls.js";
import { Stopped } from "./dialogue/side.js";
import { FOLDER, isPipe, makeFolders } from "./folders.js";
import { isOutOfMemory, MAX_MEMORY, PAGE } from "./memory.js";
import { Language, Limit, Verdict } from "./names.js";
import { guardBridge } from "./python/bridge.js";
import { SET_UP } from "./python/sources.js";
import { serveRuns } from "./serving.js";
import { fetchFrom, giveUp, importScript, isStackOverflow, isWebKit, ownFiles } from "./shared.js";
import { partsInUse, takeSnapshot } from "./snapshot.js";
import { isOutputFile, Streams } from "./streams.js";

/** @import { RunReply, RunSettings, Sendable, Test } from "./messages.js" */

/** The functions of harness.py that are called from here. */
const Call = Object.freeze({
  check: "check",
  compile: "precompile",
  packLibrary: "pack_library",
  run: "run",
  runOnPipes: "run_on_pipes",
  runUnbuffered: "run_unbuffered",
  profile: "run_profiled",
});

/** The status with which python/threads.py ends the interpreter. */
const NEEDS_THREADS = 75;

/**
 * @typedef {RunReply & {hasFailed?: boolean, lacks?: keyof typeof Limit, ifSilent?: HarnessEnding}} HarnessEnding
 *   ifSilent is an exception in a thread. As on the command line, it is a crash only if nothing was printed
 */

/**
 * @typedef {object} Python an interpreter
 * @property {any} module Emscripten's
 * @property {Streams} streams of its present run
 * @property {(call: number) => Promise<number>} callSuspendably
 * @property {ReturnType<typeof makeFolders>} setUpFolders
 * @property {number} ownMemory
 * @property {() => void} restore
 */

/** @type {Python[]} by seat: a dialogue of two programs in Python needs a second */
const pythons = [];

// A program may have put a stream of its own in the place of the first.
const FLUSH = `import contextlib, sys
for stream in sys.stdout, sys.__stdout__:
    with contextlib.suppress(Exception): stream.flush()`;

// Python then gets a MemoryError, where the tab would have been killed.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE > MAX_MEMORY) throw new RangeError("over the limit");
    // A program that is then ended for its time has still used this much.
    const python = pythons.find(({ module }) => module.memory === this);
    python?.streams.tell({ memory: peakMemory(python) });
    try {
      return grow.call(this, pages);
    } catch (error) {
      giveUp(error); // Python would only see a MemoryError, as if over its limit
      throw error;
    }
  };
}

/**
 * Steps in when Pyodide next makes its instance, to fit its imports for dialogues.
 * @param {Python} python
 */
function interceptStart(python) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports = {}) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    guardBridge(imports.env, () => Boolean(python.streams.side));
    const calls = /** @type {import("./dialogue/calls.js").Calls} */ (imports.wasi_snapshot_preview1);
    const own = callsInDialogue(calls, {
      side: () => python.streams.side,
      isInput: (fd) => Boolean(python.streams.side) && isPipe(python.module.FS, fd),
      memory: () => python.module.memory,
    });
    const making = instantiateStreaming(source, { ...imports, wasi_snapshot_preview1: { ...calls, ...own } });
    making.catch(giveUp); // Pyodide would only write it to the console, and never finish loading
    const made = await making;
    python.callSuspendably = suspendable(/** @type {never} */ (made.instance.exports.PyObject_CallNoArgs));
    return made;
  };
}

/**
 * Gives Pyodide's CPython, and stops its loader there. That would go on to set up a bridge to JavaScript, whose
 * modules no solution needs, and which add half to the memory that is compared after each run.
 * @returns {Promise<any>} Emscripten's module
 */
async function loadCPython() {
  const { loadPyodide } = await importScript(ownFiles()["pyodide.mjs"]);
  const { default: create } = await importScript(ownFiles()["pyodide.asm.mjs"]);
  return new Promise((resolve, reject) => {
    /** @param {unknown} settings */
    const createPyodideModule = (settings) => new Promise(() => create(settings).then(resolve, reject));
    // Only the last part of an address counts, but it has to be a whole one.
    loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule }).catch(reject);
  });
}

async function start() {
  if (pythons.length === 0) {
    fetchFrom(ownFiles());
    limitMemory();
  }
  const streams = new Streams({ input: new Uint8Array() }, { maxOutput: 0, maxErrors: 1000 });
  const python = /** @type {Python} */ ({ streams });
  interceptStart(python);
  const module = await loadCPython();
  // If a program imports the bridge, this would later free objects that the snapshot has already done away with.
  module.finalizationRegistry = { register() {}, unregister() {} };
  const setUpFolders = makeFolders(module.FS, {
    stdout: (bytes) => python.streams.write(bytes),
    stderr: (bytes) => python.streams.writeError(bytes),
  });
  setUpFolders({ ".input": streams.readAll() });
  const status = module._PyRun_SimpleString(module.stringToNewUTF8(SET_UP));
  if (status !== 0) throw new Error(streams.errorText);

  const parts = partsInUse(module);
  const [ownMemory, stack] = [module._malloc_max_footprint(), module._emscripten_stack_get_current()];
  const restoreMemory = takeSnapshot(module.memory, parts, module._sbrk);
  const restore = () => {
    module.__emscripten_stack_restore(stack); // a program that was stopped hasn't returned from its calls
    restoreMemory();
  };
  return Object.assign(python, { module, setUpFolders, ownMemory, restore });
}

/**
 * Called through the C interface, a run leaves nothing on JavaScript's side that the snapshot would miss.
 * Nothing is freed, since the memory will be put back.
 * @param {Python} python
 * @param {string} call
 * @param {Record<string, Uint8Array>} values for variables of the harness: files would take longer
 * @returns {Promise<HarnessEnding>} how the run has ended
 */
async function callHarness({ module, streams, callSuspendably }, call, values) {
  const harness = module._PyImport_AddModule(module.stringToNewUTF8("__main__"));
  for (const [name, bytes] of Object.entries(values)) {
    const object = module._PyBytes_FromStringAndSize(0, bytes.length);
    module.HEAPU8.set(bytes, module._PyBytes_AsString(object));
    module._PyObject_SetAttrString(harness, module.stringToNewUTF8(name), object);
  }
  const called = module._PyObject_GetAttrString(harness, module.stringToNewUTF8(call));
  const ending = streams.side ? await callSuspendably(called) : module._PyObject_CallNoArgs(called);
  if (ending) return JSON.parse(module.UTF8ToString(module._PyUnicode_AsUTF8(ending)));
  // The harness itself has failed, so nobody knows how the program has ended.
  module._PyErr_Print();
  return { verdict: Verdict.runtimeLimit, limit: Limit.library };
}

/** @param {unknown} error that has come out of the interpreter, which can't be used again */
function limitBehind(error) {
  if (Object(error).status === NEEDS_THREADS) return Limit.threads;
  return isStackOverflow(error) ? Limit.recursion : Limit.library;
}

/** @param {string} name */
const isProgramsFile = (name) => !name.startsWith(".") && name !== "solution.py";

/**
 * @param {Python} python
 * @param {Test} test
 */
function filesLeft({ module: { FS } }, test) {
  /** @type {string[]} */
  const names = FS.readdir(FOLDER).filter(isProgramsFile);
  const output = names.find((name) => isOutputFile(test, name) && FS.isFile(FS.lstat(`${FOLDER}/${name}`).mode));
  return { names, output: output && FS.readFile(`${FOLDER}/${output}`) };
}

/** @param {Python} python */
const peakMemory = ({ module, ownMemory }) => module._malloc_max_footprint() - ownMemory;

/** @param {Python} python that is in a read, and so has let go of the interpreter's lock */
function flush({ module }) {
  module._PyGILState_Ensure();
  module._PyRun_SimpleString(module.stringToNewUTF8(FLUSH));
}

/**
 * Python asks this for a signal every few dozen steps, in place of the shared memory that plain hosts don't allow.
 * @param {Streams} streams
 * @param {number} atMs
 */
function alarm(streams, atMs) {
  const SIGINT = 2;
  let asked = 0;
  return {
    hasRung: false,
    get 0() {
      if (++asked % 64 !== 0 || streams.ms < atMs) return 0;
      this.hasRung = true;
      return SIGINT;
    },
    set 0(_) {},
  };
}

/**
 * @param {Python} python
 * @param {string} call
 * @param {{source: Uint8Array, variables: Record<string, Uint8Array>}} program with values for the harness
 * @param {Test} test
 * @param {RunSettings} settings
 * @param {() => void} [starting]
 * @returns {Promise<RunReply>}
 */
async function interpret(python, call, { source, variables }, test, settings, starting) {
  const { module } = python;
  const streams = new Streams(test, settings);
  python.streams = streams;
  const files = { "solution.py": source, ".input": streams.readAll(), ...test.folder };
  const hasReadInput = python.setUpFolders(files, test.side);
  if (test.side) test.side.flush = () => flush(python);

  starting?.();
  streams.start();
  const clock = alarm(streams, settings.stopAfterMs ?? Infinity);
  // Restoring the snapshot switches the alarm off again. WebKit can end a worker only while it asks.
  if (settings.stopAfterMs || isWebKit) module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  module.Py_EmscriptenSignalBuffer = clock;
  const values = { ...variables, ...(test.args && { arguments: encode(test.args.join(" ")) }) };
  /** @type {HarnessEnding} */
  let ending = {};
  try {
    ending = await callHarness(python, call, values);
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    const failure = { verdict: Verdict.runtimeLimit, limit: limitBehind(error), isSpent: true };
    if (!(error instanceof Stopped)) return streams.result(failure);
  }
  const left = "outputFile" in test ? { hasReadInput: hasReadInput(), ...filesLeft(python, test) } : undefined;
  const isSilent = left?.output ? left.output.length === 0 : streams.isSilent;
  if (ending.ifSilent) ending = isSilent ? ending.ifSilent : {};
  if (ending.lacks) ending = { verdict: Verdict.runtimeLimit, limit: Limit[ending.lacks], line: ending.line };
  if (clock.hasRung) ending = { verdict: Verdict.timeOut };
  if (ending.hasFailed) ending.verdict = settings.checkOnly ? Verdict.compileError : Verdict.crash;
  if (left) ending.left = left;
  const hasFiledOutput = !ending.verdict && streams.isSilent && module.FS.readdir(FOLDER).some(isProgramsFile);
  const triedFiles = ending.evidence?.exception === "FileNotFoundError" || hasFiledOutput;
  // Memory never shrinks, so a worker that has taken much is given up.
  const isSpent = module.HEAPU8.length > MAX_MEMORY / 2;
  const reply = streams.result({ ...ending, memory: peakMemory(python), triedFiles, isSpent });
  python.restore();
  return reply;
}

/**
 * @param {Python} python
 * @param {string} call
 * @param {Parameters<typeof interpret>[2]} program
 * @returns {Promise<Uint8Array>} what the harness has compiled
 */
async function compile(python, call, program) {
  await interpret(python, call, program, { input: new Uint8Array() }, { maxOutput: 0, maxErrors: 0 });
  return python.module.FS.readFile(`${FOLDER}/.compiled`);
}

/**
 * A run of its own compiles the source, and so shows the compiler's warnings. Batches share one compilation, and so
 * do all runs of an unoptimised program. All runs share that of the user's library.
 * @param {Sendable} program
 * @param {number} seat
 * @returns {Promise<import("./serving.js").Runnable>}
 */
async function loadPython({ code, isOnCPython, library, defines, isInDialogue, isUnoptimised }, seat) {
  pythons[seat] ??= await start();
  const python = pythons[seat];
  const usual = isInDialogue ? Call.runOnPipes : Call.run;
  const source = new TextEncoder().encode(code);
  const sources = library && { library_sources: encode(JSON.stringify(library.modules)) };
  const variables = {
    ...(isOnCPython && { judges_python: encode("cpython") }),
    ...(defines && { defines: encode(defines) }),
    ...(sources && { packed_library: await compile(python, Call.packLibrary, { source, variables: sources }) }),
    ...(isUnoptimised && { compiled: await compile(python, Call.compile, { source, variables: {} }) }),
  };
  /** @type {{compiled: Uint8Array} | undefined} */
  let forBatches;
  return {
    run(test, settings, starting) {
      const run = (settings.isUnbuffered && Call.runUnbuffered) || (settings.isProfiled && Call.profile) || usual;
      return interpret(python, settings.checkOnly ? Call.check : run, { source, variables }, test, settings, starting);
    },
    async warmUp() {
      forBatches ??= { compiled: await compile(python, Call.compile, { source, variables: {} }) };
    },
    async tryQuickly(test, settings) {
      const program = { source, variables: { ...variables, ...forBatches } };
      const reply = await interpret(python, usual, program, test, settings);
      return reply.verdict === Verdict.timeOut ? { isSlow: true, isSpent: reply.isSpent } : reply;
    },
  };
}

// The other side of a dialogue may be in C++.
serveRuns((program, seat = 0) => (program.language === Language.cpp ? loadCpp(program) : loadPython(program, seat)));
