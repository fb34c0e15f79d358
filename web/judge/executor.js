// The worker that runs a compiled program. Each run starts from the memory that the program was built with.
import { decode } from "../bytes.js";
import { Stop, Thrown } from "./cpp/faults.js";
import { descriptorsFor } from "./cpp/files.js";
import { isChecked } from "./cpp/heap.js";
import { Instance } from "./cpp/instance.js";
import { dataOf, withMarks } from "./cpp/marks.js";
import { offsetsIn, recurring } from "./cpp/places.js";
import { withPolls } from "./cpp/polls.js";
import { relayedOffsetsIn, withRelays } from "./cpp/relays.js";
import { isBeyondMemoryInWebKit, trapKind } from "./cpp/traps.js";
import { isOutOfMemory } from "./memory.js";
import { Limit, Verdict } from "./names.js";
import { serveRuns } from "./serving.js";
import { importScript, isStackOverflow, isWebKit, ownFiles } from "./shared.js";
import { Streams } from "./streams.js";

/** @import { Exports } from "./cpp/instance.js" */
/** @import { Build, RunReply, RunRequest, RunSettings, Test } from "./messages.js" */
/** @import { Calls } from "./cpp/relays.js" */

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;

// Chromium keeps ten calls, which the library's own can use up; relays double them.
Reflect.set(Error, "stackTraceLimit", 80);

/**
 * @param {unknown} error
 * @param {Calls | undefined} calls if the program has relays
 * @param {Exports} exports
 * @param {string} errors
 * @returns {RunReply}
 */
function explain(error, calls, exports, errors) {
  const stack = (error instanceof Error && error.stack) || "";
  const offsets = calls ? relayedOffsetsIn(stack, calls) : offsetsIn(stack);
  const verdict = Verdict.runtimeLimit;
  // The stack in memory grows down to zero; the engine has one of its own besides.
  if (isStackOverflow(error) || exports.__stack_pointer.value < 1 << 16) {
    return { verdict, limit: Limit.recursion, trace: { offsets: recurring(offsets) } };
  }
  if (error instanceof Thrown) return { ...error.ending, trace: { offsets } };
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
 * @param {Instance} instance that hasn't run, or has been reset
 * @param {Calls | undefined} calls
 * @param {Test} test
 * @param {RunSettings} settings
 * @returns {RunReply}
 */
function execute(instance, calls, test, settings) {
  const streams = new Streams(test, settings);
  const { fds, hasSoughtInput, hasFiledOutput, left } = descriptorsFor(shim, streams, test, settings.maxOutput);
  const env = ["ONLINE_JUDGE=1", ...(settings.isUnbuffered ? ["UNBUFFERED=1"] : [])];
  const process = { args: ["solution", ...(test.args ?? [])], env, fds };
  const started = performance.now();
  /** @type {RunReply} */
  let ending;
  try {
    const status = instance.run(process, streams, started + (settings.stopAfterMs ?? Infinity));
    ending = status === 0 ? {} : { verdict: Verdict.crash, detail: `exit status ${status}`, exitStatus: status };
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    const failedAssertion = /^Assertion failed: .*\(solution\.cpp: /m.test(streams.errorText);
    ending = { ...explain(error, calls, instance.exports, streams.errorText), exitStatus: -1, failedAssertion };
  }
  if ("outputFile" in test) ending.left = left();
  const triedFiles = hasSoughtInput() || (hasFiledOutput() && !ending.verdict);
  if (instance.wasRefused()) ending = { verdict: Verdict.memoryLimit };
  return streams.result({ ...ending, memory: instance.peakMemory(), triedFiles }, started);
}

/**
 * @param {RunReply} reply
 * @param {Build} build
 * @param {Test} test
 * @returns {RunReply} with what a 32-bit long or size_t has to do with the run
 */
function withWordSize(reply, { code, wordSize, isLongNarrow }, { input }) {
  const SHORT = 200;
  const isTiny = () => input.length < SHORT && !/\d{3}/.test(decode(input));
  if (wordSize && !(wordSize.needsLargeInput && isTiny())) reply.wordSizeLine = wordSize.line;
  // A judge can reserve more bytes than 32 bits count.
  if (reply.verdict && code.includes("reserve") && /length_error/.test(decode(reply.errors ?? new Uint8Array()))) {
    Object.assign(reply, { verdict: Verdict.runtimeLimit, limit: Limit.wordSize, fault: undefined });
  }
  if (reply.evidence) reply.evidence.isLongNarrow = isLongNarrow;
  return reply;
}

/**
 * A run of its own has a new instance of the program as it was compiled. A batch shares one, of the program
 * with marks and polls. That is slower and takes more stack, so a run that meets a limit is repeated alone.
 * @param {NonNullable<RunRequest["program"]>} program
 * @returns {Promise<import("./serving.js").Runnable>}
 */
async function load(program) {
  const { binary: original = new Uint8Array(), code, memoryLimit = Infinity, wantsRelays, wantsMarks } = program;
  shim ??= await importScript(ownFiles()["wasi.js"]);
  const { binary, calls } = wantsRelays ? withRelays(original) : { binary: original };
  const counting = wantsMarks ? withMarks(binary) : undefined;
  const module = await WebAssembly.compile(isWebKit || counting ? withPolls(counting ?? binary) : binary);
  const data = dataOf(binary);
  /** @type {{module?: WebAssembly.Module, instance?: Instance} | undefined} */
  let warm;
  return {
    run(test, settings, starting) {
      const instance = new Instance(shim, module, code);
      starting();
      if (counting) return { ...execute(instance, calls, test, settings), ...instance.touchedMemory() };
      return withWordSize(execute(instance, calls, test, { ...settings, stopAfterMs: undefined }), program, test);
    },
    async warmUp() {
      if (warm) return;
      const marked = withMarks(binary);
      // A huge function may outgrow the engine's limits, and then does without batches.
      warm = { module: marked && (await WebAssembly.compile(withPolls(marked)).catch(() => undefined)) };
    },
    tryQuickly(test, settings) {
      if (!warm?.module) return { isSlow: true };
      const instance = warm.instance ?? new Instance(shim, warm.module, code, data);
      const reply = withWordSize(execute(instance, calls, test, settings), program, test);
      if (instance.peakMemory() > memoryLimit) Object.assign(reply, instance.touchedMemory());
      // A checked build's failure needs its line, and the marks have moved the offsets.
      const needsNoLine = !reply.verdict || (reply.verdict === Verdict.crash && !isChecked(instance.exports));
      const counts = needsNoLine && !instance.hasClashedWithMarks();
      warm.instance = counts && instance.reset() ? instance : undefined;
      return counts ? reply : { isSlow: true };
    },
  };
}

serveRuns(load);
