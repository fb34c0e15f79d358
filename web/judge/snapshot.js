// Puts the interpreter's memory back as it was. A small test changes little of it, and comparing is faster
// than copying. JavaScript can't compare at that speed, so a function of WebAssembly does, and the
// snapshot lies in the same memory.
import { encode } from "../bytes.js";
import { padded, Section } from "./cpp/binary.js";
import { Op, Type } from "./cpp/instructions.js";

// So many bytes are compared at a time, as vectors of 16.
const [STEP, VECTOR] = [256, 16];
const OFFSETS = Array.from({ length: STEP / VECTOR }, (_, i) => i * VECTOR);

const [BR_IF, I32_LT_U, SIMD] = [0x0d, 0x49, 0xfd];
const [LOAD, STORE, OR, XOR, ANY_TRUE] = [0x00, 0x0b, 0x50, 0x51, 0x53];
const [AT, END, COPY] = [0, 1, 2];

/** @type {(local: number, offset: number) => number[]} */
const load = (local, offset) => [Op.localGet, local, SIMD, LOAD, 0, ...padded(offset)];
/** @type {(local: number) => number[]} */
const advance = (local) => [Op.localGet, local, Op.i32Const, ...padded(STEP), Op.i32Add, Op.localSet, local];

// restore(at, end, copy): do { if (a step at `at` differs from that at `copy`) copy it; advance } while (at < end)
const RESTORE = [
  ...[Op.loop, Type.void],
  ...OFFSETS.flatMap((offset) => [
    ...load(AT, offset),
    ...load(COPY, offset),
    SIMD,
    XOR,
    ...(offset ? [SIMD, OR] : []),
  ]),
  ...[SIMD, ANY_TRUE, Op.if, Type.void],
  ...OFFSETS.flatMap((offset) => [Op.localGet, AT, ...load(COPY, offset), SIMD, STORE, 0, ...padded(offset)]),
  ...[Op.end, ...advance(AT), ...advance(COPY)],
  ...[Op.localGet, AT, Op.localGet, END, I32_LT_U, BR_IF, 0, Op.end, Op.end],
];

/**
 * @param {WebAssembly.Memory} memory
 * @returns {(at: number, end: number, copy: number) => void}
 */
function restorerOf(memory) {
  /** @param {number[] | Uint8Array} bytes */
  const sized = (bytes) => [...padded(bytes.length), ...bytes];
  const [FUNCTION_TYPE, FUNCTION, MEMORY] = [0x60, 0, 2];
  const [env, imported, exported] = ["env", "memory", "restore"].map((name) => sized(encode(name)));
  // Each section has one item.
  const sections = [
    [Section.type, FUNCTION_TYPE, ...sized([Type.i32, Type.i32, Type.i32]), ...sized([])],
    [Section.import, ...env, ...imported, MEMORY, 0, 0],
    [Section.function, 0],
    [Section.export, ...exported, FUNCTION, 0],
    [Section.code, ...sized([0, ...RESTORE])],
  ].flatMap(([id, ...item]) => [id, ...sized([1, ...item])]);
  const module = new WebAssembly.Module(Uint8Array.of(...encode("\0asm\x01\0\0\0"), ...sections));
  return /** @type {never} */ (new WebAssembly.Instance(module, { env: { memory } }).exports.restore);
}

/**
 * Finds the larger holes in the heap by filling them. What lies within a hole means nothing, but
 * malloc keeps its notes at both ends.
 * @param {Record<string, (argument: number) => number>} module
 * @returns {number[][]} the start and the end of each hole's inside, in order
 */
function holesIn({ _malloc, _free, _sbrk }) {
  const [BLOCK, HEADER] = [2048, 16];
  const blocks = [];
  for (const end = _sbrk(0); _sbrk(0) === end; ) blocks.push(_malloc(BLOCK - HEADER));
  for (const block of blocks) _free(block);
  /** @type {number[][]} */
  const holes = [];
  for (const block of blocks.sort((a, b) => a - b)) {
    const last = holes.at(-1);
    if (last && block <= last[1]) last[1] = block + BLOCK;
    else holes.push([block, block + BLOCK]);
  }
  return holes.map(([start, end]) => [start + STEP, end - STEP]);
}

/**
 * What fits the processor's cache is compared several times as fast, so all that can't matter is
 * left out: the constants, the free stack, and the heap's holes.
 * @param {Record<string, (...args: unknown[]) => number>} module Pyodide's
 * @returns {number[][]} the start and the end of each part
 */
export function partsInUse(module) {
  // The linker puts the constants first, and this name of a type is among the last of them.
  const constantsEnd = module._dlsym(0, module.stringToNewUTF8("_ZTSSt9bad_alloc"));
  const freeStack = [module._emscripten_stack_get_end(), module._emscripten_stack_get_current()];
  const bounds = [constantsEnd, ...freeStack, ...holesIn(module).flat(), module._sbrk(0)];
  return Array.from({ length: bounds.length / 2 }, (_, i) => bounds.slice(2 * i, 2 * i + 2));
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number[][]} parts of it: the start and the end of each. They are widened to whole steps
 * @param {(size: number) => number} reserve gives room above them all
 * @returns {() => void} puts the parts back as they are after that call
 */
export function takeSnapshot(memory, parts, reserve) {
  /** @param {number} address */
  const nextStep = (address) => Math.ceil(address / STEP) * STEP;
  const spans = parts.map(([start, end]) => ({ start: start - (start % STEP), end: nextStep(end), copy: 0 }));
  let free = nextStep(reserve(spans.reduce((size, { start, end }) => size + end - start, STEP)));
  for (const span of spans) {
    new Uint8Array(memory.buffer).copyWithin(free, span.start, span.end);
    span.copy = free;
    free += span.end - span.start;
  }
  const restore = restorerOf(memory);
  return () => {
    for (const { start, end, copy } of spans) restore(start, end, copy);
  };
}
