// Pyodide can reach its worker's JavaScript through some of its imports. In a dialogue, that worker holds the other
// side's code and the hidden input too. So Python then has only the imports below: files, memory, time and its exit.

const SOCKETS = /^__syscall_(accept4|bind|connect|get(peer|sock)\w+|listen|recv\w+|send\w+|socket)$/;

const ALLOWED = new RegExp(
  `^(${[
    "(__syscall|fd|clock|environ)_\\w+|random_get|_try_fcntl64|_maybe_poll_async",
    "_(mmap|munmap|msync)_js|emscripten_(resize_heap|get_heap_max)",
    "_(tzset|timegm|mktime|localtime|gmtime)_js|emscripten_(date|get)_now",
    "(proc_)?exit|_emscripten_runtime_keepalive_clear",
    "_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall_JS",
  ].join("|")})$`,
);

/**
 * Changes the imports in place, since Emscripten also takes from there the functions that C calls by a pointer.
 * @param {Record<string, unknown>} imports
 * @param {() => boolean} isClosed
 */
export function guardBridge(imports, isClosed) {
  for (const [name, call] of Object.entries(imports)) {
    if (typeof call !== "function" || (ALLOWED.test(name) && !SOCKETS.test(name))) continue;
    /** @param {unknown[]} args */
    const guarded = (...args) => {
      if (isClosed()) throw new Error(`${name} is not for a dialogue`);
      return call(...args);
    };
    imports[name] = Object.assign(guarded, call); // with its signature
  }
}
