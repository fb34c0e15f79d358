// Rewrites the instructions of a compiled program.
import { Bytes } from "../../bytes.js";
import { Cursor, codeStart, functionsOf, padded, Section, sectionIn, withSection } from "./binary.js";

export const Op = Object.freeze({
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  tableSet: 0x26,
  i32Store8: 0x3a,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32LtS: 0x48,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32And: 0x71,
  i32ShrU: 0x76,
  prefix: 0xfc,
});

export const Type = Object.freeze({ i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, funcref: 0x70, void: 0x40 });

/** How many numbers follow an instruction, for those that Clang writes by default: the first, the last, the count. */
const OPERANDS = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1],
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1],
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x1a, 0x1b, 0],
  [0x20, 0x26, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
].reduce((counts, [first, last, count]) => counts.fill(count, first, last + 1), new Int8Array(256).fill(-1));
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/**
 * @param {Cursor} cursor at an instruction, which it passes
 * @returns {boolean} false if that is unknown
 */
function skipInstruction(cursor) {
  const code = cursor.binary[cursor.at++];
  if (code === Op.f32Const || code === Op.f64Const) {
    cursor.at += code === Op.f32Const ? 4 : 8;
    return true;
  }
  let count = OPERANDS[code];
  if (code === Op.brTable) count = cursor.number() + 1;
  if (code === Op.prefix) count = PREFIXED_OPERANDS[cursor.number()] ?? -1;
  for (let i = 0; i < count; i++) cursor.number();
  return count >= 0;
}

/**
 * @param {Uint8Array} body a function's
 * @returns {{locals: number, isLeaf: boolean, callees: number[], frame: number}} a leaf surely makes no call;
 *   its parameters are not among the locals; the frame is its bytes of the stack in the memory
 */
export function outlineOf(body) {
  const cursor = new Cursor(body, 0);
  const locals = cursor.list(() => [cursor.number(), cursor.number()]).reduce((sum, [count]) => sum + count, 0);
  const outline = { locals, isLeaf: true, callees: /** @type {number[]} */ ([]), frame: frameAt(body, cursor.at) };
  for (let isKnown = true; isKnown && cursor.at < body.length; ) {
    const op = body[cursor.at];
    if (op === Op.call) outline.callees.push(new Cursor(body, cursor.at + 1).number());
    isKnown = skipInstruction(cursor);
    outline.isLeaf &&= isKnown && !isCall(op);
  }
  return outline;
}

/**
 * A function with a frame starts by subtracting its size from the stack pointer.
 * @param {Uint8Array} body
 * @param {number} at its first instruction
 */
function frameAt(body, at) {
  const cursor = new Cursor(body, at);
  const [get, _global, constant, size] = [body[cursor.at++], cursor.number(), body[cursor.at++], cursor.number()];
  return get === Op.globalGet && constant === Op.i32Const && body[cursor.at] === Op.i32Sub ? size : 0;
}

/** @param {number} op */
export const isCall = (op) => op === Op.call || op === Op.callIndirect;

/**
 * @typedef {object} Rewrite
 * @property {number[]} locals the types of those that each function gains
 * @property {number[]} [atEntry] instructions
 * @property {(body: Uint8Array, start: number, end: number, local: number) => number[] | undefined} replace
 *   gives what stands for an instruction, or nothing to keep it. It is told the index of the first new local
 */

/** The new code, and where each piece of it has come from. */
class Writer extends Bytes {
  /** @type {number[]} */
  #starts = [];
  /** @type {number[]} */
  #origins = [];

  /** @param {Uint8Array} piece of the original */
  keep(piece) {
    this.#starts.push(this.size);
    this.#origins.push(piece.byteOffset);
    this.add(piece);
  }

  /**
   * @param {number} at within a piece that was kept, or at the start of the replacement that follows it
   * @returns {number} in the original's buffer
   */
  originOf(at) {
    const piece = this.#starts.findLastIndex((start) => start <= at);
    return this.#origins[piece] + at - this.#starts[piece];
  }
}

/**
 * @param {Writer} writer
 * @param {Uint8Array} body
 * @param {number} parameters
 * @param {Rewrite} rewrite
 * @returns {boolean} false if it has met an unknown instruction
 */
function rewriteBody(writer, body, parameters, { locals, atEntry = [], replace }) {
  const cursor = new Cursor(body, 0);
  const own = cursor.list(() => [cursor.number(), cursor.number()]);
  const firstNew = own.reduce((sum, [count]) => sum + count, parameters);
  writer.add(padded(own.length + locals.length));
  for (const [count, type] of [...own, ...locals.map((type) => [1, type])]) writer.add([...padded(count), type]);
  writer.add(atEntry);
  let copied = cursor.at;
  while (cursor.at < body.length) {
    const start = cursor.at;
    if (!skipInstruction(cursor)) return false;
    const replacement = replace(body, start, cursor.at, firstNew);
    if (!replacement) continue;
    writer.keep(body.subarray(copied, start));
    writer.add(replacement);
    copied = cursor.at;
  }
  writer.keep(body.subarray(copied));
  return true;
}

/**
 * @param {Uint8Array} binary
 * @param {Rewrite | ((index: number, body: Uint8Array) => Rewrite | undefined)} rewrite for all functions, or for each
 * @returns {{rewritten: Uint8Array<ArrayBuffer>, isWhole: boolean, originOf: (address: number) => number}} the
 *   program, in which a function with an unknown instruction is as it was; and for an instruction that was kept,
 *   or that starts its replacement, its address in the original's code
 */
export function rewrittenCode(binary, rewrite) {
  const bodies = sectionIn(binary, Section.code).list((cursor) => cursor.bytes());
  const functions = functionsOf(binary);
  const writer = new Writer();
  let isWhole = true;
  writer.add(padded(bodies.length));
  for (const [i, body] of bodies.entries()) {
    const [index, sizeAt] = [functions.length - bodies.length + i, writer.size];
    writer.add(padded(0));
    const start = writer.size;
    const own = typeof rewrite === "function" ? rewrite(index, body) : rewrite;
    const isRewritten = own && rewriteBody(writer, body, functions[index].parameters, own);
    if (!isRewritten) {
      [isWhole, writer.size] = [isWhole && !own, start];
      writer.keep(body);
    }
    writer.data.set(padded(writer.size - start), sizeAt);
  }
  const originOf = (/** @type {number} */ address) => writer.originOf(address) - binary.byteOffset - codeStart(binary);
  return { rewritten: withSection(binary, Section.code, writer.copy()), isWhole, originOf };
}
