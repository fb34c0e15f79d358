import assert from "node:assert/strict";
import test from "node:test";
import { POLL, withPolls } from "./polls.js";

const sized = (bytes) => [bytes.length, ...bytes];
const name = (text) => sized([...new TextEncoder().encode(text)]);

// It exports one function, from a number to a number, which has a local too.
function programOf(code) {
  return Uint8Array.from([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized([2, 0x60, 1, 0x7f, 0, 0x60, 1, 0x7f, 1, 0x7f])],
    ...[2, ...sized([1, ...name("wasi"), ...name("proc_exit"), 0, 0])],
    ...[3, ...sized([1, 1])],
    ...[5, ...sized([1, 0, 1])],
    ...[6, ...sized([1, 0x7f, 1, 0x41, 7, 0x0b])],
    ...[7, ...sized([1, ...name("f"), 0, 1])],
    ...[10, ...sized([1, ...sized([1, 1, 0x7f, ...code, 0x0b])])],
  ]);
}

function run(code, argument) {
  let polls = 0;
  const proc_exit = (status) => {
    assert.equal(status, POLL);
    polls++;
  };
  const module = new WebAssembly.Module(withPolls(programOf(code)));
  return { result: new WebAssembly.Instance(module, { wasi: { proc_exit } }).exports.f(argument), polls };
}

const [LOOP, DROP] = [3, 0x1a];
const less = (amount) => [0x20, 0, 0x41, amount, 0x6b];
// Adds the global to the local, as many times as the argument says.
const sums = [LOOP, 0x40, 0x20, 1, 0x23, 0, 0x6a, 0x21, 1, ...less(1), 0x22, 0, 0x0d, 0, 0x0b, 0x20, 1];

test("a long loop polls, and keeps its variables", () => {
  assert.deepEqual(run(sums, 1000), { result: 7000, polls: 0 });
  assert.deepEqual(run(sums, 1 << 20), { result: 7 << 20, polls: 16 });
});

test("so does a recursion without a loop", () => {
  const twice = [0x20, 0, 0x04, 0x7f, ...less(1), 0x10, 1, ...less(1), 0x10, 1, 0x6a, 0x05, 0x41, 1, 0x0b];
  assert.deepEqual(run(twice, 15), { result: 1 << 15, polls: 15 });
});

test("an operand is not taken for a loop", () => {
  const zeros = [0x41, 0, 0x41, 0, 0x41, 0];
  for (const code of [
    [0x41, LOOP, DROP],
    [0x43, ...Array(4).fill(LOOP), DROP],
    [0x44, ...Array(8).fill(LOOP), DROP],
    [0x41, 0, 0x29, LOOP, LOOP, DROP],
    [...Array(4).fill([0x02, 0x40]).flat(), 0x41, 0, 0x0e, 1, LOOP, LOOP, ...Array(4).fill(0x0b)],
    [...zeros, 0xfc, 10, 0, 0, ...zeros, 0xfc, 11, 0],
  ]) {
    assert.deepEqual(run([...code, ...sums], 1 << 16), { result: 7 << 16, polls: 1 });
  }
});

test("a function with an unknown instruction still runs", () => {
  const vector = [0xfd, 12, ...Array(16).fill(LOOP), DROP];
  assert.deepEqual(run([...vector, ...sums], 1 << 16), { result: 7 << 16, polls: 0 });
});
