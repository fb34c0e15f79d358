import assert from "node:assert/strict";
import test from "node:test";
import { after, paced } from "./deadline.js";
import { Thread } from "./thread.js";

let workers;

test.beforeEach((t) => {
  workers = [];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.Worker = class {
    constructor() {
      workers.push(this);
    }
    postMessage() {}
    terminate() {
      this.isEnded = true;
    }
  };
});

test("the limit counts from the program's start, and ends its worker", async (t) => {
  const thread = new Thread("executor.js");
  const reply = thread.ask({}, after(1000));
  t.mock.timers.tick(5000);
  assert.equal(thread.isBusy, true);
  workers[0].onmessage({ data: "started" });
  workers[0].onmessage({ data: { written: Uint8Array.of(55), isError: false } });
  workers[0].onmessage({ data: { soFar: { memory: 300e6 } } });
  t.mock.timers.tick(1000);
  assert.deepEqual([(await reply).verdict, (await reply).memory], ["time-out", 300e6]);
  assert.deepEqual([...(await reply).output], [55]);
  assert.equal(workers[0].isEnded, true);
});

test("a worker is used again until it is spent or fails", async (t) => {
  const thread = new Thread("executor.js");
  for (const data of [{}, { isSpent: true }]) {
    const reply = thread.ask({}, after(1000));
    workers[0].onmessage({ data: "started" });
    workers[0].onmessage({ data });
    t.mock.timers.tick(1000);
    assert.equal(await reply, data);
  }
  const reply = thread.ask({});
  workers[1].onerror({ preventDefault() {} });
  await assert.rejects(reply, /didn't load/);
});

function startPaced(t, ms) {
  const thread = new Thread("executor.js");
  const reply = thread.ask({}, paced(3000, "pacer.js"));
  workers[0].onmessage({ data: "started" });
  t.mock.timers.tick(ms);
  return { thread, reply, program: workers[0], pacer: workers[1] };
}

test("a time-out needs both the clock and the pacer's work", async (t) => {
  const { thread, reply, pacer } = startPaced(t, 2000);
  pacer.onmessage({});
  assert.equal(thread.isBusy, true);
  t.mock.timers.tick(1000);
  assert.equal((await reply).verdict, "time-out");
});

test("on a busy machine a program may finish late", async (t) => {
  const { reply, program, pacer } = startPaced(t, 8000);
  program.onmessage({ data: {} });
  assert.deepEqual([(await reply).verdict, pacer.isEnded], [undefined, true]);
});

test("if neither finishes, there is no telling", async (t) => {
  assert.equal((await startPaced(t, 12_000).reply).verdict, "too-busy");
});
