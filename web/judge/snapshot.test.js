import assert from "node:assert/strict";
import test from "node:test";
import { loadPyodide } from "pyodide";
import { partsInUse, takeSnapshot } from "./snapshot.js";

test("a change to any byte of a part is undone, and the rest is left alone", () => {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const bytes = new Uint8Array(memory.buffer, 0, 4096);
  bytes.set(bytes.map((_, i) => i % 251));
  const before = bytes.slice();
  const parts = [
    [10, 700],
    [2000, 2001],
  ];
  const restore = takeSnapshot(memory, parts, () => bytes.length);
  for (const [start, end] of parts) {
    for (let at = start; at < end; at++) {
      bytes[at]++;
      restore();
      assert.equal(bytes[at], before[at]);
    }
  }
  bytes[1500]++;
  restore();
  assert.notEqual(bytes[1500], before[1500]);
});

test("the parts that are left out of Python's memory don't matter", async () => {
  const module = (await loadPyodide())._module;
  const code = module.stringToNewUTF8(`import sys
assert "left" not in globals() and "fractions" not in sys.modules
import fractions
left = {str(i): [fractions.Fraction(i, 7)] * (i % 900) for i in range(5000)}`);
  const parts = partsInUse(module);
  const [[constantsEnd]] = parts;
  const constants = module.HEAPU8.slice(0, constantsEnd);
  const restore = takeSnapshot(module.memory, parts, module._sbrk);
  const footprints = new Set();
  for (let run = 0; run < 3; run++) {
    assert.equal(module._PyRun_SimpleString(code), 0);
    footprints.add(module._malloc_max_footprint());
    restore();
  }
  assert.equal(footprints.size, 1);
  assert.ok(constantsEnd > 1 << 20 && Buffer.compare(constants, module.HEAPU8.subarray(0, constantsEnd)) === 0);
});
