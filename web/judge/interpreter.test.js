import assert from "node:assert/strict";
import test from "node:test";
import { run, runBatch } from "./interpreter.testing.js";

/** The gist of a run: its verdict, limit, exception, line and output, as far as it has them. */
async function gist(code, settings) {
  const { verdict = "ok", limit, evidence, detail, line, output } = await run(code, "", settings);
  return [verdict, limit, evidence?.exception, detail, line && `line ${line}`, output.trim()].filter(Boolean).join(" ");
}

async function check(cases, prelude = "") {
  for (const [code, want] of cases) assert.equal(await gist(prelude + code), want, code);
}

test("a program that closes its streams keeps its crash", async () => {
  for (const closing of ["sys.stderr.close()", "sys.stdout.close()", "sys.stderr.detach()"]) {
    const cases = [
      ["1 / 0", "crash ZeroDivisionError line 3"],
      ['sys.exit("no")', "crash exit status 1"],
      ["", "ok"],
    ];
    await check(cases, `import sys\n${closing}\n`);
  }
});

test("the standard streams tell their modes, which the template for fast output asks", () =>
  check([["from sys import *; print(stdin.mode, stdout.mode, stderr.mode, stdout.buffer.mode)", "ok r w w wb"]]));

const THREADS = "import os, sys, threading; from threading import Thread\n";
const inThread = (body, after = "") => `def main(): ${body}\nt = Thread(target=main); t.start()\n${after}`;

test("a thread runs while its starter waits or has ended", () =>
  check(
    [
      ["threading.stack_size(1 << 27); print(threading.stack_size())", "ok 134217728"],
      ["threading.stack_size(5)", "crash ValueError line 2"],
      [inThread("print(1)"), "ok 1"],
      [inThread("print(1)", "sys.exit()"), "ok 1"],
      [inThread("print(t.is_alive())", "t.join(); t.join(); print(t.is_alive())"), "ok True\nFalse"],
      [inThread("print(threading.current_thread() is t, threading.active_count())"), "ok True 2"],
      [inThread("threading.main_thread().join(); print(1)"), "ok 1"],
      [inThread("Thread(target=print, args=[1]).start()"), "ok 1"],
      ["if __name__ == '__main__':\n  t = Thread(target=print, args=[1]).start()", "ok 1"],
      ["for i in 1, 2: t = Thread(target=print, args=[i], daemon=True); t.start(); t.join()", "ok 1\n2"],
      ["class T(Thread):\n  def run(self): print(1)\n  def start(self): super().start()\nT().start()", "ok 1"],
      [`import atexit; atexit.register(print, 2)\n${inThread("print(1)")}`, "ok 1\n2"],
      [`import decimal as d; d.getcontext().prec = 5\n${inThread("print(d.getcontext().prec)")}`, "ok 28"],
      [`mine = threading.local(); mine.x = 1\n${inThread("print(hasattr(mine, 'x'))")}`, "ok False"],
    ],
    THREADS,
  ));

test("an exception in a thread is a crash only if nothing is printed, as on the command line", () =>
  check(
    [
      [inThread("1 / 0"), "crash ZeroDivisionError line 2"],
      [inThread("1 / 0", "t.join()"), "crash ZeroDivisionError line 2"],
      [inThread("main()"), "crash RecursionError line 2"],
      [inThread("print(1); 1 / 0"), "ok 1"],
      [inThread("out = open(1, 'w'); out.write('1'); 1 / 0"), "ok 1"],
      [inThread("held = bytes(2 * 10**9)"), "crash MemoryError"],
      [inThread("1 / 0", "try: t.join()\nexcept: print(1)\nprint(2)"), "ok 2"],
      [inThread("1 / 0", "t.join(); [][0]"), "crash IndexError line 4"],
      [inThread("sys.exit(3)", "t.join(); print(1)"), "ok 1"],
      [inThread("os._exit(3)", "t.join()"), "crash exit status 3"],
      [`threading.excepthook = lambda e: print(e.exc_value)\n${inThread("{}[7]")}`, "ok 7"],
      // These are for internal/language/diagnose to excuse. The output so far would be a wrong answer.
      [inThread("print(1); import numpy"), "crash ModuleNotFoundError line 2 1"],
      [inThread("print(1); len(range(10**10))", "t.join(); [][0]"), "crash OverflowError line 2 1"],
    ],
    THREADS,
  ));

test("threads that would run side by side are not judged", () =>
  check(
    [
      inThread("pass", "print(1)"),
      `done = []\n${inThread("done.append(1)", "while not done: pass")}`,
      inThread("pass", "try: Thread().start()\nexcept BaseException: pass"),
      inThread("pass", "t.join(1)"),
      "Thread(target=print, daemon=True).start()",
    ].map((code) => [code, "runtime-limit threads"]),
    THREADS,
  ));

test("a thread that fails after filling the judge's output file has printed", async () => {
  const settings = { test: { input: new Uint8Array(), outputFile: "out.txt" } };
  const writing = (text) => THREADS + inThread(`out = open("out.txt", "w"); out.write("${text}"); 1 / 0`);
  assert.equal(await gist(writing("1"), settings), "ok");
  assert.equal(await gist(writing(""), settings), "crash ZeroDivisionError line 2");
});

const CACHES = "import sys; from functools import cache, lru_cache; sys.setrecursionlimit(10**5)\n";

test("recursion through a cache is as deep as any other", () =>
  check(
    [
      ["@cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(99990))", "ok 99990"],
      ["@lru_cache\ndef f(n, k=1): return n and f(n - 1, k=k) + 1\nprint(f(30000))", "ok 30000"],
      ["@lru_cache(9, True)\ndef f(*n): return n[0] and f(n[0] - 1) + 1\nprint(f(30000))", "ok 30000"],
      ["class C:\n  @cache\n  def f(s, n): return n and s.f(n - 1) + 1\nprint(C().f(30000))", "ok 30000"],
      ["class C:\n  def f(s, n): return n and s.f(n - 1) + 1\nc = C(); c.f = cache(c.f); print(c.f(9000))", "ok 9000"],
      ["@cache\ndef f(n):\n  return f(n - 1) if n else 1 / 0\nf(30000)", "crash ZeroDivisionError line 4"],
      ["@cache\ndef f(n): return f(n + 1)\nf(0)", "crash RecursionError line 3"],
    ],
    CACHES,
  ));

test("a program may exit from the depth of its recursion", () =>
  check(
    [
      ["f(50000)", "ok 1"],
      ["f = cache(f); f(50000)", "ok 1"],
      ["Thread(target=f, args=[50000]).start()", "ok 1"],
    ],
    `${THREADS}${CACHES}def f(n): f(n - 1) if n else sys.exit(print(1))\n`,
  ));

test("a cache gives the results and the counts of Python's own", async () => {
  const code = `import _functools, functools, itertools, random
random.seed(1)
def outcome(f, args, named):
    try: return f(*args, **named), tuple(f.cache_info())
    except TypeError: return "refused"
shapes = ["key", "a, result", "a, b, c", "a, b, c, d, e, f", "a, b=0", "*a, **b"]
compared = 0
for shape, size, typed in itertools.product(shapes, [None, 0, 1, 3, 10**9], [False, True]):
    make = eval(f"lambda count: lambda {shape}: next(count)")
    ours = functools.lru_cache(size, typed)(make(itertools.count()))
    real = _functools._lru_cache_wrapper(make(itertools.count()), size, typed, functools._CacheInfo)
    for step in range(200):
        args = random.choices([1, 1, 1, 1.0, True, "a", (1,), 2, []], k=shape.count(",") + 1)
        named = {"b": args.pop()} if ("=" in shape or "*" in shape) and step % 2 else {}
        assert outcome(ours, args, named) == outcome(real, args, named), (shape, size, typed, args, named)
        compared += 1
        if step == 99: ours.cache_clear(), real.cache_clear()
f = functools.cache(lambda key, result: key - result)
print(compared, f(result=1, key=3), f.__wrapped__(1, 1), f.cache_parameters())`;
  const { output, errors } = await run(code);
  assert.equal(output + errors, "12000 2 0 {'maxsize': None, 'typed': False}\n");
});

test("only a program's own frames count against the recursion limit", async () => {
  const deepest = "def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\n";
  await check([
    [`import sys\n${deepest}print(f(1), sys.getrecursionlimit())`, "ok 999 1000"],
    [`import functools\n@functools.cache\n${deepest}print(f(1))\n${deepest}print(f(1))`, "ok 999\n1000"],
    [`${THREADS}${deepest}${inThread("print(f(1))", "t.join()")}`, "ok 996"],
    ["import sys; sys.setrecursionlimit(5)\ndef f(): f()\nf()", "crash RecursionError line 2"],
    ["import sys; sys.setrecursionlimit(2**31 - 1)", "ok"],
    ["import sys; sys.setrecursionlimit(2**31)", "crash OverflowError line 1"],
  ]);
});

test("a traceback and a profile show the program's lines, and none of a cache's", async () => {
  const { errors } = await run(`${CACHES}@cache\ndef f(n): return 1 / n\nf(0)`);
  assert.deepEqual(errors.match(/File .*/g), [
    'File "solution.py", line 4, in <module>',
    'File "solution.py", line 3, in f',
  ]);
  const code = `${CACHES}@cache\ndef f(): return 1\nf() + sum(range(10**6))`;
  assert.equal((await run(code, "", { isProfiled: true })).slowLines[0].line, 4);
});

test("templates may tune PyPy and the stack, and what the browser lacks is not blamed", () =>
  check([
    ["import pypyjit; pypyjit.set_param('max_unroll_recursion=-1'); pypyjit.set_param(threshold=1)", "ok"],
    ["import pypyjit\ndef f(n): return n and f(n - 1)\nf(1200)", "runtime-limit recursion line 2"],
    ["from resource import *; setrlimit(RLIMIT_STACK, [9, RLIM_INFINITY]); print(getrlimit(3))", "ok (9, -1)"],
    ["import resource; resource.getrusage(0)", "crash ModuleNotFoundError line 1"],
    ["import threads", "crash ModuleNotFoundError line 1"],
    ["import os; os.fork()", "runtime-limit library line 1"],
    ["import signal; signal.alarm(1)", "runtime-limit library line 1"],
    ["import signal; signal.alarn(1)", "crash AttributeError line 1"],
  ]));

test("a judge that has only CPython has no pypyjit", async () => {
  const onCPython = (code) => gist(code, { program: { code, isOnCPython: true } });
  assert.equal(await onCPython("import pypyjit"), "crash ModuleNotFoundError line 1");
  const guarded = "try: import pypyjit\nexcept ImportError: pass\ndef f(): f()\nf()";
  assert.equal(await onCPython(guarded), "crash RecursionError line 3");
  assert.equal(await gist("import pypyjit"), "ok");
});

test("no run finds what the one before has set", async () => {
  const code = `${THREADS}import resource
print(sys.getrecursionlimit(), threading.stack_size(1 << 20), resource.getrlimit(3), "pypyjit" in sys.modules)
import pypyjit; sys.setrecursionlimit(5000); resource.setrlimit(3, (1, 1))
${inThread("print(t.name, threading.active_count())")}`;
  const want = "1000 0 (-1, -1) False\nThread-1 (main) 2\n";
  const runs = [await run(code), await run(code), ...(await runBatch(code, ["", "", ""]))];
  for (const { output } of runs) assert.equal(output, want);
});

test("JavaScript's garbage collector is given nothing to free in a memory that has been put back", async (t) => {
  await gist("");
  const register = t.mock.method(FinalizationRegistry.prototype, "register");
  assert.equal(await gist("import _pyodide_core; print(len(_pyodide_core.to_js([1, 2])))"), "ok 2");
  assert.equal(register.mock.callCount(), 0);
});
