// The harness and its modules, as one Python program that sets the interpreter up.
import harness from "../harness.py";
import caches from "./caches.py";
import library from "./library.py";
import recursion from "./recursion.py";
import threads from "./threads.py";
import tuning from "./tuning.py";

// Each imports only those before it.
const MODULES = { recursion, caches, threads, tuning, library };

// The harness knows its own frames by these files' names. JSON's lists and strings are Python's too.
export const SET_UP = `import sys
for name, source in ${JSON.stringify(Object.entries(MODULES))}:
    sys.modules[name] = type(sys)(name)
    exec(compile(source, f"<upsolve {name}>", "exec", optimize=2), vars(sys.modules[name]))
del source
exec(compile(${JSON.stringify(harness)}, "<upsolve>", "exec", optimize=2))
set_up()`;
