import assert from "node:assert/strict";
import test from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { serveRuns } from "./serving.js";

function ask(request, port) {
  return new Promise((resolve, reportError) => {
    Object.assign(self, { reportError, postMessage: (message) => message === "started" || resolve(message) });
    self.onmessage({ data: request, target: port });
  });
}

// Each test is the reply that it gets.
async function batchOf(t, ...tests) {
  let clock = 0;
  t.mock.method(performance, "now", () => clock);
  const tryQuickly = (reply) => {
    clock += reply.ms ?? 0;
    return reply;
  };
  serveRuns(async () => ({ warmUp() {}, tryQuickly }));
  const { runs, slow, isSpent = false } = await ask({ id: 1, program: {}, tests });
  return [runs.length, slow, isSpent];
}

globalThis.self = {};
const quick = { ms: 1 };

test("a batch goes on past a crash, and ends when its time is up, or at a slow test, or with its worker", async (t) => {
  assert.deepEqual(await batchOf(t, quick, { verdict: "crash" }, quick), [3, 0, false]);
  assert.deepEqual(await batchOf(t, { ms: 20 }, { ms: 20 }, quick), [2, 0, false]);
  assert.deepEqual(await batchOf(t, quick, { isSlow: true }, quick), [1, 1, false]);
  assert.deepEqual(await batchOf(t, quick, { isSpent: true }, quick), [2, 0, true]);
});

test("a job's programs are freed when the next job comes", async () => {
  setFlagsFromString("--expose-gc");
  const [loaded, collect] = [[], runInNewContext("gc")];
  serveRuns(async () => {
    const program = { run: () => ({}) };
    loaded.push(new WeakRef(program));
    return program;
  });
  const keptAfter = async (id, port) => {
    await ask({ id, program: {}, test: {} }, port);
    await new Promise(setImmediate);
    collect();
    return loaded.map((program) => program.deref() !== undefined);
  };
  await keptAfter(1, "first");
  assert.deepEqual(await keptAfter(2, "first"), [true, true]);
  assert.deepEqual(await keptAfter(3, "second"), [false, false, true]);
});
