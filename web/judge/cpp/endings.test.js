import assert from "node:assert/strict";
import test from "node:test";
import { explain, unlessStackIsTooMuch } from "./endings.js";
import { offsetsIn } from "./places.js";

const LIMIT = 256 << 20;
const overflow = new RangeError("Maximum call stack size exceeded");

function contextOf({ atJudge = 0, isFull = false, memory = 0, memoryLimit = LIMIT, stacks }) {
  const instance = { exports: {}, stackAtJudge: () => atJudge, isStackInMemoryFull: () => isFull };
  return { instance: { ...instance, peakMemory: () => memory }, memoryLimit, offsetsIn, stacks };
}

function endingOf(error, state) {
  const { verdict, limit, fault, nextPlan } = explain(error, contextOf(state), "");
  return [verdict, limit ?? fault.kind, Boolean(nextPlan)];
}

test("the browser's overflow is its own limit, and is tried again only where it has more stacks", () => {
  delete WebAssembly.Suspending;
  assert.deepEqual(endingOf(overflow, {}), ["runtime-limit", "recursion", false]);
  WebAssembly.Suspending = class {};
  assert.deepEqual(endingOf(overflow, {}), ["runtime-limit", "recursion", true]);
});

test("a full stack is a crash only past the memory limit", () => {
  const trap = new WebAssembly.RuntimeError("memory access out of bounds");
  assert.deepEqual(endingOf(trap, { isFull: true, atJudge: LIMIT }), ["runtime-limit", "recursion", false]);
  assert.deepEqual(endingOf(trap, { isFull: true, atJudge: LIMIT + 1 }), ["crash", "stack-overflow", false]);
});

test("under a small limit, a crash needs twice as much", () => {
  const verdictAt = (atJudge) => endingOf(overflow, { memoryLimit: LIMIT / 4, atJudge })[0];
  assert.deepEqual([LIMIT / 2, LIMIT / 2 + 1].map(verdictAt), ["runtime-limit", "crash"]);
});

test("a run whose stack takes it past the memory limit doesn't pass", () => {
  const limitOf = (memory, peakAtJudge) => unlessStackIsTooMuch(contextOf({ memory, stacks: { peakAtJudge } })).limit;
  assert.equal(limitOf(LIMIT - 100, 100), undefined);
  assert.equal(limitOf(LIMIT - 100, 101), "recursion");
  assert.equal(limitOf(LIMIT + 1, 100), undefined);
});

test("a trap just after a hop has its callers on the stack before", () => {
  const at = (error, ...offsets) =>
    Object.assign(error, { stack: offsets.map((offset) => `at wasm-function[1]:0x${offset}`).join("\n") });
  const context = contextOf({ stacks: { calledFrom: at(new Error(), 2, 3, 4) } });
  assert.deepEqual(explain(at(new WebAssembly.RuntimeError("unreachable"), 1), context, "").trace.offsets, [1, 3, 4]);
});
