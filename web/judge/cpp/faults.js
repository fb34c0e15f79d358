// The functions that a checked program calls when a check fails. They throw a Stop with what the check saw, which
// internal/language/diagnose turns into a fault.
import { FaultKind, Limit, Verdict } from "../names.js";
import { SHADOW, SPARE_MARK } from "./layout.js";

/** @import { Ending, Evidence, Place } from "../messages.js" */
/** @typedef {{memory: WebAssembly.Memory, global_before(address: number): number}} Exports */

export class Stop extends Error {
  /**
   * @param {Evidence} evidence
   * @param {Place} [place] if the check is in the user's own code
   */
  constructor(evidence, place) {
    super("a check failed");
    this.evidence = evidence;
    this.place = place;
  }
}

/** An exception of C++, which ends a run in either build: see exceptions.h. */
export class Thrown extends Error {
  /**
   * @param {string} type
   * @param {boolean} mayBeCaught
   */
  constructor(type, mayBeCaught) {
    super("an exception was thrown");
    /** @type {Ending} */
    this.ending = mayBeCaught
      ? { verdict: Verdict.runtimeLimit, limit: Limit.exceptions }
      : { verdict: Verdict.crash, fault: { kind: FaultKind.abort }, detail: type };
  }
}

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

/** @type {Record<string, (left: bigint, right: bigint) => string>} */
const OVERFLOWS = {
  add_overflow: (left, right) => `signed integer overflow: ${left} + ${right}`,
  sub_overflow: (left, right) => `signed integer overflow: ${left} - ${right}`,
  mul_overflow: (left, right) => `signed integer overflow: ${left} * ${right}`,
  negate_overflow: (value) => `negation of ${value}`,
  divrem_overflow: (left, right) => `division of ${left} by ${right}`,
};

/**
 * @param {Reader} reader
 * @param {string} name of the check
 * @param {number} check
 * @param {number[]} operands
 * @returns {string} in the words of UndefinedBehaviorSanitizer, so that one reader serves both runtimes
 */
function undefinedBehaviour(reader, name, check, operands) {
  if (name === "missing_return") return "reached the end of a function without returning a value";
  if (name === "type_mismatch_v1") return "use of a null pointer";
  const type = reader.type(check, 0);
  if (OVERFLOWS[name]) {
    const [left, right] = operands.map((operand) => reader.integer(type, operand));
    if (name === "divrem_overflow" && right === 0n) return "division by zero";
    return `${OVERFLOWS[name](left, right)} cannot be represented in type '${type.name}'`;
  }
  const otherType = reader.type(check, 1);
  if (name === "shift_out_of_bounds") {
    return `shift exponent ${reader.integer(otherType, operands[1])} is out of range for type '${type.name}'`;
  }
  const index = reader.integer({ ...otherType, isSigned: otherType.isSigned || otherType.bits >= 32 }, operands[0]);
  return `index ${index} out of bounds for type '${type.name}'`;
}

/**
 * @param {Reader} reader
 * @param {number} address
 * @param {number} width of the access, or 0
 * @returns {Evidence}
 */
function badAddress(reader, address, width) {
  const { name, size } = reader.arrayEndingAt(address);
  const length = size && width && size % width === 0 ? String(size / width) : undefined;
  return { check: "address", address, array: name, values: length ? [length, length] : undefined };
}

/**
 * Clang holds `a[0] + n * m` to the bounds of a row too. That idiom works everywhere, and the shadow
 * catches an access through such a pointer.
 * @param {string} code
 * @param {Place | undefined} place
 */
function isPointerArithmetic(code, place) {
  if (!place) return false;
  const line = new TextEncoder().encode(code.split("\n")[place.line - 1] ?? "");
  return /[+-]/.test(String.fromCharCode(line[place.column - 1]));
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
    if (name === "__upsolve_report_exception") throw new Thrown(reader.string(first), rest[0] !== 0);
    if (name === "__upsolve_report_container") {
      throw new Stop({ check: "container", report: reader.string(first), values: lastIndex });
    }
    const check = /^__ubsan_handle_(\w+?)(_abort)?$/.exec(name)?.[1];
    if (check === "out_of_bounds" && isPointerArithmetic(code, reader.place(first))) return;
    if (check) {
      const report = undefinedBehaviour(reader, check, first, rest);
      throw new Stop({ check: "undefined", report }, reader.place(first));
    }
    const access = /^__asan_report_\D+(\d*)/.exec(name);
    if (access) throw new Stop(badAddress(reader, first >>> 0, Number(access[1])));
    throw new Error(`${name} is not defined`);
  };
  /** @type {(_: object, name: string) => (...args: number[]) => void} */
  const get =
    (_, name) =>
    (...args) =>
      handle(name, args);
  return new Proxy({}, { get });
}
