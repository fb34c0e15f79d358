import assert from "node:assert/strict";
import test from "node:test";
import { isOutOfMemory, MAX_MEMORY, PAGE } from "../memory.js";
import { makeRoom, roomyHeap } from "./heap.js";
import { STACK } from "./layout.js";

const programOf = () => ({
  memory: new WebAssembly.Memory({ initial: STACK / PAGE + 1, maximum: MAX_MEMORY / PAGE }),
  __heap_base: { value: STACK + 1000 },
});

test("a heap that is filled page by page grows in few steps, up to the very limit", () => {
  const [program, sizes] = [programOf(), new Set()];
  for (let end = STACK + PAGE; end <= MAX_MEMORY; end += PAGE) {
    assert.equal(makeRoom(program, end), true);
    const size = program.memory.buffer.byteLength;
    assert.ok(size >= end && size - STACK <= 2 * (end - STACK));
    sizes.add(size);
  }
  assert.equal(sizes.size, 15);
  assert.equal(makeRoom(program, MAX_MEMORY + PAGE), false);
});

test("a large block comes in one step", () => {
  const program = programOf();
  makeRoom(program, STACK + (100 << 20));
  assert.equal(program.memory.buffer.byteLength, STACK + (100 << 20));
});

test("memory that the engine refuses is not a failed malloc", () => {
  const program = programOf();
  program.memory.grow = () => new ArrayBuffer(2 ** 52);
  assert.throws(() => makeRoom(program, STACK + 2 * PAGE), isOutOfMemory);
});

test("a roomy heap is in whole pages, and fits beside any globals that fit", () => {
  assert.equal(roomyHeap(0), 256 << 20);
  for (const globals of [1, 255e6, 600e6, 805e6]) {
    assert.equal(roomyHeap(globals) % PAGE, 0);
    assert.ok(STACK + globals + roomyHeap(globals) < MAX_MEMORY);
  }
  assert.equal(roomyHeap(MAX_MEMORY), 0);
});
