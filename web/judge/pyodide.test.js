// For speed, the interpreter goes below Pyodide's public API and CPython's. Each test here names one thing that it
// relies on there, so that an upgrade says what it has broken. snapshot.test.js has the memory's layout, and
// folders.test.js the behaviour of the file system's nodes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { loadPyodide } from "pyodide";
import create from "pyodide/pyodide.asm.mjs";

/** @param {string} file */
const sourceOf = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

const module = await new Promise((resolve, reject) => {
  const createPyodideModule = (settings) => new Promise(() => create(settings).then(resolve, reject));
  const ignored = () => reject(new Error("loadPyodide ignores createPyodideModule, by which interpreter.js stops it"));
  loadPyodide({ createPyodideModule }).then(ignored, reject);
});

/** @param {string} code */
function runs(code) {
  return module._PyRun_SimpleString(module.stringToNewUTF8(code)) === 0;
}

test("CPython has started once Emscripten's module is made, and the bridge to JavaScript has not", () => {
  assert.ok(runs("import sys, json; assert 'pyodide_js' not in sys.modules and 'pyodide' not in sys.modules"));
});

test("Emscripten's module has every member that the scripts name", () => {
  const source = sourceOf("interpreter.js") + sourceOf("snapshot.js");
  const names = new Set([...source.matchAll(/\bmodule\.(\w+)/g)].map(([, name]) => name));
  names.delete("Py_EmscriptenSignalBuffer"); // which is only set
  assert.ok(names.has("_PyRun_SimpleString"));
  const missing = [...names, "_malloc", "_free"].filter((name) => module[name] === undefined);
  assert.deepEqual(missing, []);
});

test("Emscripten's file system has every member that the scripts name", () => {
  const source = sourceOf("interpreter.js") + sourceOf("folders.js");
  const paths = [...source.matchAll(/\bFS\.([\w.]*\w)/g)].map(([, path]) => path);
  assert.ok(paths.includes("filesystems.MEMFS.createNode"));
  const find = (path) => path.split(".").reduce((owner, name) => owner?.[name], module.FS);
  const missing = [...paths, "currentPath"].filter((path) => find(path) === undefined);
  assert.deepEqual(missing, []);
});

test("dlsym finds _ZTSSt9bad_alloc below the stack, where snapshot.js takes the constants to end", () => {
  const address = module._dlsym(0, module.stringToNewUTF8("_ZTSSt9bad_alloc"));
  assert.ok(address > 0 && address < module._emscripten_stack_get_end());
});

test("malloc_max_footprint counts Python's objects, and memory grows through Memory.prototype.grow", (t) => {
  const grow = t.mock.method(WebAssembly.Memory.prototype, "grow");
  const before = module._malloc_max_footprint();
  assert.ok(runs("[bytes(100) for _ in range(500_000)]"));
  assert.ok(module._malloc_max_footprint() - before > 45e6, "the footprint misses small objects");
  assert.ok(grow.mock.callCount() > 0, "interpreter.js can't limit the memory");
});

test("with Py_EMSCRIPTEN_SIGNAL_HANDLING set, Python reads signals from Py_EmscriptenSignalBuffer", () => {
  assert.ok(runs("import signal; heard = []; signal.signal(2, lambda *_: heard.append(1))"));
  module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  module.Py_EmscriptenSignalBuffer = [2];
  const hasHeard = runs("for _ in range(10**5): pass\nassert heard");
  module.HEAP8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 0;
  assert.ok(hasHeard);
});

for (const [fact, code] of Object.entries({
  "lru_cache makes its wrapper with functools._lru_cache_wrapper, which caches.py replaces": `import functools as f
real, f._lru_cache_wrapper = f._lru_cache_wrapper, lambda *given: lambda: given
made, f._lru_cache_wrapper = f.lru_cache(7, True)(abs), real
assert made() == (abs, 7, True, f._CacheInfo)`,
  "a call from Python to Python takes none of the browser's stack": `import sys; sys.setrecursionlimit(10**6)
def f(*args, **named): return args[0] and f(*[args[0] - 1], **named)
f(10**5, k=1)`,
  "a Thread has the private fields that threads.py uses": `import threading
assert {"_initialized", "_ident", "_started", "_context"} <= set(vars(threading.Thread()))`,
  "current_thread looks get_ident up in threading._active, as threads.py expects": `import threading as t
real, t.get_ident, t._active[-1] = t.get_ident, lambda: -1, "ours"
found, t.get_ident = t.current_thread(), real
assert found == t._active.pop(-1)`,
  "atexit has _clear and _run_exitfuncs, which harness.py calls": "from atexit import _clear, _run_exitfuncs",
})) {
  test(fact, () => assert.ok(runs(code)));
}

// This one is the last, as it ends the interpreter.
test("os._exit throws an error with the status, by which threads.py gives a run up", () => {
  const { exitCode } = process;
  assert.throws(() => runs("import os; os._exit(75)"), { status: 75 });
  process.exitCode = exitCode;
});
