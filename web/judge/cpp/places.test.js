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

function blame(marked, trace, isDirect = true) {
  const place = { line: 1, column: Buffer.byteLength(marked.split("^")[0]) + 1 };
  const reply = { fault: { kind: "index", values: ["5", "5"] }, trace };
  const { name, values } = blamed(reply, marked.replace("^", ""), { place, isDirect }).fault;
  return [name, values?.join()];
}

test("the array is named as the line names it", () => {
  assert.deepEqual(blame('f("я"), cnt[^t.a[i]]++;', {}), ["t.a", "5,5"]);
  assert.deepEqual(blame("cnt[a[i]] ^+= 1;", { isGuess: true }), ["cnt", "5,5"]);
  assert.deepEqual(blame("^++cnt[a[i]];", { isGuess: true }), ["cnt", "5,5"]);
});

test("an address gives an index only for a plain subscript", () => {
  assert.deepEqual(blame("grid[i][j]^++;", { isGuess: true }), ["grid", undefined]);
  assert.deepEqual(blame("^g[u].push_back(v);", { isGuess: true }, false), [undefined, undefined]);
});

test("a null pointer within the library is the user's iterator", () => {
  const place = { line: 1, column: 1 };
  const kind = (trace) => blamed({ fault: { kind: "null" }, trace }, "", { place }).fault.kind;
  assert.deepEqual([kind({ place }), kind({})], ["null", "bad-iterator"]);
});
