// Says why a program has stopped with an error, and whether its stack would have fitted at a judge.
import { FaultKind, Limit, Verdict } from "../names.js";
import { isStackOverflow, isWebKit } from "../shared.js";
import { Stop, Thrown } from "./faults.js";
import { isChecked } from "./heap.js";
import { STACK } from "./layout.js";
import { recurring } from "./places.js";
import { firstPlan, OutOfStack } from "./stacks.js";
import { isBeyondMemoryInWebKit, trapKind } from "./traps.js";

/** @import { RunReply } from "../messages.js" */
/** @import { Instance } from "./instance.js" */
/** @import { Stacks } from "./stacks.js" */

/**
 * @typedef {object} Context what a run takes place in
 * @property {Instance} instance
 * @property {number} memoryLimit
 * @property {(stack: string) => number[]} offsetsIn gives them as in the program that was compiled
 * @property {Stacks} [stacks] if the program has hops
 */

/**
 * A judge's stack is no larger than its memory limit. But small structures lie in a frame here, and in registers
 * there. So an overflow needs twice the limit, as far as the stack in the memory reaches.
 * @param {number} memoryLimit
 */
export const mostStackFor = (memoryLimit) => Math.max(memoryLimit, Math.min(2 * memoryLimit, STACK));

/**
 * A judge counts the stack as memory. Its size there is only an estimate, so this is no ground for a verdict.
 * @param {Context} context of a run that has ended well
 * @returns {RunReply}
 */
export function unlessStackIsTooMuch({ instance, memoryLimit, stacks }) {
  // Memory that is over the limit by itself is counted more closely, and has verdicts of its own.
  const spare = memoryLimit - instance.peakMemory();
  const isTooMuch = stacks && spare >= 0 && stacks.peakAtJudge > spare;
  return isTooMuch ? { verdict: Verdict.runtimeLimit, limit: Limit.recursion } : {};
}

/**
 * Short of a judge's stack, it is the browser that has run out.
 * @param {unknown} error
 * @param {Context} context
 * @returns {RunReply}
 */
function explainOverflow(error, { instance, memoryLimit, stacks }) {
  if (instance.stackAtJudge() > mostStackFor(memoryLimit))
    return { verdict: Verdict.crash, fault: { kind: FaultKind.stackOverflow } };
  const nextPlan = instance.isStackInMemoryFull() ? undefined : stacks ? stacks.planAfter(error) : firstPlan();
  return { verdict: Verdict.runtimeLimit, limit: Limit.recursion, nextPlan };
}

/**
 * @param {unknown} error
 * @param {Context} context
 * @param {string} errors
 * @returns {RunReply}
 */
export function explain(error, context, errors) {
  const { instance, stacks } = context;
  /** @param {unknown} place */
  const offsetsAt = (place) => context.offsetsIn((place instanceof Error && place.stack) || "");
  // The function that has hopped is on both stacks.
  const offsets = [...offsetsAt(error), ...offsetsAt(stacks?.calledFrom).slice(1)];
  if (isStackOverflow(error) || error instanceof OutOfStack || instance.isStackInMemoryFull()) {
    return { ...explainOverflow(error, context), trace: { offsets: recurring(offsets) } };
  }
  if (error instanceof Thrown) return { ...error.ending, trace: { offsets } };
  if (error instanceof Stop) {
    return { verdict: Verdict.fault, evidence: error.evidence, trace: { offsets, place: error.place } };
  }
  const verdict = Verdict.runtimeLimit;
  if (!(error instanceof WebAssembly.RuntimeError)) return { verdict, limit: Limit.library };
  if (/thread constructor failed/.test(errors)) return { verdict, limit: Limit.threads };
  // The plain build has more spare room, and may have survived this.
  const isStray = isWebKit && isChecked(instance.exports) && isBeyondMemoryInWebKit(error.message);
  const fault = { kind: trapKind(error.message) };
  return { verdict: isStray ? Verdict.fault : Verdict.crash, fault, trace: { offsets } };
}
