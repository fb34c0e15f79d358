// WebKit can end a worker only while that runs JavaScript, so a program that hangs would keep a core
// busy until the tab is closed. There its loops and functions call out now and then.
import { join } from "../../bytes.js";
import { Cursor, functionsOf, listIn, padded, Section, sectionsOf, withSections } from "./binary.js";

/** The call is to proc_exit, with this status: a new import would renumber the functions. */
export const POLL = 0x504f4c4c;

// A loop counts in a local, which costs it least; so calls need a count of their own.
const [TURNS_APART, CALLS_APART] = [1 << 16, 1 << 12];

const [LOOP, IF, END, BR_TABLE, CALL, F32_CONST, F64_CONST, PREFIX] = [0x03, 0x04, 0x0b, 0x0e, 0x10, 0x43, 0x44, 0xfc];
const [LOCAL_GET, LOCAL_SET, GLOBAL_GET, GLOBAL_SET] = [0x20, 0x21, 0x23, 0x24];
const [I32, VOID, I32_CONST, I32_EQZ, I32_ADD, I32_AND] = [0x7f, 0x40, 0x41, 0x45, 0x6a, 0x71];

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
  if (code === F32_CONST || code === F64_CONST) {
    cursor.at += code === F32_CONST ? 4 : 8;
    return true;
  }
  let count = OPERANDS[code];
  if (code === BR_TABLE) count = cursor.number() + 1;
  if (code === PREFIX) count = PREFIXED_OPERANDS[cursor.number()] ?? -1;
  for (let i = 0; i < count; i++) cursor.number();
  return count >= 0;
}

/**
 * @param {number[]} get the counter
 * @param {number[]} set it
 * @param {number} apart a power of two
 * @param {number} exit the index of proc_exit
 */
function poll(get, set, apart, exit) {
  return Uint8Array.from([
    ...[...get, I32_CONST, 1, I32_ADD, ...set],
    ...[...get, I32_CONST, ...padded(apart - 1), I32_AND, I32_EQZ],
    ...[IF, VOID, I32_CONST, ...padded(POLL), CALL, ...padded(exit), END],
  ]);
}

/**
 * @param {Uint8Array} body
 * @param {number} parameters
 * @param {Uint8Array} atEntry
 * @param {number} exit
 * @returns {Uint8Array} the same, if it has an unknown instruction
 */
function bodyWithPolls(body, parameters, atEntry, exit) {
  const cursor = new Cursor(body, 0);
  const locals = cursor.list(() => [cursor.number(), cursor.number()]);
  const counter = padded(locals.reduce((sum, [count]) => sum + count, parameters));
  const inLoop = poll([LOCAL_GET, ...counter], [LOCAL_SET, ...counter], TURNS_APART, exit);
  const declared = [...locals, [1, I32]].flatMap(([count, type]) => [...padded(count), type]);
  /** @type {Uint8Array[]} */
  const parts = [Uint8Array.of(...padded(locals.length + 1), ...declared), atEntry];
  let copied = cursor.at;
  while (cursor.at < body.length) {
    const isLoop = body[cursor.at] === LOOP;
    if (!skipInstruction(cursor)) return body;
    if (!isLoop) continue;
    parts.push(body.subarray(copied, cursor.at), inLoop);
    copied = cursor.at;
  }
  return join([...parts, body.subarray(copied)]);
}

/**
 * @param {Uint8Array} binary
 * @returns {Uint8Array<ArrayBuffer>} in which the functions keep their indices, but not their offsets
 */
export function withPolls(binary) {
  const functions = functionsOf(binary);
  const [globals] = sectionsOf(binary).filter(({ id }) => id === Section.global);
  const exit = functions.findIndex(({ name }) => name === "proc_exit");
  const afterCount = new Cursor(binary, globals.start);
  const counter = afterCount.number();
  const atEntry = poll([GLOBAL_GET, ...padded(counter)], [GLOBAL_SET, ...padded(counter)], CALLS_APART, exit);
  const bodies = listIn(binary, Section.code, (cursor) => cursor.bytes());
  const defined = functions.slice(-bodies.length);
  return withSections(binary, {
    [Section.global]: [
      Uint8Array.from(padded(counter + 1)),
      binary.subarray(afterCount.at, globals.end),
      Uint8Array.of(I32, 1, I32_CONST, 0, END),
    ],
    [Section.code]: [
      Uint8Array.from(padded(bodies.length)),
      ...bodies
        .map((body, i) => bodyWithPolls(body, defined[i].parameters, atEntry, exit))
        .flatMap((body) => [Uint8Array.from(padded(body.length)), body]),
    ],
  });
}
