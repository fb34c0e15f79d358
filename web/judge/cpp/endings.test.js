import assert from "node:assert/strict";
import test from "node:test";
import { explain } from "./endings.js";
import { offsetsIn } from "./places.js";

const LIMIT = 256 << 20;
const overflow = new RangeError("Maximum call stack size exceeded");

function contextOf({ atJudge = 0, isFull = false, stacks }) {
  const instance = { exports: {}, stackAtJudge: () => atJudge, isStackInMemoryFull: () => isFull };
  return { instance, memoryLimit: LIMIT, offsetsIn, stacks };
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

test("a trap just after a hop has its callers on the stack before", () => {
  const at = (error, ...offsets) =>
    Object.assign(error, { stack: offsets.map((offset) => `at wasm-function[1]:0x${offset}`).join("\n") });
  const context = contextOf({ stacks: { calledFrom: at(new Error(), 2, 3, 4) } });
  assert.deepEqual(explain(at(new WebAssembly.RuntimeError("unreachable"), 1), context, "").trace.offsets, [1, 3, 4]);
});
