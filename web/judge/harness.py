"""Runs solution.py as `python3 solution.py` would, and writes how it ended to .ending."""

import atexit
import contextlib
import importlib
import json
import os
import random
import sys
import traceback
import types
from collections.abc import Callable
from enum import StrEnum
from typing import TextIO

# Imported before the snapshot, these cost a test no time.
for name in """array bisect collections copy decimal fractions functools heapq io itertools math
        operator re string threading typing""".split():
    importlib.import_module(name)

ENDING = "/solution/.ending"
DEFAULT_RECURSION_LIMIT = 1000
# A judge may have these, and this runtime doesn't.
ABSENT_MODULES = {"numpy", "scipy", "sortedcontainers", "__pypy__", "resource"}


class Verdict(StrEnum):
    """As in names.js."""

    COMPILE_ERROR = "compile-error"
    CRASH = "crash"
    MEMORY_LIMIT = "memory-limit"
    RUNTIME_LIMIT = "runtime-limit"


class Limit(StrEnum):
    """As in names.js."""

    THREADS = "threads"
    RECURSION = "recursion"
    WORD_SIZE = "word-size"
    LIBRARY = "library"


Ending = dict[str, str]  # as in messages.d.ts


def check() -> None:
    try:
        load()
    except (SyntaxError, ValueError) as error:
        sys.stderr.write("".join(traceback.format_exception_only(error)))
        sys.stderr.flush()
        with open(ENDING, "w") as ending:
            json.dump({"verdict": Verdict.COMPILE_ERROR}, ending)


def load() -> types.CodeType:
    with open("solution.py", encoding="utf-8") as source:
        return compile(source.read(), "solution.py", "exec")


def judge(error: BaseException) -> Ending:
    """Tells the program's own failures from this runtime's limits."""
    message = str(error)
    if isinstance(error, MemoryError):
        return {"verdict": Verdict.MEMORY_LIMIT}
    if isinstance(error, RecursionError) and "Stack overflow" in message:
        return {"verdict": Verdict.RUNTIME_LIMIT, "limit": Limit.RECURSION}
    if isinstance(error, RuntimeError) and ("thread" in message or "stack size" in message):
        return {"verdict": Verdict.RUNTIME_LIMIT, "limit": Limit.THREADS}
    if isinstance(error, OverflowError) and ("C ssize_t" in message or "C long" in message):
        return {"verdict": Verdict.RUNTIME_LIMIT, "limit": Limit.WORD_SIZE}
    if isinstance(error, ModuleNotFoundError) and error.name in ABSENT_MODULES | sys.stdlib_module_names:
        return {"verdict": Verdict.RUNTIME_LIMIT, "limit": Limit.LIBRARY}
    return {"verdict": Verdict.CRASH, "detail": type(error).__name__}


def execute(main: types.ModuleType, errors: TextIO) -> Ending:
    try:
        exec(load(), vars(main))
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=errors)
        if stop.code:
            return {"verdict": Verdict.CRASH, "detail": f"exit status {stop.code if isinstance(stop.code, int) else 1}"}
    except MemoryError as error:
        vars(main).clear()
        return judge(error)
    except BaseException as error:
        # The first frame is this function's.
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next), limit=-20, file=errors)
        return judge(error)
    return {}


def exit_at_once(status: int) -> None:
    """The real os._exit would take the interpreter with it. This one can be caught, so it ends the output."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


def run(open: Callable[..., TextIO] = open) -> None:
    """The program may replace builtins, so this keeps its own `open`."""
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = output = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = errors = open(2, "w", buffering=1, closefd=False)
    sys.argv = ["solution.py"]
    sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
    sys.maxsize = 2**63 - 1  # programs use it as infinity
    random.seed()
    os._exit = exit_at_once
    atexit._clear()
    harness, main = sys.modules["__main__"], types.ModuleType("__main__")
    main.__file__ = "solution.py"
    sys.modules["__main__"] = main

    ending = execute(main, errors)

    atexit._run_exitfuncs()
    for stream in (sys.stdout, output, errors):
        with contextlib.suppress(Exception):
            stream.flush()
    vars(main).clear()  # closes, and so flushes, the files that the program left open
    sys.modules["__main__"] = harness
    with open(ENDING, "w") as file:
        file.write(json.dumps(ending))
