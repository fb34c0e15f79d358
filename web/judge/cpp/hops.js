// A browser's stack holds some thousands of calls. So each function is made to count the room that it takes there,
// and to hop when none is left: it hands its own call to JavaScript, which makes it on a new stack (stacks.js).
import { encode, join } from "../../bytes.js";
import { Cursor, codeStart, functionsOf, padded, Section, sectionIn, withItems } from "./binary.js";
import { isCall, Op, outlineOf, rewrittenCode, Type } from "./instructions.js";

/**
 * @typedef {object} HopExports a function that may hop is exported too, under its index
 * @property {WebAssembly.Global} hop_room the bytes that are left on the present stack, by estimate
 * @property {WebAssembly.Global} hop_native the least that the calls under way would take at a judge,
 *   once all of their frames in the memory are added
 * @property {WebAssembly.Global} hop_callee the index of the function that hops
 * @property {WebAssembly.Global} hop_unwinding while it is set, each function returns as soon as its callee has.
 *   That empties a stack several times as fast as an exception does
 * @property {WebAssembly.Table} hop_table it calls the entry for its type. A new import would renumber the functions
 */

const Kind = Object.freeze({ function: 0, table: 1, global: 3 });
const GLOBALS = ["hop_room", "hop_native", "hop_callee", "hop_unwinding"];

// An engine doesn't tell the size of a frame, so this is a guess. The room has a wide margin.
const [FRAME_BYTES, VARIABLE_BYTES] = [48, 8];

const NATIVE_FRAME_BYTES = 16;

/**
 * GCC folds several calls of a small function into one frame, where each may keep as little as one int.
 * @param {number} variables
 */
const leastNativeBytes = (variables) => Math.min(Math.max(2 * variables, 4), NATIVE_FRAME_BYTES);

/**
 * Each operation on a long double or an __int128 is a call of this type, whose result has its own place in the
 * caller's frame. A judge has those in registers, so such a frame says nothing of its stack.
 * @param {{taken: Uint8Array, results: Uint8Array}} callee
 */
const isWideArithmetic = ({ taken, results }) =>
  results.length === 0 && taken.join() === [Type.i32, Type.i64, Type.i64, Type.i64, Type.i64].join();

/** @type {Record<number, number[]>} by type */
const ZEROS = {
  [Type.void]: [],
  [Type.i32]: [Op.i32Const, 0],
  [Type.i64]: [Op.i64Const, 0],
  [Type.f32]: [Op.f32Const, ...Array(4).fill(0)],
  [Type.f64]: [Op.f64Const, ...Array(8).fill(0)],
};

/** @param {string} text */
const named = (text) => [text.length, ...encode(text)];

/**
 * @param {number[]} global
 * @param {number} op
 * @param {number} amount
 */
const change = (global, op, amount) => [
  ...[Op.globalGet, ...global, Op.i32Const, ...padded(amount)],
  ...[op, Op.globalSet, ...global],
];

/**
 * @param {Uint8Array} body
 * @param {number} at after a call
 * @param {boolean} hasResult of the function that makes the call
 * @returns {boolean} whether all that is left to do is to return the call's result
 */
function isTailCall(body, at, hasResult) {
  let [holder, isOnStack] = [-1, true];
  for (const cursor = new Cursor(body, at); cursor.at < body.length && body[cursor.at] !== Op.return; ) {
    const op = body[cursor.at++];
    if (op === Op.localSet) [holder, isOnStack] = [cursor.number(), false];
    else if (op === Op.localGet) isOnStack = cursor.number() === holder;
    else if (op !== Op.end && op !== Op.drop) return false;
  }
  return isOnStack || !hasResult;
}

/**
 * @param {Uint8Array} original
 * @param {boolean} isChecked such a build has a frame for each call. A judge's makes a jump of a function's last
 * @returns {{binary: Uint8Array<ArrayBuffer>, originOf: (offset: number) => number} | undefined} the functions keep
 *   their indices. Nothing if one has an unknown instruction, and so couldn't be unwound
 */
export function withHops(original, isChecked) {
  const functions = functionsOf(original);
  const [firstGlobal, table, types] = [Section.global, Section.table, Section.type].map((id) =>
    sectionIn(original, id).number(),
  );
  const [room, native, callee, unwinding] = GLOBALS.map((_, i) => padded(firstGlobal + i));
  // JavaScript calls these by itself, and then can't wait for a hop.
  const exported = sectionIn(original, Section.export).list((cursor) => {
    const [_name, kind, index] = [cursor.bytes(), cursor.number(), cursor.number()];
    return kind === Kind.function ? index : -1;
  });
  const exports = GLOBALS.map((name, i) => [...named(name), Kind.global, ...padded(firstGlobal + i)]);
  exports.push([...named("hop_table"), Kind.table, ...padded(table)]);

  const { rewritten, isWhole, originOf } = rewrittenCode(original, (index, code) => {
    const [{ type, parameters, results }, { locals, isLeaf, callees, frame }] = [functions[index], outlineOf(code)];
    if (isLeaf) return undefined;
    exports.push([...named(String(index)), Kind.function, ...padded(index)]);
    const hop = [
      ...[Op.globalGet, ...room, Op.i32Const, 0, Op.i32LtS, Op.if, Type.void],
      ...[Op.i32Const, ...padded(index), Op.globalSet, ...callee],
      ...Array.from({ length: parameters }, (_, i) => [Op.localGet, ...padded(i)]).flat(),
      ...[Op.i32Const, ...padded(type), Op.callIndirect, ...padded(type), ...padded(table), Op.return, Op.end],
    ];
    const bytes = FRAME_BYTES + VARIABLE_BYTES * (parameters + locals);
    const least = isChecked ? NATIVE_FRAME_BYTES : leastNativeBytes(parameters + locals);
    const [deeper, shallower] = [change(native, Op.i32Add, least), change(native, Op.i32Sub, least)];
    const enter = [...change(room, Op.i32Sub, bytes), ...deeper];
    const leave = [...change(room, Op.i32Add, bytes), ...shallower];
    if (!isChecked && callees.some((i) => isWideArithmetic(functions[i]))) {
      enter.push(...change(native, Op.i32Sub, frame));
      leave.push(...change(native, Op.i32Add, frame));
    }
    // Clang gives a function one result at most.
    const [result = Type.void] = results;
    const ifUnwinding = [Op.globalGet, ...unwinding, Op.if, Type.void, ...ZEROS[result], Op.return, Op.end];
    return {
      locals: [],
      // A branch out of the function now leaves this block.
      atEntry: [...(exported.includes(index) ? [] : hop), ...enter, Op.block, result],
      replace(body, start, end) {
        if (end === body.length) return [Op.end, ...leave, Op.end];
        if (body[start] === Op.return) return [...leave, Op.return];
        if (!isCall(body[start])) return undefined;
        const call = [...body.subarray(start, end), ...ifUnwinding];
        return !isChecked && isTailCall(body, end, result !== Type.void) ? [...shallower, ...call, ...deeper] : call;
      },
    };
  });
  if (!isWhole) return undefined;

  const counters = GLOBALS.map(() => [Type.i32, 1, Op.i32Const, 0, Op.end]);
  const withTable = withItems(rewritten, Section.table, [[Type.funcref, 0, ...padded(types)]]);
  const binary = withItems(withItems(withTable, Section.global, counters), Section.export, exports);
  return { binary, originOf: (offset) => codeStart(original) + originOf(offset - codeStart(binary)) };
}

/**
 * A table takes only WebAssembly's own functions.
 * @param {Uint8Array} binary
 * @returns {Uint8Array<ArrayBuffer>} a module that imports hop.hop with each of the program's types,
 *   and exports it under the type's index
 */
export function adapterFor(binary) {
  const cursor = sectionIn(binary, Section.type);
  const content = cursor.binary.subarray(cursor.at);
  const types = Array.from({ length: cursor.number() }, (_, type) => type);
  /** @type {(item: (type: number) => number[]) => Uint8Array} */
  const listOf = (item) => Uint8Array.from([...padded(types.length), ...types.flatMap(item)]);
  /** @type {(id: number, content: Uint8Array) => Uint8Array} */
  const section = (id, content) => join([Uint8Array.of(id, ...padded(content.length)), content]);
  const imports = listOf((type) => [...named("hop"), ...named("hop"), Kind.function, ...padded(type)]);
  const exports = listOf((type) => [...named(String(type)), Kind.function, ...padded(type)]);
  return join([
    binary.subarray(0, 8),
    section(Section.type, content),
    section(Section.import, imports),
    section(Section.export, exports),
  ]);
}
