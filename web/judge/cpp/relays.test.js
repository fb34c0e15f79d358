import assert from "node:assert/strict";
import test from "node:test";
import { codeStart, padded } from "./binary.js";
import { offsetsIn } from "./places.js";
import { relayedOffsetsIn, withRelays } from "./relays.js";

const sized = (bytes) => [bytes.length, ...bytes];
const body = (...code) => sized([0, ...code, 0x0b]);
const call = (index) => [0x10, ...padded(index)];

// Each function takes two numbers. 0 is imported; 1 calls it, or traps on a first 0; 2 calls 1 from two places.
const program = Uint8Array.from([
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, ...sized([1, 0x60, 2, 0x7f, 0x7f, 0])],
  ...[2, ...sized([1, 1, 97, 1, 98, 0, 0])],
  ...[3, ...sized([2, 0, 0])],
  ...[7, ...sized([1, 1, 102, 0, 2])],
  ...[
    10,
    ...sized([
      2,
      ...body(0x20, 0, 0x45, 0x04, 0x40, 0, 0x0b, 0x20, 0, 0x20, 1, ...call(0)),
      ...body(0x20, 0, 0x41, 16, ...call(1), 0x20, 1, 0x41, 17, ...call(1)),
    ]),
  ],
]);

function stackOf(binary, ...args) {
  const b = (first, second) => assert.notEqual(first, 9, `stopped with ${second}`);
  try {
    new WebAssembly.Instance(new WebAssembly.Module(binary), { a: { b } }).exports.f(...args);
  } catch (error) {
    return error.stack;
  }
}

test("relays give the places that an engine with offsets does", () => {
  const { binary, calls } = withRelays(program);
  const inWebKit = (...args) => relayedOffsetsIn(stackOf(binary, ...args).replace(/:0x\w+/g, ""), calls);
  for (const args of [
    [9, 1],
    [1, 9],
  ]) {
    assert.equal(inWebKit(...args).length, 2);
    assert.deepEqual(inWebKit(...args), offsetsIn(stackOf(program, ...args)));
  }
  assert.match(stackOf(binary, 1, 9), /stopped with 17/);
  assert.deepEqual(inWebKit(0, 1), [0, offsetsIn(stackOf(program, 0, 1))[1]]);
});

test("the code starts after its section's size", () => {
  const types = [1, 0x81, 1, ...new Uint8Array(129)];
  assert.equal(codeStart(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, ...types, 10, 1, 0])), 8 + types.length + 2);
});
