import assert from "node:assert/strict";
import test from "node:test";
import { isOutOfMemory, MAX_MEMORY, PAGE } from "../memory.js";
import { padded } from "./binary.js";
import { Heap, withSpareRoom } from "./heap.js";
import { SHADOW, SPARE_MARK, STACK } from "./layout.js";

const [MB, HEAP_END] = [1 << 20, STACK + PAGE];

function binaryOf(bytes) {
  return Uint8Array.from([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[5, 12, 1, 1, ...padded(bytes / PAGE), ...padded(MAX_MEMORY / PAGE)],
    ...[7, 5, 1, 1, "m".charCodeAt(0), 2, 0],
  ]);
}

const memoryOf = (binary) => new WebAssembly.Instance(new WebAssembly.Module(binary)).exports.m;

function start({ isRoomy, isChecked }) {
  const memory = memoryOf(isRoomy ? withSpareRoom(binaryOf(HEAP_END), isChecked) : binaryOf(HEAP_END));
  const exports = { memory, __heap_base: { value: STACK }, __heap_end: { value: HEAP_END } };
  const heap = new Heap({ ...exports, global_before: isChecked && (() => 0) });
  return { heap, memory, shadow: () => new Int8Array(memory.buffer, SHADOW, memory.buffer.byteLength / 8) };
}

test("the heap's room doubles, unless more is asked for", () => {
  const { heap, memory } = start({});
  assert.equal(heap.extend(4 * MB), HEAP_END);
  assert.equal(memory.buffer.byteLength, HEAP_END + 4 * MB);
  assert.equal(heap.extend(PAGE), HEAP_END + 4 * MB);
  assert.equal(memory.buffer.byteLength, STACK + 2 * (PAGE + 4 * MB));
});

test("with spare room, a heap that is filled page by page grows in few steps, up to the very limit", () => {
  const [{ heap, memory, shadow }, sizes] = [start({ isRoomy: true }), new Set()];
  assert.ok(!shadow().includes(SPARE_MARK), "a plain build has its stack there");
  for (let end = HEAP_END; end < MAX_MEMORY; end += PAGE) {
    assert.equal(heap.extend(PAGE), end);
    sizes.add(Math.floor(memory.buffer.byteLength / MB));
  }
  assert.deepEqual([...sizes], [512, 768, 1024]);
  assert.equal(heap.extend(PAGE), -1);
});

test("the checked build may use all of its heap, and none of the spare room", () => {
  const { heap, shadow } = start({ isRoomy: true, isChecked: true });
  let end = HEAP_END;
  for (const bytes of [0, PAGE, 3 * MB, MB, PAGE, 5 * MB, 40 * MB, PAGE]) {
    end = heap.extend(bytes) + bytes;
    assert.ok(
      !shadow()
        .subarray(STACK / 8, end / 8)
        .includes(SPARE_MARK),
    );
    assert.ok(!shadow().includes(0, end / 8));
  }
  assert.ok(shadow().length > end / 8);
});

test("memory that the engine refuses is not a failed malloc", () => {
  const { heap, memory } = start({});
  memory.grow = () => {
    throw new RangeError("WebAssembly.Memory.grow(): Unable to grow instance memory");
  };
  assert.throws(() => heap.extend(PAGE), isOutOfMemory);
});

test("large globals get the room that is left", () => {
  assert.equal(memoryOf(withSpareRoom(binaryOf(900 * MB), false)).buffer.byteLength, MAX_MEMORY);
});
