import assert from "node:assert/strict";
import test from "node:test";
import { blamed, firstOwnPlace, offsetsIn, recurring } from "./places.js";

test("offsets are read from Chromium's and Firefox's stacks", () => {
  assert.deepEqual(
    offsetsIn("at wasm://wasm/1:wasm-function[5]:0x1f\n@blob:x:wasm-function[12]:0x20\nrun@a.js:1:2"),
    [31, 32],
  );
  assert.deepEqual(recurring([1, 2, 3, 2, 3, 2]), [2, 3]);
});

test("the first line of the user's own is blamed", () => {
  const calls = "/usr/include/vector.h:412:5\n/solution.cpp:0:0\n/solution.cpp:6:16\n\n/solution.cpp:9:1\n";
  assert.deepEqual(firstOwnPlace(calls), { place: { line: 6, column: 16 }, isDirect: false });
  assert.deepEqual(firstOwnPlace("??:0:0\n"), {});
});

test("the blamed line goes with the evidence", () => {
  const reply = { verdict: "fault", evidence: { check: "address" } };
  assert.deepEqual(blamed(reply, "int a[1];\n  a[1]++;", { place: { line: 2, column: 7 }, isDirect: true }), {
    verdict: "fault",
    line: 2,
    evidence: { check: "address", text: "  a[1]++;", column: 7, isDirect: true },
  });
  assert.equal(blamed(reply, "", {}).line, undefined);
});
