// Lets one instance serve many small tests, since a new memory costs far more than such a test does. Each store
// is made to mark its block of memory in a table, and after a run the marked blocks are put back as they were.
import { MAX_MEMORY } from "../memory.js";
import { Cursor, padded, Section, sectionIn } from "./binary.js";
import { Op, rewrittenCode, Type } from "./instructions.js";

// A block is as large as a page of a judge's memory, so the marks also tell how much of that a run would touch.
const BLOCK_BITS = 12;
const BLOCK = 1 << BLOCK_BITS;

/** The table has a byte for each block. It lies far down the stack, where hardly any program gets. */
export const TABLE = 32 << 20;
const TABLE_SIZE = MAX_MEMORY / BLOCK + 4;

// A store that starts in a block may end this far beyond it.
const WIDEST_STORE = 8;

// Each function gains a local for a store's address, one for a length, and one for a value of each type.
const LOCALS = [Type.i32, Type.i32, Type.i32, Type.i64, Type.f32, Type.f64];
const [ADDRESS, LENGTH, I32, I64, F32, F64] = LOCALS.keys();

// The local for what each kind of store stores, from i32.store on.
const FIRST_STORE = 0x36;
const STORED = [I32, I64, F32, F64, I32, I32, I64, I64, I64];

const [MEMORY_INIT, DATA_DROP, MEMORY_COPY, MEMORY_FILL] = [8, 9, 10, 11];
const STACK_POINTER = 0;
const TO_BLOCKS = [Op.i32Const, BLOCK_BITS, Op.i32ShrU];

/**
 * The mark comes after the store, so a store into the table itself can't go unnoticed.
 * @param {Uint8Array} store
 * @param {number} local
 */
function markedStore(store, local) {
  const [address, value] = [padded(local + ADDRESS), padded(local + STORED[store[0] - FIRST_STORE])];
  const operands = new Cursor(store, 1);
  const [_alignment, offset] = [operands.number(), operands.number()];
  return [
    ...[Op.localSet, ...value, Op.localTee, ...address, Op.localGet, ...value, ...store],
    ...[Op.localGet, ...address, Op.i32Const, ...padded(offset % MAX_MEMORY), Op.i32Add, ...TO_BLOCKS],
    ...[Op.i32Const, 1, Op.i32Store8, 0, ...padded(TABLE)],
  ];
}

/**
 * @param {Uint8Array} copyOrFill
 * @param {number} local
 */
function markedRange(copyOrFill, local) {
  const [address, value, length] = [ADDRESS, I32, LENGTH].map((index) => padded(local + index));
  return [
    ...[Op.localSet, ...length, Op.localSet, ...value, Op.localTee, ...address],
    ...[Op.localGet, ...value, Op.localGet, ...length, ...copyOrFill],
    ...[Op.localGet, ...address, ...TO_BLOCKS, Op.i32Const, ...padded(TABLE), Op.i32Add, Op.i32Const, 1],
    // Each of its ends may lie within a block.
    ...[Op.localGet, ...length, ...TO_BLOCKS, Op.i32Const, 2, Op.i32Add, Op.prefix, MEMORY_FILL, 0],
  ];
}

/**
 * @param {Uint8Array} binary
 * @returns {Uint8Array<ArrayBuffer> | undefined} nothing if it might change more than its memory and stack pointer
 */
export function withMarks(binary) {
  let hasOtherState = false;
  const { rewritten, isWhole } = rewrittenCode(binary, {
    locals: LOCALS,
    replace(body, start, end, local) {
      const [op, next] = [body[start], body[start + 1]];
      if (op >= FIRST_STORE && op < FIRST_STORE + STORED.length) return markedStore(body.subarray(start, end), local);
      const isRange = op === Op.prefix && (next === MEMORY_COPY || next === MEMORY_FILL);
      if (isRange) return markedRange(body.subarray(start, end), local);
      hasOtherState ||=
        op === Op.tableSet ||
        (op === Op.prefix && (next === MEMORY_INIT || next === DATA_DROP)) ||
        (op === Op.globalSet && new Cursor(body, start + 1).number() !== STACK_POINTER);
    },
  });
  return isWhole && !hasOtherState ? rewritten : undefined;
}

/**
 * @param {Uint8Array} binary
 * @returns {{start: number, bytes: Uint8Array}[]} what its memory starts with, besides zeros
 */
export function dataOf(binary) {
  return sectionIn(binary, Section.data).list((cursor) => {
    const [_flags, _const, start, _end] = [cursor.number(), cursor.number(), cursor.number(), cursor.number()];
    return { start, bytes: cursor.bytes() };
  });
}

/**
 * @param {WebAssembly.Memory} memory of a program with marks
 * @param {number} from
 * @param {number} to
 * @returns {number} the size of the blocks between these addresses that it has written to
 */
export function touchedBytes(memory, from, to) {
  const marks = new Uint8Array(memory.buffer, TABLE, TABLE_SIZE).subarray(from / BLOCK, to / BLOCK);
  return marks.reduce((count, mark) => count + (mark && 1), 0) * BLOCK;
}

/** The marks in one instance's memory. */
export class Marks {
  #memory;
  #data;
  #bytes;
  #table;
  #words;

  /**
   * @param {WebAssembly.Memory} memory of a program with marks that hasn't run
   * @param {ReturnType<typeof dataOf>} data
   */
  constructor(memory, data) {
    this.#memory = memory;
    this.#data = data;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#table = new Uint8Array(memory.buffer, TABLE, TABLE_SIZE);
    this.#words = new Int32Array(memory.buffer, TABLE, this.#bytes.length / BLOCK / 4 + 1);
  }

  /**
   * For what JavaScript has written.
   * @param {number} address
   * @param {number} length
   */
  mark(address, length) {
    if (this.#hasGrown()) return;
    this.#table.fill(1, address >>> BLOCK_BITS, ((address >>> 0) + length) / BLOCK + 1);
  }

  /** @returns {boolean} whether the program wrote near the table, so that the marks may have spoilt its data */
  hasClashed() {
    const table = new Uint8Array(this.#memory.buffer, TABLE, TABLE_SIZE); // the memory may have grown
    return table.subarray(TABLE / BLOCK - 1, (TABLE + TABLE_SIZE) / BLOCK + 1).some(Boolean);
  }

  /** @returns {boolean} false if the memory can't be made as it was, and must not be used again */
  restore() {
    if (this.#hasGrown() || this.hasClashed()) return false;
    // Nearly all of the table is empty, so it is read four marks at a time.
    const words = this.#words;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === 0) continue;
      for (let block = 4 * word; block < 4 * word + 4; block++) if (this.#table[block]) this.#restoreBlock(block);
      words[word] = 0;
    }
    return true;
  }

  // A memory can't shrink, and in a larger one a stray pointer wouldn't trap.
  #hasGrown() {
    return this.#memory.buffer !== this.#bytes.buffer;
  }

  /** @param {number} block */
  #restoreBlock(block) {
    const [from, to] = [block * BLOCK, (block + 1) * BLOCK + WIDEST_STORE];
    this.#bytes.fill(0, from, to);
    for (const { start, bytes } of this.#data) {
      if (start >= to || start + bytes.length <= from) continue;
      this.#bytes.set(bytes.subarray(Math.max(from - start, 0), to - start), Math.max(from, start));
    }
  }
}
