import assert from "node:assert/strict";
import test from "node:test";
import { run } from "../interpreter.testing.js";
import { modulesFor } from "./imports.js";

const FILES = new Map([
  ["pack/__init__.py", "from .inner import seen"],
  ["pack/inner.py", "import helper\nseen = []"],
  ["mine/helper.py", "def half(n):\n    assert n % 2 == 0\n    return n // 2"],
  ["mine/textwrap.py", "raise SystemExit(9)"],
  ["mine/shlex.py", "raise SystemExit(9)"],
  ["broken.py", "x = ("],
  ["secret.py", ""],
]);

const buildOf = (code) => ({ code, library: { modules: modulesFor(code, FILES) } });
const runWith = (code, more) => run(code, "", { program: { ...buildOf(code), ...more } });

test("a program gets the modules that it names, and those that they name", () => {
  for (const [code, want] of [
    ["import sys, pack as p", "pack/__init__.py pack/inner.py helper.py"],
    ["h = __import__('helper')", "helper.py"],
    ["import inner\nsecret = 1", ""],
  ]) {
    assert.equal(Object.keys(modulesFor(code, FILES)).join(" "), want, code);
  }
});

test("of two modules of one name, the shallower is taken, and of equals neither", () => {
  const twins = { "m/a/util.py": "x = 1", "m/b/util.py": "x = 2" };
  const found = (files) => modulesFor("import util", new Map(Object.entries(files)));
  assert.deepEqual(found(twins), {});
  assert.deepEqual(found({ ...twins, "m/util.py": "x = 3" }), { "util.py": "x = 3" });
  assert.deepEqual(found({ ...twins, "m/b/util.py": "x = 1" }), { "util.py": "x = 1" });
});

test("no run leaves anything in a module for the next", async () => {
  const code = "import pack\npack.seen.append(input())\nprint(pack.seen)";
  for (const input of ["1", "2"])
    assert.equal((await run(code, input, { program: buildOf(code) })).output, `['${input}']\n`);
  assert.equal((await run("import pack")).evidence.exception, "ModuleNotFoundError");
});

test("a standard module is never shadowed", async () => {
  assert.equal((await runWith("import textwrap, shlex\nprint(shlex.quote('a'))")).output, "a\n");
});

test("a crash in a module is on the line that called it", async () => {
  const { line, evidence, errors } = await runWith("from mine import helper\nhelper.half(2)\nhelper.half(3)");
  assert.deepEqual([line, evidence.exception, evidence.within], [3, "AssertionError", "mine/helper.py:2"]);
  assert.match(errors, /assert n % 2 == 0/);
  const broken = await runWith("\nimport broken");
  assert.equal(broken.line, 2);
  assert.match(broken.errors, /broken.py", line 1/);
});

test("defines are in the environment of their run alone", async () => {
  const code = "import os\nprint(*map(os.environ.get, ['LOCAL', 'DEBUG', 'ONLINE_JUDGE']))";
  assert.equal((await runWith(code, { defines: "-DLOCAL -DDEBUG=2 -UONLINE_JUDGE" })).output, "1 2 None\n");
  assert.equal((await run(code)).output, "None None 1\n");
});
