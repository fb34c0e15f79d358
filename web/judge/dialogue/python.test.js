// Two real interpreters. Where Node can't suspend WebAssembly, these dialogues are replayed, as in Safari.
import assert from "node:assert/strict";
import test from "node:test";
import { decode } from "../../bytes.js";
import { converse, run } from "../interpreter.testing.js";

const ECHO = `import sys
print(open(sys.argv[1]).read(), flush=True)
for _ in range(2): print(sys.stdin.readline().strip(), flush=True)
open(sys.argv[2], "w").write("done")`;

/** The gist of a solution's dialogue with ECHO. */
async function gist(code) {
  const { verdict = "ok", limit, line, dialogue } = await converse(`import os, sys\n${code}`, ECHO, "7");
  const { isDeadlock, solution, interactorRun } = dialogue;
  const unflushed = isDeadlock && `unflushed [${decode(solution.unflushed).trim()}]`;
  const left = decode(interactorRun.left?.output ?? new Uint8Array());
  return [verdict, limit, line && `line ${line}`, unflushed, left].filter(Boolean).join(" ");
}

const twice = (step) => `for _ in range(2): ${step}`;

test("output goes out when it would on a judge's pipe, and no sooner", async () => {
  for (const [code, want] of [
    [`input()\n${twice("print(1); input()")}`, "ok done"],
    [`input()\n${twice("print(1); sys.stdin.readline()")}`, "ok unflushed [1]"],
    [`input()\n${twice("print(1); sys.stdout.flush(); sys.stdin.buffer.readline()")}`, "ok done"],
    [
      `f = open("/dev/stdin"); f.readline()\n${twice("print(1, flush=True); assert f.readline() == '1\\n'")}`,
      "ok done",
    ],
    [`os.read(0, 99)\n${twice("os.write(1, b'1\\n'); assert os.read(0, 99) == b'1\\n'")}`, "ok done"],
    ["print(1); print(2)", "ok done"],
    ["sys.stdin.read()", "ok unflushed []"],
    ["input(); print(1); input()\n1 / 0", "crash line 3"],
  ]) {
    assert.equal(await gist(code), want, code);
  }
});

test("a program that uses chance and the clock is the same in each replay", async () => {
  const asks = "said = f'{random.random()} {time.time()} {time.perf_counter()}'; print(said); assert input() == said";
  assert.equal(await gist(`import random, time\ninput()\n${twice(asks)}`), "ok done");
});

test("the usual modules work in a dialogue", async () => {
  const code = `import datetime, hashlib, heapq, select, statistics, time, threading
time.sleep(0.001); datetime.datetime.now(); bytes(50 << 20); select.select([], [], [], 0)
threading.Thread(target=lambda: print("1\\n2")).start()`;
  assert.equal(await gist(code), "ok done");
});

test("the solution has neither the interactor's files nor a way to their worker's JavaScript", async () => {
  assert.equal(await gist("assert sorted(os.listdir()) == ['.input', 'solution.py']; print('1\\n2')"), "ok done");
  const reaching = "import _pyodide_core\nprint(_pyodide_core.to_js([]).length)";
  assert.equal((await run(reaching)).output, "0\n", "outside a dialogue");
  assert.equal(await gist(reaching), "runtime-limit library");
});
