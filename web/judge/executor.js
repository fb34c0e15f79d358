// The worker that runs a compiled program, in a new instance for each input.
import { faultImports, Stop } from "./cpp/faults.js";
import { Heap, isChecked } from "./cpp/heap.js";
import { offsetsIn, recurring } from "./cpp/places.js";
import { POLL, withPolls } from "./cpp/polls.js";
import { relayedOffsetsIn, withRelays } from "./cpp/relays.js";
import { isBeyondMemoryInWebKit, trapKind } from "./cpp/traps.js";
import { isOutOfMemory } from "./memory.js";
import { Limit, Verdict } from "./names.js";
import { Outputs } from "./outputs.js";
import { importScript, isStackOverflow, isWebKit, mustPoll, ownFiles, serve } from "./shared.js";

/** @import { ExecuteRequest, RunReply } from "./messages.js" */
/**
 * @typedef {import("./cpp/faults.js").Exports
 *   & Record<"__stack_pointer" | "__global_base" | "__heap_base" | "__heap_end", WebAssembly.Global>
 *   & {_start(): void, peak_heap(): number}} Exports
 */

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;
/** @type {Record<number, Build>} */
const builds = {};

/** @type {Build | undefined} */
let lastBuild;
/** It has run twice in a row, and briefly, so more such runs are likely. */
let isInDemand = false;
const SHORT_MS = 2;

/** @typedef {{wasi: import("@bjorn3/browser_wasi_shim").WASI, exports: Exports}} Instance */
/** @typedef {{module: WebAssembly.Module, code: string, offsetsIn(stack: string): number[], spare?: Instance}} Build */

// Chromium keeps ten calls, which the library's own can use up; relays double them.
Reflect.set(Error, "stackTraceLimit", 80);

/** @param {Uint8Array<ArrayBuffer>} binary */
const compile = (binary) => WebAssembly.compile(mustPoll ? withPolls(binary) : binary);

/**
 * @param {Uint8Array<ArrayBuffer>} original
 * @param {ExecuteRequest} request
 * @returns {Promise<Build>}
 */
async function load(original, { code, wantsRelays }) {
  if (!wantsRelays) return { module: await compile(original), code, offsetsIn };
  const { binary, calls } = withRelays(original);
  return { module: await compile(binary), code, offsetsIn: (stack) => relayedOffsetsIn(stack, calls) };
}

/**
 * @param {Exports} exports
 * @param {number} heap its bytes in use
 */
const withGlobals = (exports, heap) => exports.__heap_base.value - exports.__global_base.value + heap;

/**
 * @param {Build} build
 * @returns {Instance} that hasn't started, and has no arguments or streams yet
 */
function instanceOf({ module, code }) {
  const wasi = new shim.WASI([], [], [], { debug: false });
  const exit = wasi.wasiImport.proc_exit;
  // Optimised JavaScript looks for the worker's end only in a call to the engine's own code.
  wasi.wasiImport.proc_exit = (/** @type {number} */ status) => (status === POLL ? JSON.parse("[]") : exit(status));
  /** @param {number} peak */
  const tell_peak = (peak) => self.postMessage({ soFar: { memory: withGlobals(exports, peak) } });
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: faultImports(() => exports, code),
    meter: { tell_peak, extend_heap: (/** @type {number} */ bytes) => heap.extend(bytes) },
  };
  /** @type {Exports} */
  const exports = /** @type {never} */ (new WebAssembly.Instance(module, imports).exports);
  const heap = new Heap(exports, isWebKit);
  return { wasi, exports };
}

/** Making an instance is a third of a small test, so the next is made while the page is busy with the reply. */
function makeSpare() {
  if (lastBuild && isInDemand) lastBuild.spare = instanceOf(lastBuild);
}

/**
 * @param {unknown} error
 * @param {Build} build
 * @param {Exports} exports
 * @param {string} errors
 * @returns {RunReply}
 */
function explain(error, build, exports, errors) {
  const offsets = build.offsetsIn((error instanceof Error && error.stack) || "");
  const verdict = Verdict.runtimeLimit;
  // The stack in memory grows down to zero; the engine has one of its own besides.
  if (isStackOverflow(error) || exports.__stack_pointer.value < 1 << 16) {
    return { verdict, limit: Limit.recursion, trace: { offsets: recurring(offsets) } };
  }
  if (error instanceof Stop) {
    return { verdict: Verdict.fault, evidence: error.evidence, trace: { offsets, place: error.place } };
  }
  if (!(error instanceof WebAssembly.RuntimeError)) return { verdict, limit: Limit.library };
  if (/thread constructor failed/.test(errors)) return { verdict, limit: Limit.threads };
  // The plain build has more spare room, and may have survived this.
  const isStray = isWebKit && isChecked(exports) && isBeyondMemoryInWebKit(error.message);
  const fault = { kind: trapKind(error.message) };
  return { verdict: isStray ? Verdict.fault : Verdict.crash, fault, trace: { offsets } };
}

/**
 * @param {ExecuteRequest} request
 * @returns {Promise<RunReply>}
 */
async function handle(request) {
  shim ??= await importScript(ownFiles()["wasi.js"]);
  const { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory } = shim;
  if (request.binary) builds[request.id] = await load(request.binary, request);
  const build = builds[request.id];
  const outputs = new Outputs(request);
  const stdin = new OpenFile(new File(request.input));
  const stdout = new ConsoleStdout((bytes) => outputs.write(bytes));
  const folder = new PreopenDirectory(".", new Map([["dev", new Directory([["stdin", stdin.file]])]]));
  for (const [name, content] of Object.entries(request.folder ?? {})) folder.dir.contents.set(name, new File(content));
  // As a terminal, standard output would be flushed at every line.
  stdout.fd_fdstat_get = () => stdin.fd_fdstat_get();
  /** @type {string[]} */
  const opened = [];
  const hasSoughtInput = () => opened.length > 0 && stdin.file_pos === 0n && !opened.includes("dev/stdin");
  const open = folder.path_open.bind(folder);
  folder.path_open = (flags, path, ...rest) => {
    opened.push(path);
    self.postMessage({ soFar: { triedFiles: hasSoughtInput() } }); // for a run that never ends
    return open(flags, path, ...rest);
  };
  const read = stdin.fd_read.bind(stdin);
  stdin.fd_read = (size) => {
    if (hasSoughtInput()) self.postMessage({ soFar: { triedFiles: false } });
    return read(size);
  };
  const streams = [stdin, stdout, new ConsoleStdout((bytes) => outputs.writeError(bytes)), folder];
  const args = ["solution", ...(request.args ?? [])];
  const { wasi, exports } = build.spare ?? instanceOf(build);
  if (lastBuild) lastBuild.spare = undefined;
  Object.assign(wasi, { args, env: request.isUnbuffered ? ["UNBUFFERED=1"] : [], fds: streams });

  self.postMessage("started");
  const started = performance.now();
  /** @type {RunReply} */
  let ending;
  try {
    const status = wasi.start({ exports });
    ending = status === 0 ? {} : { verdict: Verdict.crash, detail: `exit status ${status}`, exitStatus: status };
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    const failedAssertion = /^Assertion failed: .*\(solution\.cpp: /m.test(outputs.errorText);
    ending = { ...explain(error, build, exports, outputs.errorText), exitStatus: -1, failedAssertion };
  }
  isInDemand = build === lastBuild && performance.now() - started < SHORT_MS;
  lastBuild = build;
  const hasFiledOutput = folder.dir.contents.size > 1 && outputs.isSilent && !ending.verdict;
  const memory = withGlobals(exports, exports.peak_heap());
  return outputs.result({ ...ending, memory, triedFiles: hasSoughtInput() || hasFiledOutput }, started);
}

serve(handle, makeSpare);
