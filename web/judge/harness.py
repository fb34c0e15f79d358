"""Runs solution.py as `python3 solution.py` would, and tells in JSON how it has ended."""

import atexit
import contextlib
import errno
import gc
import importlib
import io
import itertools
import json
import marshal
import os
import random
import re
import sys
import threading
import time
import traceback
import types
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TextIO

import caches
import library
import recursion
import threads
import tuning

# Imported before the snapshot, these cost a test no time.
for name in """array bisect collections copy dataclasses decimal fractions functools heapq math
        operator string struct typing""".split():
    importlib.import_module(name)

# interpreter.js sets these for a run: what precompile() has made, the command line, and the judge's Python if known.
compiled = arguments = judges_python = b""
# And these: the sources of the user's library, what pack_library() has made of them, and the flags -D and -U.
library_sources = packed_library = defines = b""

# As in messages.d.ts, but with "hasFailed" in place of a verdict, and "lacks" for a key of Limit.
Ending = dict[str, Any]

# Freeing a long traceback takes a call in C for each frame, so these stay until the memory is put back.
exceptions: list[BaseException] = []

FRAMES_TO_FORMAT = 100

# What Python has on Linux, and not here.
ABSENT = {"signal": ("alarm", "setitimer", "getitimer", "pause"), "os": ("sched_getaffinity",)}

# How threads have ended that raised an exception.
lost_threads: list[Ending] = []
# The same, where the exception may be this runtime's doing. Nothing that comes after it can be judged.
stopped_threads: list[Ending] = []


class Exit(SystemExit):
    """Ends the whole program, from any thread."""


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


def pack_library() -> str:
    with open(".compiled", "wb") as file:
        file.write(library.pack(library_sources))
    return "{}"


def define(flag: str) -> None:
    """Python has no macros, so programs look for LOCAL in the environment."""
    name, is_given, value = flag[2:].partition("=")
    if flag.startswith("-U"):
        os.environ.pop(name, None)
    else:
        os.environ[name] = value if is_given else "1"


def load() -> types.CodeType:
    if compiled:
        return marshal.loads(compiled)
    with open("solution.py", encoding="utf-8") as source:
        return compile(source.read(), "solution.py", "exec")


def uncaught(error: BaseException) -> Ending:
    if isinstance(error, RecursionError) and tuning.is_for_pypy():
        return {"lacks": "recursion"}  # PyPy goes many times as deep as its limit says
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return {"lacks": "library"}
    if isinstance(error, AttributeError) and error.name in ABSENT.get(getattr(error.obj, "__name__", None), ()):
        return {"lacks": "library"}
    evidence = {"exception": type(error).__name__, "report": str(error)}
    return {"hasFailed": True, "evidence": evidence}


def is_ours(frame: types.FrameType) -> bool:
    return frame.f_code.co_filename.startswith("<upsolve")


def keep(error: BaseException) -> None:
    """Frees only the frames' variables, which may be files, or hold all the memory."""
    traceback.clear_frames(error.__traceback__ and error.__traceback__.tb_next)
    exceptions.append(error)


def explain(error: BaseException, errors: TextIO) -> Ending:
    """Prints the traceback's end, without our frames, and blames the innermost of the program's own lines."""
    entry = error.__traceback__
    last: deque[types.TracebackType] = deque(maxlen=20)
    blamed = shown = None
    within = ""
    while entry:
        name = entry.tb_frame.f_code.co_filename
        if name == "solution.py":
            blamed, within = entry, ""
        elif name.startswith(library.FOLDER):
            within = f"{name.removeprefix(library.FOLDER)}:{entry.tb_lineno}"
        if entry is blamed or not is_ours(entry.tb_frame):
            last.append(entry)
        entry = entry.tb_next
    for entry in reversed(last):
        shown = types.TracebackType(shown, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    recursion.spare(FRAMES_TO_FORMAT)  # the program may have set a tiny limit
    tell("".join(traceback.format_exception(type(error), error, shown, limit=-20)), errors)
    recursion.spare(-FRAMES_TO_FORMAT)
    keep(error)
    ending = uncaught(error) | {"line": blamed.tb_lineno if blamed else 0}
    if within and "evidence" in ending:
        ending["evidence"]["within"] = within
    return ending


def tell(text: str, errors: TextIO) -> None:
    with contextlib.suppress(OSError, ValueError):  # the program may have closed the stream
        errors.write(text)


def may_be_our_limit(error: BaseException) -> bool:
    """Whether a judge might not have raised it. internal/language/diagnose has the last word."""
    words = r"^(Overflow)?[eE]rror: .*(long|ssize_t|index-sized|format)|^RecursionError: Stack|start new thread"
    said = f"{type(error).__name__}: {error}"
    return isinstance(error, ModuleNotFoundError) or "lacks" in uncaught(error) or bool(re.search(words, said))


def lose_thread(thread: threading.Thread, error: BaseException) -> None:
    """An exception ends only its thread, and leaves the exit status 0."""
    if isinstance(error, (Exit, MemoryError)):
        raise error
    if may_be_our_limit(error):
        stopped_threads.append(explain(error, sys.__stderr__))
        raise Exit
    if threading.excepthook is not threading.__excepthook__:
        with contextlib.suppress(Exception):
            threading.excepthook(threading.ExceptHookArgs((type(error), error, error.__traceback__, thread)))
        keep(error)
    elif isinstance(error, SystemExit):
        keep(error)
    else:
        tell(f"Exception in thread {thread.name}:\n", sys.__stderr__)
        lost_threads.append(explain(error, sys.__stderr__))


def ending_of(step: Callable[[], object], main: types.ModuleType, errors: TextIO) -> Ending:
    try:
        try:
            step()
        finally:
            threads.watch(False)
    except SystemExit as stop:
        keep(stop)
        if isinstance(stop.code, str):
            tell(stop.code + "\n", errors)
        # As the system passes it on: True is 1, and -1 is 255.
        status = stop.code & 255 if isinstance(stop.code, int) else int(stop.code is not None)
        if status:
            return {"hasFailed": True, "detail": f"exit status {status}", "exitStatus": int(status)}
    except MemoryError as error:
        vars(main).clear()
        keep(error)
        return uncaught(MemoryError())
    except BaseException as error:
        return explain(error, errors)
    return {}


def execute(main: types.ModuleType, errors: TextIO) -> Ending:
    def run_main() -> None:
        code = load()
        recursion.spare(recursion.depth())
        exec(code, vars(main))

    ending = ending_of(run_main, main, errors)
    if threads.waiting:
        ending = ending_of(threads.finish, main, errors) or ending
    if stopped_threads:
        return stopped_threads[0]
    if not ending and lost_threads:
        return {"ifSilent": lost_threads[-1]}
    return ending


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
        while current and is_ours(current):  # such as a cache's wrapper
            current = current.f_back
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
    if threads.waiting:
        threads.give_up()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    raise Exit(status)


def wide_islice(iterable: Iterable[Any], *bounds: int | None, narrow: type = itertools.islice) -> Iterator[Any]:
    """Takes sys.maxsize, as a judge's does. No run gets through 2³¹ elements."""
    return narrow(iterable, *(min(bound, 2**31 - 1) if isinstance(bound, int) else bound for bound in bounds))


def open_output(buffering: int) -> TextIO:
    output = io.TextIOWrapper(open(1, "wb", buffering, closefd=False), write_through=buffering == 0)
    output.mode = "w"  # the usual template for fast output reads it
    return output


def set_up() -> None:
    """Does before the snapshot what is the same for every run."""
    sys.path.insert(0, "")
    os.environ["ONLINE_JUDGE"] = "1"
    sys.stdout = sys.__stdout__ = open_output(buffering=-1)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    recursion.install()
    caches.install()
    threads.install(lose_thread)
    tuning.install()
    for module in (caches, library, recursion, threads, tuning):
        del sys.modules[module.__name__]  # a program must not find these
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
    if judges_python == b"cpython":
        tuning.forget_pypy()
    if packed_library:
        library.install(packed_library)
    for flag in defines.decode().split():
        define(flag)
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


def run_on_pipes() -> str:
    """The buffer is as large as a judge's Python makes it for a pipe."""
    sys.stdout = sys.__stdout__ = open_output(buffering=4096)
    return run()


def run_profiled() -> str:
    return run(Profile())
