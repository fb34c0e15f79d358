// Each engine words WebAssembly's traps in its own way.
import { FaultKind } from "../names.js";

/** @type {[import("../names.js").FaultKindName, RegExp][]} */
const TRAPS = [
  [FaultKind.divisionByZero, /by zero/i],
  [FaultKind.overflow, /unrepresentable|integer overflow|conversion to integer|trunc/i],
  [FaultKind.abort, /unreachable/i],
];

/**
 * @param {string} message a WebAssembly.RuntimeError's
 * @returns {import("../names.js").FaultKindName} the rest are bad addresses, of data or of functions
 */
export function trapKind(message) {
  return TRAPS.find(([, words]) => words.test(message))?.[0] ?? FaultKind.badAccess;
}

/** @param {string} message a WebAssembly.RuntimeError's */
export function isBeyondMemoryInWebKit(message) {
  return /out of bounds memory/i.test(message);
}
