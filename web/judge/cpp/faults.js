// The functions that a checked program calls when a check fails. A fault throws a Stop.
import { FaultKind, Limit, Verdict } from "../names.js";
import { SHADOW, SPARE_MARK } from "./layout.js";
import { positionOf } from "./syntax.js";

/** @import { Ending, Fault, Place } from "../messages.js" */
/** @typedef {{memory: WebAssembly.Memory, global_before(address: number): number}} Exports */

export class Stop extends Error {
  /**
   * @param {Ending} ending
   * @param {{place?: Place, isGuess?: boolean}} [clues]
   */
  constructor(ending, clues = {}) {
    super("a check failed");
    this.ending = ending;
    this.clues = clues;
  }
}

/** @param {Fault} fault */
const faulty = (fault) => ({ verdict: Verdict.fault, fault });

// With the 64 bits that these types have at most judges, there may be no fault.
const WORD_SIZE = { verdict: Verdict.runtimeLimit, limit: Limit.wordSize };
const WORD_TYPE = /^(unsigned )?long$/;

const OPERATORS = { add: "+", sub: "-", mul: "*", negate: "-", divrem: "/" };

// Below this address lie no variables: it is the far end of the stack.
const NEAR_NULL = 1 << 16;

/** Reads the program's memory, in the layouts that Clang's sanitizers have. */
class Reader {
  /** @param {Exports} exports */
  constructor(exports) {
    this.exports = exports;
    this.bytes = new Uint8Array(exports.memory.buffer);
    this.view = new DataView(exports.memory.buffer);
  }

  /** @param {number} address */
  word(address) {
    return this.view.getUint32(address, true);
  }

  /** @param {number} address */
  string(address) {
    return new TextDecoder().decode(this.bytes.slice(address, this.bytes.indexOf(0, address)));
  }

  /**
   * @param {number} check the address of its description, which starts with a file, a line and a column
   * @returns {Place | undefined} nothing for a check in the library
   */
  place(check) {
    if (this.string(this.word(check)) !== "solution.cpp") return undefined;
    return { line: this.word(check + 4), column: this.word(check + 8) };
  }

  /**
   * @param {number} check
   * @param {number} index among the types that follow its place
   */
  type(check, index) {
    const type = this.word(check + 12 + 4 * index);
    const info = this.view.getUint16(type + 2, true);
    // "'ll' (aka 'long long')"
    const name = /'([^']*)'\)?$/.exec(this.string(type + 4))?.[1] ?? "";
    return { name, bits: 2 ** (info >> 1), isSigned: info % 2 === 1 };
  }

  /**
   * @param {ReturnType<Reader["type"]>} type
   * @param {number} handle the number itself if it fits a pointer, or else its address
   */
  integer({ bits, isSigned }, handle) {
    let value = BigInt(handle);
    if (bits > 32) value = this.view.getBigUint64(handle, true);
    if (bits > 64) value += this.view.getBigUint64(handle + 8, true) << 64n;
    return isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  }

  /**
   * @param {number} address a forbidden one
   * @returns {{name?: string, size?: number}} the array that ends exactly there, if one does
   */
  arrayEndingAt(address) {
    const global = this.exports.global_before(address);
    if (global) {
      const [start, size] = [this.word(global), this.word(global + 4)];
      return address === start + size ? { name: this.string(this.word(global + 12)).replace(/.*::/, ""), size } : {};
    }
    let group = Math.floor(address / 8);
    const mark = this.view.getInt8(SHADOW + group);
    if (mark === SPARE_MARK || Math.max(mark, 0) !== address % 8) return {};
    while (group > 0 && this.bytes[SHADOW + group - 1] === 0) group--;
    return { size: address - 8 * group };
  }
}

/**
 * @param {Reader} reader
 * @param {string} operation
 * @param {number} check
 * @param {number[]} operands
 * @returns {Ending}
 */
function arithmetic(reader, operation, check, operands) {
  const type = reader.type(check, 0);
  const values = operands.map((operand) => String(reader.integer(type, operand)));
  if (operation === "divrem" && values[1] === "0") return faulty({ kind: FaultKind.divisionByZero });
  if (WORD_TYPE.test(type.name)) return WORD_SIZE;
  return faulty({ kind: FaultKind.overflow, type: type.name, operator: Reflect.get(OPERATORS, operation), values });
}

/**
 * @param {Reader} reader
 * @param {string} name of the check
 * @param {number} check
 * @param {number[]} operands
 * @returns {Ending}
 */
function undefinedBehaviour(reader, name, check, operands) {
  if (name.endsWith("_overflow")) return arithmetic(reader, name.split("_")[0], check, operands);
  if (name === "missing_return") return faulty({ kind: FaultKind.noReturn });
  if (name === "type_mismatch_v1") return faulty({ kind: FaultKind.null });
  const [type, otherType] = [reader.type(check, 0), reader.type(check, 1)];
  if (name === "shift_out_of_bounds") {
    const bits = reader.integer(otherType, operands[1]);
    if (WORD_TYPE.test(type.name) && bits >= 0 && bits < 64) return WORD_SIZE;
    return faulty({ kind: FaultKind.shift, type: type.name, values: [String(bits)] });
  }
  const index = reader.integer({ ...otherType, isSigned: otherType.isSigned || otherType.bits >= 32 }, operands[0]);
  const size = /^[^[]*\[(\d+)\]/.exec(type.name)?.slice(1) ?? []; // not known for `int a[n]`
  return faulty({ kind: FaultKind.index, values: [String(index), ...size] });
}

/**
 * @param {Reader} reader
 * @param {number} address
 * @param {number} width of the access, or 0
 * @returns {Fault}
 */
function badAddress(reader, address, width) {
  if (address < NEAR_NULL) return { kind: FaultKind.null };
  const { name, size } = reader.arrayEndingAt(address);
  const length = size && width && size % width === 0 ? String(size / width) : undefined;
  return { kind: FaultKind.index, name, values: length ? [length, length] : undefined };
}

/**
 * @param {string} message the library's
 * @param {string[]} values the last index that was too large, and the size
 * @returns {Fault}
 */
export function containerFault(message, values) {
  if (/index out of bounds|out-of-bounds/.test(message)) return { kind: FaultKind.index, values };
  if (/iterator/.test(message)) return { kind: FaultKind.badIterator };
  if (!/empty|zero-sized|disengaged/.test(message)) return { kind: FaultKind.badAccess };
  const method = /\b(front|back|pop_front|pop_back)\b/.exec(message)?.[1];
  return { kind: FaultKind.empty, name: method };
}

/**
 * Clang holds `a[0] + n * m` to the bounds of a row too. That idiom works everywhere, and the shadow
 * catches an access through such a pointer.
 * @param {string} code
 * @param {Place | undefined} place
 */
function isPointerArithmetic(code, place) {
  const line = place && code.split("\n")[place.line - 1];
  return Boolean(line && /[+-]/.test(line[positionOf(line, place.column)]));
}

/**
 * @param {() => Exports} exportsOf the instance, once there is one
 * @param {string} code
 * @returns {WebAssembly.ModuleImports} whatever is asked for
 */
export function faultImports(exportsOf, code) {
  /** @type {string[]} */
  let lastIndex = [];
  /** @type {(name: string, args: number[]) => void} */
  const handle = (name, [first, ...rest]) => {
    if (name === "__upsolve_note_index") {
      lastIndex = [String(first), String(rest[0])];
      return;
    }
    const reader = new Reader(exportsOf());
    if (name === "__upsolve_report_container") throw new Stop(faulty(containerFault(reader.string(first), lastIndex)));
    const check = /^__ubsan_handle_(\w+?)(_abort)?$/.exec(name)?.[1];
    if (check === "out_of_bounds" && isPointerArithmetic(code, reader.place(first))) return;
    if (check) throw new Stop(undefinedBehaviour(reader, check, first, rest), { place: reader.place(first) });
    const access = /^__asan_report_\D+(\d*)/.exec(name);
    if (access) throw new Stop(faulty(badAddress(reader, first >>> 0, Number(access[1]))), { isGuess: true });
    throw new Error(`${name} is not defined`);
  };
  /** @type {(_: object, name: string) => (...args: number[]) => void} */
  const get =
    (_, name) =>
    (...args) =>
      handle(name, args);
  return new Proxy({}, { get });
}
