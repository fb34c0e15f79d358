import assert from "node:assert/strict";
import test from "node:test";
import { isBeyondMemoryInWebKit, trapKind } from "./traps.js";

test("a trap reads the same in Chromium, Firefox and Safari", () => {
  for (const [kind, messages] of Object.entries({
    "division-by-zero": ["divide by zero", "remainder by zero", "integer divide by zero", "Division by zero"],
    "bad-access": [
      "memory access out of bounds",
      "index out of bounds",
      "Out of bounds memory access",
      "indirect call to null",
    ],
    abort: ["unreachable", "unreachable executed", "Unreachable code should not be executed"],
    overflow: ["divide result unrepresentable", "integer overflow", "Integer overflow"],
  })) {
    for (const message of messages) assert.equal(trapKind(message), kind, message);
  }
});

test("Safari's access beyond the memory is told from its other bad addresses", () => {
  assert.ok(isBeyondMemoryInWebKit("Out of bounds memory access"));
  assert.ok(!isBeyondMemoryInWebKit("Out of bounds call_indirect"));
});
