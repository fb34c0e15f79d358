// Makes a program's loops and functions call out now and then. A run in a batch can so be cut short. And WebKit can
// end a worker only while that runs JavaScript, so there a program that hangs would keep a core busy for good.
import { functionsOf, padded, Section, sectionIn, withItems } from "./binary.js";
import { Op, rewrittenCode, Type } from "./instructions.js";

/** The call is to proc_exit, with this status: a new import would renumber the functions. */
export const POLL = 0x504f4c4c;

// A loop counts in a local, which costs it least; so calls need a count of their own.
const [TURNS_APART, CALLS_APART] = [1 << 16, 1 << 12];

/**
 * @param {number[]} get the counter
 * @param {number[]} set it
 * @param {number} apart a power of two
 * @param {number} exit the index of proc_exit
 */
function poll(get, set, apart, exit) {
  return [
    ...[...get, Op.i32Const, 1, Op.i32Add, ...set],
    ...[...get, Op.i32Const, ...padded(apart - 1), Op.i32And, Op.i32Eqz],
    ...[Op.if, Type.void, Op.i32Const, ...padded(POLL), Op.call, ...padded(exit), Op.end],
  ];
}

/**
 * @param {Uint8Array} binary
 * @returns {Uint8Array<ArrayBuffer>} in which the functions keep their indices, but not their offsets
 */
export function withPolls(binary) {
  const exit = functionsOf(binary).findIndex(({ name }) => name === "proc_exit");
  const counter = sectionIn(binary, Section.global).number(); // the index of a new global
  const { rewritten } = rewrittenCode(binary, {
    locals: [Type.i32],
    atEntry: poll([Op.globalGet, ...padded(counter)], [Op.globalSet, ...padded(counter)], CALLS_APART, exit),
    replace(body, start, end, local) {
      if (body[start] !== Op.loop) return undefined;
      const inLoop = poll([Op.localGet, ...padded(local)], [Op.localSet, ...padded(local)], TURNS_APART, exit);
      return [...body.subarray(start, end), ...inLoop];
    },
  });
  return withItems(rewritten, Section.global, [[Type.i32, 1, Op.i32Const, 0, Op.end]]);
}
