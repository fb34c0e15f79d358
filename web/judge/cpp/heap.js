// Gives a program its heap. Each step by which a memory grows would cost a right program its time: Chromium collects
// garbage, and WebKit may copy the whole memory, as it grows only eight in place, and three on an iPhone.
// So the heap's room doubles, and in WebKit it starts with some to spare. An access that strays into the spare room
// doesn't trap, so the checked build's shadow forbids it.
import { MAX_MEMORY, PAGE } from "../memory.js";
import { padded, Section, sectionIn, withSection } from "./binary.js";
import { SHADOW, SPARE_MARK } from "./layout.js";

/**
 * @typedef {{memory: WebAssembly.Memory, global_before?: unknown}
 *   & Record<"__heap_base" | "__heap_end", WebAssembly.Global>} Exports
 */

// The checked build's is small, since each of its runs starts by forbidding it.
const [SPARE, CHECKED_SPARE] = [256 << 20, 4 << 20];

/**
 * The linker's --initial-heap would hand all of the room to malloc at once.
 * @param {Uint8Array} binary
 * @param {boolean} hasShadow
 */
export function withSpareRoom(binary, hasShadow) {
  const cursor = sectionIn(binary, Section.memory);
  const [_count, flags, pages, most] = [cursor.number(), cursor.number(), cursor.number(), cursor.number()];
  const roomy = Math.min(pages + (hasShadow ? CHECKED_SPARE : SPARE) / PAGE, most);
  return withSection(binary, Section.memory, Uint8Array.of(1, flags, ...padded(roomy), ...padded(most)));
}

/** @param {Exports} exports */
export const isChecked = (exports) => Boolean(exports.global_before);

/** @param {WebAssembly.ModuleExportDescriptor} exported */
export const isOfChecks = ({ name }) => name === "global_before";

/** One instance's. */
export class Heap {
  hasRefused = false;
  #exports;
  #end;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
    this.#end = exports.__heap_end.value;
    this.#mark(SPARE_MARK, this.#end, exports.memory.buffer.byteLength);
  }

  /**
   * If the browser refuses, that is no fault of the program, and this throws.
   * @param {number} bytes
   * @returns {number} their address, or -1 if no program may have that much
   */
  extend(bytes) {
    const { memory, __heap_base } = this.#exports;
    const [start, end, size] = [this.#end, this.#end + bytes, memory.buffer.byteLength];
    this.hasRefused ||= end > MAX_MEMORY;
    if (end > MAX_MEMORY) return -1;
    if (end > size) {
      const ahead = Math.min(2 * size - __heap_base.value, MAX_MEMORY);
      memory.grow(Math.ceil((Math.max(end, ahead) - size) / PAGE));
      this.#mark(SPARE_MARK, end, memory.buffer.byteLength);
    }
    this.#mark(0, start, Math.min(end, size));
    this.#end = end;
    return start;
  }

  /**
   * @param {number} state 0 allows these addresses
   * @param {number} from
   * @param {number} to
   */
  #mark(state, from, to) {
    if (!isChecked(this.#exports)) return;
    new Int8Array(this.#exports.memory.buffer, SHADOW).fill(state, Math.ceil(from / 8), Math.ceil(to / 8));
  }
}
