import assert from "node:assert/strict";
import { test } from "node:test";
import { nextStep, stateAt } from "./trace-state.js";

const set = (name, depth, value) => ({ name, depth, value });
const trace = {
  start: [set("g", 0, "0")],
  steps: [
    { line: 9, depth: 0, changes: [set("n", 0, "2")], output: [{ text: "a" }] },
    { line: 1, depth: 1, calls: [{ name: "f(2)", depth: 1, line: 1 }], changes: [set("n", 1, "5")] },
    { line: 2, depth: 1, changes: [set("g", 0, "1"), set("x", 1, "7")], output: [{ text: "b", isWrong: true }] },
    { line: 1, depth: 1, calls: [{ name: "f(3)", depth: 1, line: 1 }], changes: [set("n", 1, "6")] },
    {
      line: 0,
      depth: 500,
      calls: [
        { depth: 0, line: 10 },
        { name: "h", depth: 500, line: 4 },
      ],
    },
    { line: 4, depth: 499 },
    { line: 9, depth: 0, changes: [{ ...set("n", 0, {}), isGone: true }] },
  ],
};

/** A star marks what is from this step. */
const callsAt = (index) =>
  stateAt(trace, index).calls.map(({ name, line, variables }) => {
    const values = [...variables].map(([key, { value, isFresh }]) => `${key}=${value}${isFresh ? "*" : ""}`);
    return [`${name}:${line}`, ...values].join(" ");
  });

test("a step shows the state after it, and marks only its own changes", () => {
  assert.deepEqual(callsAt(0), [":9 g=0 n=2*"]);
  assert.deepEqual(callsAt(2), [":9 g=1* n=2", "f(2):2 n=5 x=7*"]);
  assert.deepEqual(callsAt(1), [":9 g=0 n=2", "f(2):1 n=5*"]);
  assert.deepEqual(callsAt(6), [":9 g=1"]);
});

test("a new call has none of the variables of the one before it", () => {
  assert.deepEqual(callsAt(3), [":9 g=1 n=2", "f(3):1 n=6*"]);
});

test("after a gap the calls are those that it tells of", () => {
  assert.deepEqual(callsAt(4), [":10 g=1 n=2", "h:4"]);
  assert.deepEqual(callsAt(5), [":10 g=1 n=2", "…:4"]);
});

test("the output is what has been printed so far", () => {
  assert.deepEqual(stateAt(trace, 1).output, [{ text: "a", isFresh: false }]);
  assert.deepEqual(stateAt(trace, 2).output[1], { text: "b", isWrong: true, isFresh: true });
});

test("a line's next run comes round to its first", () => {
  const nextRun = (line, from) => nextStep(trace, (step) => step.line === line, from);
  assert.deepEqual([nextRun(1, 0), nextRun(1, 1), nextRun(1, 3), nextRun(3, 0)], [1, 3, 1, -1]);
});
