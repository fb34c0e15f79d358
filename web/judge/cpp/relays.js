// WebKit's stacks name functions, but no places in them. So there a program that has stopped is run
// again, with each call made through a function of its own, which then stands for that place.
import { Cursor, functionsOf, padded, Section, sectionsOf, withSections } from "./binary.js";
import { Op } from "./instructions.js";

/** @typedef {Map<number, number>} Calls the offset of each in the original, by the index of its relay */

/**
 * The linker leaves a call's index five bytes long. No other run of instructions looks like that.
 * @param {Uint8Array} binary
 * @param {number} at
 */
function isCall(binary, at) {
  return (
    binary[at] === Op.call &&
    binary[at + 1] >= 0x80 &&
    binary[at + 2] >= 0x80 &&
    binary[at + 3] >= 0x80 &&
    binary[at + 4] === 0x80 &&
    binary[at + 5] === 0
  );
}

/**
 * @param {Uint8Array} original
 * @returns {{binary: Uint8Array<ArrayBuffer>, calls: Calls}}
 */
export function withRelays(original) {
  const [binary, sections, functions] = [original.slice(), sectionsOf(original), functionsOf(original)];
  /** @type {Calls} */
  const calls = new Map();
  /** @type {Record<number, number[]>} */
  const added = { [Section.function]: [], [Section.code]: [] };
  const code = sections.find(({ id }) => id === Section.code) ?? { start: 0, end: 0 };
  for (let at = code.start; at < code.end; at++) {
    if (!isCall(original, at)) continue;
    const [callee, relay] = [new Cursor(original, at + 1).number(), functions.length + calls.size];
    if (callee >= functions.length) continue;
    const { type, parameters } = functions[callee];
    const body = [
      0,
      ...Array.from({ length: parameters }, (_, i) => [Op.localGet, ...padded(i)]).flat(),
      Op.call,
      ...padded(callee),
      Op.end,
    ];
    added[Section.function].push(...padded(type));
    added[Section.code].push(...padded(body.length), ...body);
    binary.set(padded(relay), at + 1);
    calls.set(relay, at);
  }
  const extended = sections
    .filter(({ id }) => added[id])
    .map(({ id, start, end }) => {
      const cursor = new Cursor(binary, start);
      const count = padded(cursor.number() + calls.size);
      return [id, [Uint8Array.from(count), binary.subarray(cursor.at, end), Uint8Array.from(added[id])]];
    });
  return { binary: withSections(binary, Object.fromEntries(extended)), calls };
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
