import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { loadPyodide } from "pyodide";

test("a program that closes its streams keeps its crash", async () => {
  const python = await loadPyodide({ stderr: () => {} });
  const globals = python.toPy({});
  python.runPython(readFileSync(new URL("harness.py", import.meta.url), "utf8"), { globals });
  /** @param {string} code */
  const endingOf = (code) => {
    python.FS.writeFile("solution.py", `import sys\n${code}`);
    const reopen = 'sys.stdout, sys.stderr = open_output(-1), open(2, "w", closefd=False)';
    return JSON.parse(python.runPython(`${reopen}\nrun()`, { globals }));
  };
  for (const closing of ["sys.stderr.close()", "sys.stdout.close()", "sys.stderr.detach()"]) {
    const { hasFailed, line, evidence } = endingOf(`${closing}\n1 / 0`);
    assert.deepEqual([hasFailed, line, evidence.exception], [true, 3, "ZeroDivisionError"]);
    assert.equal(endingOf(`${closing}\nsys.exit("no")`).exitStatus, 1);
    assert.deepEqual(endingOf(closing), {});
  }
});
