import assert from "node:assert/strict";
import test from "node:test";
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
  const reply = thread.ask({}, 1000);
  t.mock.timers.tick(5000);
  assert.equal(thread.isBusy, true);
  workers[0].onmessage({ data: "started" });
  t.mock.timers.tick(1000);
  assert.equal((await reply).verdict, "time-out");
  assert.equal(workers[0].isEnded, true);
});

test("a worker is used again until it is spent or fails", async (t) => {
  const thread = new Thread("executor.js");
  for (const data of [{}, { isSpent: true }]) {
    const reply = thread.ask({}, 1000);
    workers[0].onmessage({ data: "started" });
    workers[0].onmessage({ data });
    t.mock.timers.tick(1000);
    assert.equal(await reply, data);
  }
  const reply = thread.ask({});
  workers[1].onerror({ preventDefault() {} });
  await assert.rejects(reply, /didn't load/);
});
