// Finds the user's line, and the array on it, at which a checked program stopped.
import { FaultKind } from "../names.js";
import { positionOf, subscriptsIn } from "./syntax.js";

/** @import { LocateReply, RunReply } from "../messages.js" */

/**
 * @param {string} stack an error's
 * @returns {number[]} none in WebKit: see relays.js
 */
export function offsetsIn(stack) {
  return [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(([, offset]) => Number(offset));
}

/**
 * @param {number[]} offsets of an overflown stack
 * @returns {number[]} those that repeat, which are the recursion's own; or else all
 */
export function recurring(offsets) {
  const repeated = offsets.filter((offset, i) => offsets.indexOf(offset) < i);
  return [...new Set(repeated.length > 0 ? repeated : offsets)];
}

/**
 * @param {string} calls the symbolizer's
 * @returns {LocateReply}
 */
export function firstOwnPlace(calls) {
  const match = /^\/?solution\.cpp:([1-9]\d*):(\d+)$/m.exec(calls);
  if (!match) return {};
  return { place: { line: Number(match[1]), column: Number(match[2]) }, isDirect: match.index === 0 };
}

/**
 * The compiler points at the start of a subscript, or at the operator beside it.
 * @param {string} line
 * @param {number} column
 */
function subscriptAt(line, column) {
  const [all, at] = [subscriptsIn(line), positionOf(line, column)];
  return (
    all.find(({ start, name }) => start <= at && at < start + name.length) ??
    all.find(({ end }) => end <= at && line.slice(end, at).trim() === "") ??
    all.find(({ start }) => start > at && /^(\+\+|--)\s*$/.test(line.slice(at, start)))
  );
}

/**
 * @param {RunReply} reply
 * @param {string} code
 * @param {LocateReply} located
 * @returns {RunReply} with its line, and the name of the array
 */
export function blamed(reply, code, { place, isDirect }) {
  const { fault, trace } = reply;
  // An assert aborts in the library. A trap in the code itself is what the optimiser has left of it.
  if (fault?.kind === FaultKind.abort && isDirect) return reply;
  // The library follows a null pointer when it is given end(), as in s.erase(s.find(absent)).
  if (fault?.kind === FaultKind.null && place && !trace?.place && !isDirect) {
    return { ...reply, line: place.line, fault: { kind: FaultKind.badIterator } };
  }
  if (fault?.kind !== FaultKind.index) return { ...reply, line: place?.line };
  const subscript = place && subscriptAt(code.split("\n")[place.line - 1] ?? "", place.column);
  const isPlain = isDirect && subscript?.depth === 1;
  const [name, values] = trace?.isGuess
    ? [fault.name ?? (isDirect ? subscript?.name : undefined), isPlain ? fault.values : undefined]
    : [subscript?.name, fault.values];
  return { ...reply, line: place?.line, fault: { ...fault, name, values } };
}
