// WebKit's stacks name functions, but no places in them. So there a program that has stopped is run
// again, with each call made through a function of its own, which then stands for that place.
import { Cursor, functionsOf, padded, Section, withItems } from "./binary.js";
import { Op, rewrittenCode } from "./instructions.js";

/** @typedef {Map<number, number>} Calls the offset of each in the original, by the index of its relay */

/**
 * @param {Uint8Array} original
 * @returns {{binary: Uint8Array<ArrayBuffer>, calls: Calls}}
 */
export function withRelays(original) {
  const functions = functionsOf(original);
  /** @type {Calls} */
  const calls = new Map();
  /** @type {number[][][]} */
  const [types, bodies] = [[], []];
  const { rewritten } = rewrittenCode(original, {
    locals: [],
    replace(body, start) {
      if (body[start] !== Op.call) return undefined;
      const [callee, relay] = [new Cursor(body, start + 1).number(), functions.length + calls.size];
      const { type, parameters } = functions[callee];
      const args = Array.from({ length: parameters }, (_, i) => [Op.localGet, ...padded(i)]).flat();
      const relaying = [0, ...args, Op.call, ...padded(callee), Op.end];
      types.push(padded(type));
      bodies.push([...padded(relaying.length), ...relaying]);
      calls.set(relay, body.byteOffset - original.byteOffset + start);
      return [Op.call, ...padded(relay)];
    },
  });
  return { binary: withItems(withItems(rewritten, Section.function, types), Section.code, bodies), calls };
}

/**
 * @param {string} stack of a program with relays
 * @param {Calls} calls
 * @returns {number[]} the offset at which each function stands, innermost first;
 *   0 for a trap, or a call through a pointer
 */
export function relayedOffsetsIn(stack, calls) {
  const frames = [...stack.matchAll(/wasm-function\[(\d+)\]/g)].map(([, index]) => Number(index));
  return frames.flatMap((index, i) => (calls.has(index) ? [] : [calls.get(frames[i - 1]) ?? 0]));
}
