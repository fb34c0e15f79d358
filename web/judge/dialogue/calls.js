// The calls of WASI that work otherwise in a dialogue, for C++ and Python alike. Above all, a read may have to wait,
// through JavaScript Promise Integration.
/// <reference path="../jspi.d.ts" />
import { encode } from "../../bytes.js";
import { Section } from "../cpp/binary.js";
import { Op, Type } from "../cpp/instructions.js";

/** @import { Side } from "./side.js" */
/** @typedef {Record<string, (...args: any[]) => unknown>} Calls */

export const canSuspend = "Suspending" in WebAssembly;

const [FUNCTION_TYPE, FUNCTION, BR] = [0x60, 0, 0x0c];
const [MUST_WAIT, WAIT, READ, OWN] = [0, 1, 2, 3];
const [STANDARD_OUTPUT, CALENDAR] = [1, 0];

/**
 * An import that may suspend does so at every call, and fails in a run that can't be suspended. JavaScript can't
 * call it either. So the choice is made in a function of WebAssembly:
 *   read(fd, ...) { while (mustWait(fd)) wait(); return imported.read(fd, ...) }
 */
function compileGate() {
  /** @param {number[] | Uint8Array} bytes fewer than 128 */
  const sized = (bytes) => [bytes.length, ...bytes];
  /** @type {(id: number, ...items: number[][]) => number[]} */
  const section = (id, ...items) => [id, ...sized([items.length, ...items.flat()])];
  /** @type {(taken: number, results: number) => number[]} */
  const type = (...counts) => [FUNCTION_TYPE, ...counts.flatMap((count) => sized(Array(count).fill(Type.i32)))];
  /** @type {(name: string, type: number) => number[]} */
  const imported = (name, type) => [...sized(encode("gate")), ...sized(encode(name)), FUNCTION, type];
  const body = [
    ...[Op.loop, Type.void, Op.localGet, 0, Op.call, MUST_WAIT],
    ...[Op.if, Type.void, Op.call, WAIT, BR, 1, Op.end, Op.end],
    ...[0, 1, 2, 3].flatMap((local) => [Op.localGet, local]),
    ...[Op.call, READ, Op.end],
  ];
  const binary = Uint8Array.of(
    ...encode("\0asm\x01\0\0\0"),
    ...section(Section.type, type(1, 1), type(0, 0), type(4, 1)),
    ...section(Section.import, ...["mustWait", "wait", "read"].map(imported)),
    ...section(Section.function, [READ]),
    ...section(Section.export, [...sized(encode("read")), FUNCTION, OWN]),
    ...section(Section.code, sized([0, ...body])),
  );
  return new WebAssembly.Module(binary);
}

/** @type {WebAssembly.Module | undefined} */
let gateModule;

/**
 * @param {Calls} calls WASI's
 * @param {object} program
 * @param {() => Side | undefined} program.side in the present run, if that is a dialogue
 * @param {(fd: number) => boolean} program.isInput
 * @param {() => WebAssembly.Memory} program.memory
 * @returns {Calls} those that take their places
 */
export function callsInDialogue(calls, { side, isInput, memory }) {
  /** @param {number} fd */
  const mustWait = (fd) => isInput(fd) && side()?.mustWait();
  const wait = () => side()?.wait();
  const gate = { mustWait, wait: canSuspend ? new WebAssembly.Suspending(wait) : wait, read: calls.fd_read };
  gateModule ??= compileGate();

  return {
    fd_read: /** @type {never} */ (new WebAssembly.Instance(gateModule, { gate }).exports.read),
    fd_close(fd) {
      if (fd === STANDARD_OUTPUT) side()?.close();
      return calls.fd_close(fd);
    },
    clock_time_get(clock, precision, address) {
      const [status, present] = [calls.clock_time_get(clock, precision, address), side()];
      if (status || !present) return status;
      const view = new DataView(memory().buffer);
      const ownNs = () => BigInt(Math.round(present.readClock() * 1e6));
      view.setBigUint64(
        address,
        clock === CALENDAR ? present.recorded(view.getBigUint64(address, true)) : ownNs(),
        true,
      );
      return status;
    },
    random_get(address, size) {
      const [status, present] = [calls.random_get(address, size), side()];
      if (status || !present) return status;
      const bytes = new Uint8Array(memory().buffer, address, size);
      bytes.set(present.recorded(bytes.slice()));
      return status;
    },
  };
}

/**
 * @param {(...args: any[]) => any} exported
 * @returns {(...args: unknown[]) => any} which may wait for input
 */
export const suspendable = (exported) => (canSuspend ? WebAssembly.promising(exported) : exported);
