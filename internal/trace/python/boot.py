"""Starts a traced program. python.go adds the call of start(), with the sources."""

from __future__ import annotations

import sys


def start(modules: dict[str, bytes], source: bytes, settings: dict[str, object]) -> None:
    """Load the tracer, and leave no sign of it in the modules or in the program's globals."""
    for name, text in modules.items():
        module = sys.modules[name] = type(sys)(name)
        # The page's harness knows its own frames by the start of this name.
        exec(compile(text, f"<upsolve {name}>", "exec"), vars(module))
    run = module.run
    for name in modules:
        del sys.modules[name]
    main = globals()
    del main["annotations"], main["sys"], main["start"]
    main["__doc__"] = None
    run(source, main, **settings)
