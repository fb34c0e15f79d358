// The worker that runs Python. After each run the interpreter's memory is put back as it was,
// so that nothing is left over for the next, not even in the standard library.
import { encode } from "../bytes.js";
import { FOLDER, makeFolders } from "./folders.js";
import { isOutOfMemory, MAX_MEMORY, PAGE } from "./memory.js";
import { Limit, Verdict } from "./names.js";
import { SET_UP } from "./python/sources.js";
import { serveRuns } from "./serving.js";
import { fetchFrom, giveUp, importScript, isStackOverflow, isWebKit, ownFiles } from "./shared.js";
import { partsInUse, takeSnapshot } from "./snapshot.js";
import { isOutputFile, Streams } from "./streams.js";

/** @import { Build, RunReply, RunSettings, Test } from "./messages.js" */

/** The functions of harness.py that are called from here. */
const Call = Object.freeze({
  check: "check",
  compile: "precompile",
  packLibrary: "pack_library",
  run: "run",
  runUnbuffered: "run_unbuffered",
  profile: "run_profiled",
});

/** The status with which python/threads.py ends the interpreter. */
const NEEDS_THREADS = 75;

/**
 * @typedef {RunReply & {hasFailed?: boolean, lacks?: keyof typeof Limit, ifSilent?: HarnessEnding}} HarnessEnding
 *   ifSilent is an exception in a thread. As on the command line, it is a crash only if nothing was printed
 */

/** @type {Awaited<ReturnType<typeof start>>} */
let python;
/** @type {Streams} */
let streams;

// Python then gets a MemoryError, where the tab would have been killed.
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE > MAX_MEMORY) throw new RangeError("over the limit");
    // A program that is then ended for its time has still used this much.
    if (python) streams.tell({ memory: peakMemory() });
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
  fetchFrom(ownFiles());
  limitMemory();
  reportFailedStart();
  const module = await loadCPython();
  // If a program imports the bridge, this would later free objects that the snapshot has already done away with.
  module.finalizationRegistry = { register() {}, unregister() {} };
  const setUpFolders = makeFolders(module.FS, {
    stdout: (bytes) => streams.write(bytes),
    stderr: (bytes) => streams.writeError(bytes),
  });
  streams = new Streams({ input: new Uint8Array() }, { maxOutput: 0, maxErrors: 1000 });
  setUpFolders({ ".input": streams.readAll() });
  const status = module._PyRun_SimpleString(module.stringToNewUTF8(SET_UP));
  if (status !== 0) throw new Error(streams.errorText);

  const parts = partsInUse(module);
  return {
    module,
    setUpFolders,
    ownMemory: module._malloc_max_footprint(),
    restore: takeSnapshot(module.memory, parts, module._sbrk),
  };
}

/**
 * Called through the C interface, a run leaves nothing on JavaScript's side that the snapshot would miss.
 * Nothing is freed, since the memory will be put back.
 * @param {string} call
 * @param {Record<string, Uint8Array>} values for variables of the harness: files would take longer
 * @returns {HarnessEnding} how the run has ended
 */
function callHarness(call, values) {
  const { module } = python;
  const harness = module._PyImport_AddModule(module.stringToNewUTF8("__main__"));
  for (const [name, bytes] of Object.entries(values)) {
    const object = module._PyBytes_FromStringAndSize(0, bytes.length);
    module.HEAPU8.set(bytes, module._PyBytes_AsString(object));
    module._PyObject_SetAttrString(harness, module.stringToNewUTF8(name), object);
  }
  const ending = module._PyObject_CallNoArgs(module._PyObject_GetAttrString(harness, module.stringToNewUTF8(call)));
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

/** @param {Test} test */
function filesLeft(test) {
  const { FS } = python.module;
  /** @type {string[]} */
  const names = FS.readdir(FOLDER).filter(isProgramsFile);
  const output = names.find((name) => isOutputFile(test, name) && FS.isFile(FS.lstat(`${FOLDER}/${name}`).mode));
  return { names, output: output && FS.readFile(`${FOLDER}/${output}`) };
}

const peakMemory = () => python.module._malloc_max_footprint() - python.ownMemory;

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

/**
 * @param {string} call
 * @param {{source: Uint8Array, variables: Record<string, Uint8Array>}} program with values for the harness
 * @param {Test} test
 * @param {RunSettings} settings
 * @param {() => void} [starting]
 * @returns {RunReply}
 */
function interpret(call, { source, variables }, test, settings, starting) {
  const { module } = python;
  streams = new Streams(test, settings);
  const hasReadInput = python.setUpFolders({ "solution.py": source, ".input": streams.readAll(), ...test.folder });

  starting?.();
  const started = performance.now();
  const clock = alarm(started + (settings.stopAfterMs ?? Infinity));
  // Restoring the snapshot switches the alarm off again. WebKit can end a worker only while it asks.
  if (settings.stopAfterMs || isWebKit) module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  module.Py_EmscriptenSignalBuffer = clock;
  const values = { ...variables, ...(test.args && { arguments: encode(test.args.join(" ")) }) };
  let ending;
  try {
    ending = callHarness(call, values);
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    return streams.result({ verdict: Verdict.runtimeLimit, limit: limitBehind(error), isSpent: true }, started);
  }
  const left = "outputFile" in test ? { hasReadInput: hasReadInput(), ...filesLeft(test) } : undefined;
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
  const reply = streams.result({ ...ending, memory: peakMemory(), triedFiles, isSpent }, started);
  python.restore();
  return reply;
}

/**
 * @param {string} call
 * @param {Parameters<typeof interpret>[1]} program
 * @returns {Uint8Array} what the harness has compiled
 */
function compile(call, program) {
  interpret(call, program, { input: new Uint8Array() }, { maxOutput: 0, maxErrors: 0 });
  return python.module.FS.readFile(`${FOLDER}/.compiled`);
}

/**
 * A run of its own compiles the source, and so shows the compiler's warnings. Batches share one compilation.
 * All runs share that of the user's library.
 * @param {Build} program
 * @returns {Promise<import("./serving.js").Runnable>}
 */
async function load({ code, isOnCPython, library, defines }) {
  python ??= await start();
  const source = new TextEncoder().encode(code);
  const sources = library && { library_sources: encode(JSON.stringify(library.modules)) };
  const variables = {
    ...(isOnCPython && { judges_python: encode("cpython") }),
    ...(defines && { defines: encode(defines) }),
    ...(sources && { packed_library: compile(Call.packLibrary, { source, variables: sources }) }),
  };
  /** @type {{compiled: Uint8Array} | undefined} */
  let forBatches;
  return {
    run(test, settings, starting) {
      const run = (settings.isUnbuffered && Call.runUnbuffered) || (settings.isProfiled && Call.profile) || Call.run;
      return interpret(settings.checkOnly ? Call.check : run, { source, variables }, test, settings, starting);
    },
    async warmUp() {
      forBatches ??= { compiled: compile(Call.compile, { source, variables: {} }) };
    },
    tryQuickly(test, settings) {
      const reply = interpret(Call.run, { source, variables: { ...variables, ...forBatches } }, test, settings);
      return reply.verdict === Verdict.timeOut ? { isSlow: true, isSpent: reply.isSpent } : reply;
    },
  };
}

serveRuns(load);
