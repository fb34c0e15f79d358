// A compiled program in its memory, with all that it imports.
import { callsInDialogue, suspendable } from "../dialogue/calls.js";
import { MAX_MEMORY } from "../memory.js";
import { faultImports } from "./faults.js";
import { Heap, isChecked } from "./heap.js";
import { Marks, touchedBytes } from "./marks.js";
import { POLL } from "./polls.js";

/** @import { Fd } from "@bjorn3/browser_wasi_shim" */
/** @import { Stacks } from "./stacks.js" */
/** @import { Streams } from "../streams.js" */
/**
 * @typedef {import("./faults.js").Exports
 *   & Record<"__stack_pointer" | "__global_base" | "__heap_base" | "__heap_end", WebAssembly.Global>
 *   & Partial<import("./hops.js").HopExports>
 *   & {_start(): void, peak_heap(): number, flush_all(): void}} Exports
 */

// WASI's calls write no more than this where their arguments point, but for fd_read and these.
const SHORT_WRITE = 1 << 12;
const LONG_WRITERS = ["fd_pread", "fd_readdir", "path_readlink", "poll_oneoff", "random_get"];

// The function that overflows may not have moved the stack pointer yet.
const STACK_END = 1 << 16;

const ROOM_TO_FLUSH = 1 << 16;

export class Instance {
  /** @type {Exports} */
  exports;
  #wasi;
  #exit;
  #heap;
  #marks;
  #stackTop;
  #stopAfterMs = Infinity;
  /** @type {Streams | undefined} */
  #streams;

  /**
   * @param {typeof import("@bjorn3/browser_wasi_shim")} shim
   * @param {WebAssembly.Module} module
   * @param {string} code
   * @param {object} [options]
   * @param {boolean} [options.isInDialogue]
   * @param {ReturnType<typeof import("./marks.js").dataOf>} [options.data] of a module with marks, which can be reset
   */
  constructor(shim, module, code, { isInDialogue, data } = {}) {
    this.#wasi = new shim.WASI([], [], [], { debug: false });
    this.#exit = shim.WASIProcExit;
    const calls = data ? this.#marking(this.#wasi.wasiImport) : { ...this.#wasi.wasiImport };
    const { proc_exit } = this.#wasi.wasiImport;
    calls.proc_exit = (/** @type {number} */ status) => (status === POLL ? this.#poll() : proc_exit(status));
    if (isInDialogue) Object.assign(calls, this.#inDialogue({ ...calls }));
    const meter = {
      tell_peak: (/** @type {number} */ peak) => this.tell({ memory: this.#withGlobals(peak) }),
      extend_heap: (/** @type {number} */ bytes) => this.#heap.extend(bytes),
    };
    const imports = { wasi_snapshot_preview1: calls, env: faultImports(() => this.exports, code), meter };
    // A program names its own imports, and through "constructor" would get all the functions of Object.
    for (const names of [imports, calls, meter]) Object.setPrototypeOf(names, null);
    this.exports = /** @type {never} */ (new WebAssembly.Instance(module, imports).exports);
    this.#heap = new Heap(this.exports);
    this.#marks = data && new Marks(this.exports.memory, data);
    this.#stackTop = this.exports.__stack_pointer.value;
  }

  /**
   * @param {{args: string[], env: string[], fds: Fd[]}} process
   * @param {Streams} streams
   * @param {number} stopAfterMs for a module with polls
   * @param {Stacks} [stacks] for a module with hops
   * @returns {Promise<number>} its exit status, unless it throws
   */
  async run(process, streams, stopAfterMs, stacks) {
    Object.assign(this.#wasi, process);
    this.#wasi.initialize({ exports: { memory: this.exports.memory } });
    [this.#streams, this.#stopAfterMs] = [streams, stopAfterMs];
    const { _start } = this.exports;
    if (streams.side) streams.side.flush = () => this.#flush();
    try {
      await (stacks ? stacks.run(_start) : (streams.side ? suspendable(_start) : _start)());
      return 0;
    } catch (error) {
      if (error instanceof this.#exit) return error.code;
      throw error;
    }
  }

  /** @param {import("../messages.js").RunReply} soFar what will hold of the run if it is ended from outside */
  tell(soFar) {
    this.#streams?.tell(soFar);
  }

  /** Arrays, and variables whose address is taken, have a stack in the memory. It grows down to zero. */
  isStackInMemoryFull() {
    return this.exports.__stack_pointer.value < STACK_END;
  }

  /** @returns {number} the least stack that a judge would need for the calls under way. Checks' margins take more */
  stackAtJudge() {
    const pointer = this.exports.__stack_pointer.value;
    const inMemory = this.#stackTop - pointer + (this.isStackInMemoryFull() ? STACK_END : 0);
    return (this.exports.hop_native?.value ?? 0) + (isChecked(this.exports) ? 0 : inMemory);
  }

  peakMemory() {
    return this.#withGlobals(this.exports.peak_heap());
  }

  /** @returns {boolean} whether the program asked for more memory than any may have here */
  wasRefused() {
    return this.#heap.hasRefused || this.peakMemory() > MAX_MEMORY;
  }

  /** Of a module with marks. The heap's blocks may not have been in use all at once, so its peak bounds them. */
  touchedMemory() {
    const { memory, __global_base, __heap_base, peak_heap } = this.exports;
    const heap = Math.min(touchedBytes(memory, __heap_base.value, MAX_MEMORY), peak_heap());
    return {
      memory: touchedBytes(memory, __global_base.value, __heap_base.value) + heap,
      withGlobals: this.wasRefused() ? this.peakMemory() : this.#withGlobals(heap),
    };
  }

  hasClashedWithMarks() {
    return Boolean(this.#marks?.hasClashed());
  }

  /** @returns {boolean} whether it is again as if it had never run */
  reset() {
    if (!this.#marks?.restore()) return false;
    this.exports.__stack_pointer.value = this.#stackTop;
    this.#heap = new Heap(this.exports);
    return true;
  }

  /** @param {number} heap its bytes in use */
  #withGlobals(heap) {
    return this.exports.__heap_base.value - this.exports.__global_base.value + heap;
  }

  #poll() {
    JSON.parse("[]"); // optimised JavaScript looks for the worker's end only in a call to the engine's own code
    const isLate = this.#stopAfterMs < Infinity && Number(this.#streams?.ms) > this.#stopAfterMs;
    if (isLate) throw new Error("too slow for a batch");
  }

  #flush() {
    if (this.exports.hop_room) this.exports.hop_room.value = ROOM_TO_FLUSH; // a call from JavaScript can't hop
    this.exports.flush_all();
  }

  /** @param {import("../dialogue/calls.js").Calls} calls */
  #inDialogue(calls) {
    return callsInDialogue(calls, {
      side: () => this.#streams?.side,
      isInput: (fd) => this.#wasi.fds[fd] !== undefined && "isPipe" in this.#wasi.fds[fd],
      memory: () => this.exports.memory,
    });
  }

  /**
   * WASI's calls write to the memory from JavaScript, which leaves no marks by itself.
   * @param {Record<string, (...args: number[]) => unknown>} calls
   */
  #marking(calls) {
    /** @type {(name: string) => (...args: number[]) => unknown} */
    const marking =
      (name) =>
      (...args) => {
        if (LONG_WRITERS.includes(name)) throw new Error(`${name} is not for a batch`);
        const result = name === "fd_read" ? this.#read(calls.fd_read, args) : calls[name](...args);
        for (const arg of args) if (typeof arg === "number") this.#marks?.mark(arg, SHORT_WRITE);
        return result;
      };
    return Object.fromEntries(Object.keys(calls).map((name) => [name, marking(name)]));
  }

  /**
   * @param {(...args: number[]) => unknown} read
   * @param {number[]} args
   */
  #read(read, [fd, list, count, sizeAddress]) {
    const view = new DataView(this.exports.memory.buffer);
    // The list has an address and a length for each buffer.
    const buffers = Array.from({ length: count }, (_, i) => view.getUint32(list + 8 * i, true));
    const error = read(fd, list, count, sizeAddress);
    for (const address of buffers) this.#marks?.mark(address, view.getUint32(sizeAddress, true));
    return error;
  }
}
