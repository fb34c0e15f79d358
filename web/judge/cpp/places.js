// Finds the user's line at which a checked program stopped.
import { LIBRARY } from "./includes.js";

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
  const inner = new RegExp(String.raw`^${LIBRARY}/(.*:[1-9]\d*):\d+$`, "m").exec(calls.slice(0, match.index));
  const place = { line: Number(match[1]), column: Number(match[2]) };
  return { place, isDirect: match.index === 0, ...(inner && { within: inner[1], isInHeader: inner.index === 0 }) };
}

/**
 * @param {RunReply} reply
 * @param {string} code as it was compiled
 * @param {LocateReply} located
 * @returns {RunReply} with its line, and with that line's text in its evidence
 */
export function blamed(reply, code, { place, ...how }) {
  const text = place && code.split("\n")[place.line - 1];
  const evidence = { ...reply.evidence, text, column: place?.column, ...how };
  return { ...reply, line: place?.line, evidence };
}
