import assert from "node:assert/strict";
import test from "node:test";
import { padded } from "./binary.js";
import { dataOf, Marks, TABLE, withMarks } from "./marks.js";

const sized = (bytes) => [...padded(bytes.length), ...bytes];
const name = (text) => sized([...new TextEncoder().encode(text)]);
const number = (value) => [0x41, ...padded(value)];

const BLOCK = 1 << 12;
const DATA = 5 * BLOCK - 2;
const PAGES = TABLE / 65536 + 8;

// It has a stack pointer, another global, and four bytes of data that lie across two blocks.
function programOf(code) {
  const global = [0x7f, 1, 0x41, 0, 0x0b];
  return Uint8Array.from([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized([1, 0x60, 0, 0])],
    ...[3, ...sized([1, 0])],
    ...[5, ...sized([1, 0, ...padded(PAGES)])],
    ...[6, ...sized([2, ...global, ...global])],
    ...[7, ...sized([2, ...name("f"), 0, 0, ...name("memory"), 2, 0])],
    ...[10, ...sized([1, ...sized([0, ...code, 0x0b])])],
    ...[11, ...sized([1, 0, ...number(DATA), 0x0b, ...sized([1, 2, 3, 4])])],
  ]);
}

const start = (binary) => new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
const isSame = (a, b, size) => Buffer.from(a.buffer, 0, size).equals(Buffer.from(b.buffer, 0, size));

function run(code) {
  const binary = programOf(code);
  const { f, memory } = start(withMarks(binary));
  const marks = new Marks(memory, dataOf(binary));
  f();
  return { memory, marks };
}

const [I32, I64, F32, F64] = [
  [0x41, 0x7f],
  [0x42, 0x7f],
  [0x43, 9, 9, 9, 9],
  [0x44, ...Array(8).fill(9)],
];
const fill = (at, byte, length) => [...number(at), ...number(byte), ...number(length), 0xfc, 11, 0];

test("whatever is written is written as before, and is then put back", () => {
  const stores = [I32, I64, F32, F64, I32, I32, I64, I64, I64].flatMap((value, i) => [
    [...number(DATA + 1), ...value, 0x36 + i, 0, 0],
    [...number(7), ...value, 0x36 + i, 0, ...padded(9 * BLOCK)],
  ]);
  const copy = [...number(2 * BLOCK - 1), ...number(DATA), ...number(4), 0xfc, 10, 0, 0];
  const fresh = start(programOf([])).memory;
  for (const code of [...stores, copy, fill(BLOCK - 1, 7, 6 * BLOCK - 1)]) {
    const [{ memory, marks }, plain] = [run(code), start(programOf(code))];
    plain.f();
    assert.ok(isSame(memory, plain.memory, 20 * BLOCK) && !isSame(memory, fresh, 20 * BLOCK));
    assert.ok(marks.restore() && isSame(memory, fresh));
  }
});

test("so is what JavaScript has written and marked", () => {
  const { memory, marks } = run([]);
  new Uint8Array(memory.buffer).fill(7, BLOCK - 1, 3 * BLOCK + 20);
  marks.mark(BLOCK - 1, 2 * BLOCK + 21);
  assert.ok(marks.restore() && isSame(memory, run([]).memory));
});

test("a memory that has grown, or whose marks were written over, isn't used again", () => {
  const wipesOwnMark = [...number(TABLE + TABLE / BLOCK), ...number(0), 0x3a, 0, 0];
  for (const code of [[...number(1), 0x40, 0, 0x1a], fill(0, 0, PAGES * 65536), wipesOwnMark]) {
    assert.equal(run(code).marks.restore(), false);
  }
  assert.equal(run([...number(1), 0x40, 0, 0x1a]).marks.hasClashed(), false);
  assert.equal(run(wipesOwnMark).marks.hasClashed(), true);
});

test("a program with other state, or with an unknown instruction, gets no marks", () => {
  assert.ok(withMarks(programOf([...I32, 0x24, 0])));
  const vector = [0xfd, 12, ...Array(16).fill(0), 0x1a];
  for (const code of [[...I32, 0x24, 1], [0x26, 0], [0xfc, 9, 0], vector]) {
    assert.equal(withMarks(programOf(code)), undefined);
  }
});
