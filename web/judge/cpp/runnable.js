// Runs a compiled program. Each run starts from the memory that the program was built with.
import { decode } from "../../bytes.js";
import { Stopped } from "../dialogue/side.js";
import { isOutOfMemory, MAX_MEMORY } from "../memory.js";
import { Limit, Verdict } from "../names.js";
import { importScript, isV8, isWebKit, ownFiles } from "../shared.js";
import { Streams } from "../streams.js";
import { explain, mostStackFor, unlessStackIsTooMuch } from "./endings.js";
import { descriptorsFor } from "./files.js";
import { isChecked, isOfChecks } from "./heap.js";
import { adapterFor, withHops } from "./hops.js";
import { Instance } from "./instance.js";
import { dataOf, withMarks } from "./marks.js";
import { offsetsIn } from "./places.js";
import { withPolls } from "./polls.js";
import { relayedOffsetsIn, withRelays } from "./relays.js";
import { Stacks } from "./stacks.js";

/** @import { Context } from "./endings.js" */
/** @import { Build, RunReply, RunRequest, RunSettings, StackPlan, Test } from "../messages.js" */

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
let shim;

// Chromium keeps ten calls, which the library's own can use up; relays double them.
Reflect.set(Error, "stackTraceLimit", 80);

/**
 * @param {Context} context with an instance that hasn't run, or has been reset
 * @param {Test} test
 * @param {RunSettings} settings
 * @returns {Promise<RunReply>}
 */
async function execute(context, test, settings) {
  const { instance, stacks } = context;
  const streams = new Streams(test, settings);
  const { fds, hasSoughtInput, hasFiledOutput, left } = descriptorsFor(shim, streams, test, settings.maxOutput);
  const env = ["ONLINE_JUDGE=1", ...(settings.isUnbuffered ? ["UNBUFFERED=1"] : [])];
  if (test.side && !settings.isUnbuffered) env.push("PIPES=1");
  const process = { args: ["solution", ...(test.args ?? [])], env, fds };
  streams.start();
  /** @type {RunReply} */
  let ending;
  try {
    const status = await instance.run(process, streams, settings.stopAfterMs ?? Infinity, stacks);
    const failure = { verdict: Verdict.crash, detail: `exit status ${status}`, exitStatus: status };
    ending = status === 0 ? unlessStackIsTooMuch(context) : failure;
  } catch (error) {
    if (isOutOfMemory(error)) throw error;
    const failedAssertion = /^Assertion failed: .*\(solution\.cpp: /m.test(streams.errorText);
    if (error instanceof Stopped) ending = {};
    else ending = { ...explain(error, context, streams.errorText), exitStatus: -1, failedAssertion };
  }
  if ("outputFile" in test) ending.left = left();
  const triedFiles = hasSoughtInput() || (hasFiledOutput() && !ending.verdict);
  if (instance.wasRefused()) ending = { verdict: Verdict.memoryLimit };
  return streams.result({ ...ending, memory: instance.peakMemory(), triedFiles });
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
 * Hops slow each call down, so only a run that has overflown the browser's stack is repeated with them.
 * @param {NonNullable<RunRequest["program"]>} program
 * @returns {Promise<import("../serving.js").Runnable>}
 */
export async function loadCpp(program) {
  const { binary: original = new Uint8Array(), code, memoryLimit = Infinity, wantsRelays, wantsMarks } = program;
  shim ??= await importScript(program.shim ?? ownFiles()["wasi.js"]);
  const { binary, calls } = wantsRelays ? withRelays(original) : { binary: original };
  const counting = wantsMarks ? withMarks(binary) : undefined;
  /** @param {Uint8Array<ArrayBuffer>} form */
  const compile = (form) => WebAssembly.compile(isWebKit || counting ? withPolls(form) : form);
  const module = await compile(counting ?? binary);
  const data = dataOf(binary);
  const { isInDialogue } = program;
  /** @param {string} stack */
  const ownOffsetsIn = (stack) => (calls ? relayedOffsetsIn(stack, calls) : offsetsIn(stack));
  /** @type {(instance: Instance) => Context} */
  const onOneStack = (instance) => ({ instance, memoryLimit, offsetsIn: ownOffsetsIn });

  const compileWithHops = async () => {
    const hopping = withHops(counting ?? binary, WebAssembly.Module.exports(module).some(isOfChecks));
    // A huge function may outgrow the engine's limits.
    const compiled = hopping && (await compile(hopping.binary).catch(() => undefined));
    return compiled && { compiled, originOf: hopping.originOf, adapter: await WebAssembly.compile(adapterFor(binary)) };
  };
  /** @type {ReturnType<typeof compileWithHops> | undefined} */
  let deep;
  /** @type {(plan: StackPlan) => Promise<Context | undefined>} */
  const onManyStacks = async (plan) => {
    deep ??= compileWithHops();
    const form = await deep;
    if (!form) return undefined;
    const instance = new Instance(shim, form.compiled, code, { isInDialogue });
    const stacks = new Stacks(/** @type {never} */ (instance.exports), form.adapter, plan, {
      atJudge: () => instance.stackAtJudge(),
      mostAtJudge: Math.min(mostStackFor(memoryLimit), MAX_MEMORY),
      wantsPlaces: isChecked(instance.exports),
      // V8 uses a stack's pages again.
      onManyHops: () => instance.tell({ hasCostlyHops: !isV8 }),
    });
    /** @param {string} stack */
    const movedOffsetsIn = (stack) => offsetsIn(stack).map(form.originOf);
    return { instance, memoryLimit, stacks, offsetsIn: calls ? ownOffsetsIn : movedOffsetsIn };
  };

  /** @type {{module?: WebAssembly.Module, instance?: Instance} | undefined} */
  let warm;
  return {
    async run(test, settings, starting) {
      const { stackPlan } = settings;
      const context = stackPlan
        ? await onManyStacks(stackPlan)
        : onOneStack(new Instance(shim, module, code, { isInDialogue }));
      if (!context) return { verdict: Verdict.runtimeLimit, limit: Limit.recursion };
      starting();
      if (counting) return { ...(await execute(context, test, settings)), ...context.instance.touchedMemory() };
      return withWordSize(await execute(context, test, { ...settings, stopAfterMs: undefined }), program, test);
    },
    async warmUp() {
      if (warm) return;
      const marked = withMarks(binary);
      // A huge function may outgrow the engine's limits, and then does without batches.
      warm = { module: marked && (await WebAssembly.compile(withPolls(marked)).catch(() => undefined)) };
    },
    async tryQuickly(test, settings) {
      if (!warm?.module) return { isSlow: true };
      const instance = warm.instance ?? new Instance(shim, warm.module, code, { data, isInDialogue });
      const reply = withWordSize(await execute(onOneStack(instance), test, settings), program, test);
      if (instance.peakMemory() > memoryLimit) Object.assign(reply, instance.touchedMemory());
      // A checked build's failure needs its line, and the marks have moved the offsets.
      const needsNoLine = !reply.verdict || (reply.verdict === Verdict.crash && !isChecked(instance.exports));
      const counts = needsNoLine && !instance.hasClashedWithMarks();
      warm.instance = counts && instance.reset() ? instance : undefined;
      return counts ? reply : { isSlow: true };
    },
  };
}
