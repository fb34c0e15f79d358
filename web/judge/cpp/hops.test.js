import assert from "node:assert/strict";
import test from "node:test";
import { adapterFor, withHops } from "./hops.js";
import { offsetsIn } from "./places.js";

const sized = (bytes) => [bytes.length, ...bytes];
const name = (text) => sized([...new TextEncoder().encode(text)]);

const [TRAP, IF, ELSE, END, BR, RETURN, CALL, DROP] = [0, 4, 5, 0x0b, 0x0c, 0x0f, 0x10, 0x1a];
const [GET, SET, CONST, ADD, I32, I64, VOID] = [0x20, 0x21, 0x41, 0x6a, 0x7f, 0x7e, 0x40];

// Its export calls a function with this code, from a number to a number, which has a local too.
// A third function stands for arithmetic on 128 bits.
function programOf(code) {
  const bodies = [
    [0, GET, 0, CALL, 1, CONST, 0, ADD, END],
    [1, 1, I32, ...code, END],
    [0, END],
  ];
  return Uint8Array.from([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized([3, 0x60, 0, 0, 0x60, 1, I32, 1, I32, 0x60, 5, I32, I64, I64, I64, I64, 0])],
    ...[3, ...sized([3, 1, 1, 2])],
    ...[4, ...sized([1, 0x70, 0, 1])],
    ...[6, ...sized([1, I32, 1, CONST, 0, END])],
    ...[7, ...sized([1, ...name("main"), 0, 0])],
    ...[10, ...sized([3, ...bodies.flatMap(sized)])],
  ]);
}

const ROOM = 1000;

// The new stack is only pretended.
function instanceOf(code, { isChecked = false, atHop = () => {} } = {}) {
  const program = programOf(code);
  const { binary, originOf } = withHops(program, isChecked);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const natives = [];
  const hop = (argument) => {
    natives.push(exports.hop_native.value);
    atHop(exports);
    if (exports.hop_unwinding.value) return false;
    const room = exports.hop_room.value;
    exports.hop_room.value = ROOM;
    const result = exports[exports.hop_callee.value](argument);
    exports.hop_room.value = room;
    return result;
  };
  const adapter = new WebAssembly.Instance(new WebAssembly.Module(adapterFor(program)), { hop: { hop } });
  exports.hop_table.set(1, adapter.exports[1]);
  exports.hop_room.value = ROOM;
  return { exports, natives, originOf };
}

const recurse = [GET, 0, CONST, 1, 0x6b, CALL, 1];
const oneMore = [...recurse, CONST, 1, ADD];

test("a recursion hops and gives its room back, however its function is left", () => {
  for (const code of [
    [GET, 0, IF, I32, ...oneMore, ELSE, CONST, 0, END],
    [GET, 0, IF, VOID, ...oneMore, RETURN, END, CONST, 0],
    [GET, 0, IF, VOID, ...oneMore, BR, 1, END, CONST, 0],
  ]) {
    const { exports, natives } = instanceOf(code);
    assert.equal(exports.main(100), 100);
    assert.deepEqual(natives, [64, 128, 192, 256, 320, 384]);
    assert.deepEqual([exports.hop_room.value, exports.hop_native.value], [ROOM, 0]);
  }
});

test("a call that a judge makes a jump of takes none of its stack", () => {
  const grows = (code, isChecked) => {
    const { exports, natives } = instanceOf(code, { isChecked });
    exports.main(100);
    return natives.at(-1) > natives[0];
  };
  const returned = [GET, 0, IF, VOID, ...recurse, RETURN, END, CONST, 0];
  assert.equal(grows(returned, false), false);
  assert.equal(grows(returned, true), true);
  assert.equal(grows([GET, 0, IF, VOID, ...recurse, SET, 1, END, GET, 1], false), false);
  assert.equal(grows([GET, 0, IF, VOID, ...recurse, SET, 1, END, GET, 0], false), true);
});

test("a frame with the results of wide arithmetic is not counted against a program", () => {
  const withFrame = [0x23, 0, CONST, 48, 0x6b, DROP];
  const wide = [CONST, 0, ...Array(4).fill([0x42, 0]).flat(), CALL, 2];
  const perCall = (start) => {
    const { exports, natives } = instanceOf([...start, GET, 0, IF, I32, ...oneMore, ELSE, CONST, 0, END]);
    exports.main(100);
    assert.equal(exports.hop_native.value, 0);
    return (natives[1] - natives[0]) / 16;
  };
  assert.deepEqual([withFrame, wide, [...withFrame, ...wide]].map(perCall), [4, 4, 4 - 48]);
});

test("nothing more runs on a stack that is unwound", () => {
  const atHop = ({ hop_unwinding }) => Object.assign(hop_unwinding, { value: 1 });
  const { exports, natives } = instanceOf([...recurse, DROP, TRAP], { atHop });
  assert.equal(exports.main(100), 0);
  assert.equal(natives.length, 1);
});

test("a trap and its calls have their places in the original", () => {
  const code = [GET, 0, IF, VOID, ...oneMore, RETURN, END, TRAP];
  const offsetsOfTrap = ({ main }) => {
    try {
      return main(3);
    } catch (error) {
      return offsetsIn(error.stack);
    }
  };
  const original = offsetsOfTrap(new WebAssembly.Instance(new WebAssembly.Module(programOf(code))).exports);
  const { exports, originOf } = instanceOf(code, { isChecked: true });
  assert.equal(original.length, 5);
  assert.deepEqual(offsetsOfTrap(exports).map(originOf), original);
});

test("a program with an unknown instruction gets no hops", () => {
  assert.equal(withHops(programOf([0xfd, 12, ...Array(16).fill(0), DROP, ...recurse]), false), undefined);
});
