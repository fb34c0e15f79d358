import assert from "node:assert/strict";
import test from "node:test";
import { vetted, vettedBatch } from "./replies.js";

const limits = { maxOutput: 2, maxErrors: 4 };
const plain = (reply) => JSON.parse(JSON.stringify(reply));

test("a reply keeps what the interpreter may say", () => {
  const reply = vetted({ verdict: "crash", detail: "KeyError", line: 3, ms: 1.5, output: Uint8Array.of(1) }, limits);
  assert.deepEqual(
    [reply.verdict, reply.detail, reply.line, reply.ms, [...reply.output]],
    ["crash", "KeyError", 3, 1.5, [1]],
  );
});

test("and loses whatever else it has", () => {
  const odd = { verdict: "fault", limit: 5, detail: {}, line: "7", ms: Number.NaN, errors: "text", warnings: [1] };
  assert.deepEqual(plain(vetted(odd, limits)), plain(vetted({}, limits)));
  assert.equal(vetted({ output: new Uint8Array(9) }, limits).output.length, 2);
  const forged = vetted(
    { fault: { kind: "index" }, evidence: { exception: "E", check: "address", report: 5 } },
    limits,
  );
  assert.deepEqual([forged.fault, plain(forged.evidence)], [undefined, { exception: "E" }]);
});

test("a batch accounts for some of its tests, and for no others", () => {
  const counts = (reply) => {
    const { runs, slow } = vettedBatch(reply, { ...limits, tests: [{}, {}, {}] }, vetted);
    return [runs.length, slow];
  };
  assert.deepEqual(counts({ runs: [{}], slow: 0 }), [1, 0]);
  assert.deepEqual(counts({ runs: [{}], slow: 99 }), [1, 1]);
  assert.deepEqual(counts({ runs: [], slow: 0 }), [0, 1]);
  assert.deepEqual(counts({ runs: Array(9), slow: 1 }), [3, 0]);
  assert.deepEqual(counts({ verdict: "time-out" }), [0, 3]);
  assert.equal(vettedBatch({ runs: [{ verdict: "fault" }] }, { tests: [{}] }, vetted).runs[0].verdict, undefined);
});
