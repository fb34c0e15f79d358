import assert from "node:assert/strict";
import test from "node:test";
import { firstPlan, OutOfStack, Stacks, unlessSlowedByHops } from "./stacks.js";

// Node lacks the real thing, so an async function stands for a stack. The browser tests have real ones.
globalThis.navigator ??= {};
Promise.withResolvers ??= () => {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
};
Object.assign(WebAssembly, {
  promising: (callee) => callee,
  Suspending: class {
    constructor(target) {
      this.target = target;
    }
  },
  Instance: class {
    constructor(_adapter, { hop }) {
      this.exports = { 0: hop.hop.target };
    }
  },
});

const FRAME = 1 << 12;

// It recurses as a program with hops does, and calls atBottom with a way to recurse once more.
function programOn(plan, { mostDepth = Infinity, atBottom = () => {} } = {}) {
  const [room, unwinding, table] = [{ value: 0 }, { value: 0 }, new Map()];
  const seen = { depth: 0, hops: 0, stacks: 0, mostStacks: 0, toldAt: [] };
  const descend = async (left, then) => {
    if (room.value < 0) {
      seen.hops++;
      return table.get(0)(left, then);
    }
    room.value -= FRAME;
    seen.depth++;
    const below = await (left > 0 ? descend(left - 1, then) : then?.(descend));
    if (unwinding.value) return 0;
    room.value += FRAME;
    seen.depth--;
    return left > 0 ? below + 1 : 0;
  };
  const onNewStack = (left, then) => {
    seen.mostStacks = Math.max(seen.mostStacks, ++seen.stacks);
    return descend(left, then).finally(() => seen.stacks--);
  };
  const exports = {
    hop_room: room,
    hop_unwinding: unwinding,
    hop_table: table,
    hop_callee: { value: 0 },
    0: onNewStack,
  };
  const onManyHops = () => seen.toldAt.push(seen.hops);
  const terms = { atJudge: () => seen.depth, mostAtJudge: mostDepth, wantsPlaces: true, onManyHops };
  const stacks = new Stacks(exports, {}, plan, terms);
  const run = (depth) => stacks.run(async () => Object.assign(seen, { result: await onNewStack(depth, atBottom) }));
  return { stacks, seen, run };
}

const PLAN = { ...firstPlan(), kept: 10 };
const PER_STACK = PLAN.room / FRAME + 1;

test("a recursion that comes back to a forgotten stack is repeated with more", async () => {
  const first = programOn(PLAN);
  await assert.rejects(first.run(20 * PER_STACK), OutOfStack);
  const second = programOn(first.stacks.planAfter(new OutOfStack()));
  await second.run(20 * PER_STACK);
  assert.equal(second.seen.result, 20 * PER_STACK);
  assert.equal(second.stacks.peakAtJudge, 20 * PER_STACK);
  assert.equal(second.stacks.planAfter(new OutOfStack()), undefined);
});

test("unless the device has too little memory", async (t) => {
  Object.assign(navigator, { deviceMemory: 1 / 16 });
  t.after(() => delete navigator.deviceMemory);
  const { stacks, run } = programOn(PLAN);
  await assert.rejects(run(20 * PER_STACK), OutOfStack);
  assert.equal(stacks.planAfter(new OutOfStack()), undefined);
});

test("an endless one overflows within a few stacks, and leaves none behind", async () => {
  const { seen, run } = programOn(PLAN, { mostDepth: 50 * PER_STACK });
  await assert.rejects(run(Infinity), OutOfStack);
  assert.deepEqual([seen.hops, seen.stacks, seen.mostStacks], [51, 0, PLAN.kept + 1]);
});

test("an error deep down comes out as it is, and leaves no stack behind", async () => {
  const error = new Error("a fault");
  const { stacks, seen, run } = programOn(PLAN, { atBottom: () => Promise.reject(error) });
  await assert.rejects(run(3 * PER_STACK), (thrown) => thrown === error);
  assert.equal(seen.stacks, 0);
  assert.ok(stacks.calledFrom instanceof Error);
});

test("a loop at the end of a stack soon stops hopping", async () => {
  const atBottom = async (descend) => {
    for (let i = 0; i < 1000; i++) await descend(5);
  };
  const { seen, run } = programOn(PLAN, { atBottom });
  await run(PER_STACK - 1);
  assert.ok(seen.hops > 0 && seen.hops < 10, `${seen.hops} hops`);
});

test("many hops are told of once", async () => {
  const { seen, run } = programOn({ room: FRAME, kept: Infinity });
  await run(5000);
  assert.deepEqual(seen.toldAt, [1000]);
});

test("a late run has no verdict if its hops may be to blame", () => {
  const verdictOf = (reply) => unlessSlowedByHops({ ms: 101, hasHopped: true, ...reply }, 100).verdict;
  assert.equal(verdictOf({}), "runtime-limit");
  assert.equal(verdictOf({ ms: 100 }), undefined);
  assert.equal(verdictOf({ hasHopped: false }), undefined);
  assert.equal(verdictOf({ verdict: "crash" }), "crash");
  assert.equal(verdictOf({ verdict: "time-out" }), "time-out");
  assert.equal(verdictOf({ verdict: "time-out", hasCostlyHops: true }), "runtime-limit");
});

test("where the engine overflows all the same, each stack gets less, but not for ever", () => {
  const rooms = [];
  for (let plan = PLAN; plan; plan = programOn(plan).stacks.planAfter(new RangeError())) rooms.push(plan.room >> 10);
  assert.deepEqual(rooms, [512, 128, 32]);
});
