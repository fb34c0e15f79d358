// Gives a program its heap in few steps. WebKit can grow only eight memories of a process in place, and three on
// an iPhone. Any other it copies at each step, with all of the stack, which would cost a right program its time.
import { MAX_MEMORY, PAGE } from "../memory.js";
import { STACK } from "./layout.js";

/** @typedef {{memory: WebAssembly.Memory, __heap_base: WebAssembly.Global}} Exports */

const USUAL_LIMIT = 256 << 20;

/**
 * Pages that are never touched cost nothing. But an access that strays into them doesn't trap, so this is for WebKit alone.
 * @param {number} globalBytes the program's own; the library's come on top
 * @returns {number} the bytes of a heap that will seldom have to grow
 */
export function roomyHeap(globalBytes) {
  const room = Math.max(MAX_MEMORY - STACK - globalBytes, 0);
  return Math.floor(Math.min(USUAL_LIMIT, room / 2) / PAGE) * PAGE;
}

/**
 * At least doubles a heap that is too short. If the browser refuses, that is no fault of the program, and this throws.
 * @param {Exports} exports
 * @param {number} end the address up to which memory is needed
 * @returns {boolean} whether a program may have that much
 */
export function makeRoom({ memory, __heap_base }, end) {
  if (end > MAX_MEMORY) return false;
  const size = memory.buffer.byteLength;
  const doubled = Math.min(2 * size - __heap_base.value, MAX_MEMORY);
  if (end > size) memory.grow(Math.ceil((Math.max(end, doubled) - size) / PAGE));
  return true;
}
