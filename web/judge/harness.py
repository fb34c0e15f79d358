"""Runs solution.py as `python3 solution.py` would, and tells in JSON how it has ended."""

import atexit
import contextlib
import gc
import importlib
import io
import itertools
import json
import marshal
import os
import random
import sys
import time
import traceback
import types
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TextIO

# Imported before the snapshot, these cost a test no time.
for name in """array bisect collections copy dataclasses decimal fractions functools heapq math
        operator re string struct threading typing""".split():
    importlib.import_module(name)

DEFAULT_RECURSION_LIMIT = 1000

# interpreter.js sets these for a run: what precompile() has made, and the command line.
compiled = arguments = b""

# As in messages.d.ts, but with "hasFailed" in place of a verdict.
Ending = dict[str, Any]


def check() -> str:
    try:
        load()
    except (SyntaxError, ValueError) as error:
        sys.stderr.write("".join(traceback.format_exception_only(error)))
        sys.stderr.flush()
        return json.dumps({"hasFailed": True, "line": getattr(error, "lineno", 0)})
    return "{}"


def precompile() -> str:
    with open(".compiled", "wb") as file:
        marshal.dump(load(), file)
    return "{}"


def load() -> types.CodeType:
    if compiled:
        return marshal.loads(compiled)
    with open("solution.py", encoding="utf-8") as source:
        return compile(source.read(), "solution.py", "exec")


def uncaught(error: BaseException) -> Ending:
    evidence = {"exception": type(error).__name__, "report": str(error)}
    return {"hasFailed": True, "evidence": evidence}


def blamed_line(error: BaseException) -> int:
    """The innermost of the program's own lines."""
    frames = traceback.walk_tb(error.__traceback__)
    return [0, *(line for frame, line in frames if frame.f_code.co_filename == "solution.py")][-1]


def tell(text: str, errors: TextIO) -> None:
    with contextlib.suppress(OSError, ValueError):  # the program may have closed the stream
        errors.write(text)


def execute(main: types.ModuleType, errors: TextIO) -> Ending:
    try:
        exec(load(), vars(main))
    except SystemExit as stop:
        if isinstance(stop.code, str):
            tell(stop.code + "\n", errors)
        # As the system passes it on: True is 1, and -1 is 255.
        status = stop.code & 255 if isinstance(stop.code, int) else int(stop.code is not None)
        if status:
            return {"hasFailed": True, "detail": f"exit status {status}", "exitStatus": int(status)}
    except MemoryError:
        vars(main).clear()
        return uncaught(MemoryError())
    except BaseException as error:
        # The first frame is this function's.
        lines = traceback.format_exception(error.with_traceback(error.__traceback__.tb_next), limit=-20)
        tell("".join(lines), errors)
        return uncaught(error) | {"line": blamed_line(error)}
    return {}


class Profile:
    """Times the program's lines. A call into the library counts for the line that makes it."""

    SECONDS = 3  # half of judge.ProfiledTime

    def __init__(self) -> None:
        self.spent: Counter[int] = Counter()
        self.line = 0
        self.since = time.perf_counter()
        self.deadline = self.since + self.SECONDS

    def trace(self, frame: types.FrameType, event: str, _: object) -> Callable[..., Any] | None:
        if frame.f_code.co_filename != "solution.py":
            return None
        now = time.perf_counter()
        self.spent[self.line] += now - self.since
        if now > self.deadline:
            sys.exit()
        current = frame.f_back if event == "return" else frame
        if current and current.f_code.co_filename == "solution.py":
            self.line = current.f_lineno
        self.since = time.perf_counter()
        return self.trace

    def slow_lines(self) -> list[dict[str, int]]:
        del self.spent[0]
        total = self.spent.total()
        return [
            {"line": line, "percent": round(100 * spent / total)}
            for line, spent in self.spent.most_common(3)
            if spent > total / 10
        ]


def exit_at_once(status: int) -> None:
    """The real os._exit would take the interpreter with it. This one can be caught, so it ends the output."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


def wide_islice(iterable: Iterable[Any], *bounds: int | None, narrow: type = itertools.islice) -> Iterator[Any]:
    """Takes sys.maxsize, as a judge's does. No run gets through 2³¹ elements."""
    return narrow(iterable, *(min(bound, 2**31 - 1) if isinstance(bound, int) else bound for bound in bounds))


def open_output(buffering: int) -> TextIO:
    return io.TextIOWrapper(open(1, "wb", buffering, closefd=False), write_through=buffering == 0)


def set_up() -> None:
    """Does before the snapshot what is the same for every run."""
    sys.path.insert(0, "")
    os.environ["ONLINE_JUDGE"] = "1"
    sys.stdout = sys.__stdout__ = open_output(buffering=-1)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    sys.setrecursionlimit(DEFAULT_RECURSION_LIMIT)
    sys.maxsize = 2**63 - 1  # programs use it as infinity
    itertools.islice = wide_islice
    os._exit = exit_at_once
    atexit._clear()
    gc.freeze()  # so that flush_held_files() sees only what a run has made


def flush_held_files() -> None:
    """Flushes those that a class still holds. Collecting them might close a file before its buffer."""
    with contextlib.suppress(OSError):
        if set(os.listdir()) <= {"solution.py", ".input"}:
            return
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter):
            with contextlib.suppress(OSError, ValueError):
                thing.flush()


def run(profile: Profile | None = None) -> str:
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    output, errors = sys.stdout, sys.stderr
    sys.argv = ["solution.py", *arguments.decode().split()]
    random.seed(int.from_bytes(os.urandom(16)))  # by itself it would ask for 2,496 bytes
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = "solution.py"

    if profile:
        sys.settrace(profile.trace)
    ending = execute(main, errors)
    if sys.gettrace():
        sys.settrace(None)
    if profile:
        ending["slowLines"] = profile.slow_lines()

    atexit._run_exitfuncs()
    for stream in (sys.stdout, output, errors):
        with contextlib.suppress(Exception):
            stream.flush()
    main.__dict__.clear()  # closes, and so flushes, the files that the program left open
    flush_held_files()
    return json.dumps(ending) if ending else "{}"


def run_unbuffered() -> str:
    sys.stdout = sys.__stdout__ = open_output(buffering=0)
    return run()


def run_profiled() -> str:
    return run(Profile())
