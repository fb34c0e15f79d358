import assert from "node:assert/strict";
import { test } from "node:test";
import { runAhead } from "./ahead.js";

// Each input is the reply that it gets.
async function ran(first, ...next) {
  let [clock, runs] = [0, 0];
  const run = async (reply) => {
    clock += reply.ms ?? 0;
    runs++;
    return reply;
  };
  const reply = await runAhead(run, first, next, () => clock);
  return { runs, kept: reply.next };
}

const [quick, slow, crash] = [{ ms: 1 }, { ms: 101 }, { verdict: "crash" }];
const long = { output: new Uint8Array(1 << 17) };

test("quick runs all go in one trip", async () => {
  assert.deepEqual(await ran(quick, { ms: 2 }, { ms: 3 }), { runs: 3, kept: [{ ms: 2 }, { ms: 3 }] });
});

test("a slow run or a failure is the last", async () => {
  for (const last of [slow, crash]) {
    assert.deepEqual(await ran(last, quick), { runs: 1, kept: [] });
    assert.deepEqual(await ran(quick, last, quick), { runs: 2, kept: [last] });
  }
});

test("a long output is left for a trip of its own", async () => {
  assert.deepEqual(await ran(long, quick), { runs: 1, kept: [] });
  assert.deepEqual(await ran(quick, quick, long, quick), { runs: 3, kept: [quick] });
});
