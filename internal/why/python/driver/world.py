"""Gives each run what a new process would have: its own globals, streams and settings."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import functools
import gc
import io
import math
import os
import sys
import threading
import time
from types import CodeType
from typing import IO, Any, Callable

from meter import ITEMS_IN_A_STEP, meter
from rewriting import OWN_NAME

MOST_OUTPUT = 1 << 20
OWN_FRAMES = 20
METER_METHODS = ("add", "addend", "multiply", "factor", "power", "exponent", "shift_left", "shift")

real_open, real_fstat, set_real_limit = open, os.fstat, sys.setrecursionlimit


class Ended(BaseException):
    """The program has called os._exit()."""


class Reader(io.BytesIO):
    def fileno(self) -> int:
        return 0


class Writer(io.RawIOBase):
    def __init__(self, written: bytearray, descriptor: int) -> None:
        self.written, self.descriptor = written, descriptor

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:  # noqa: ANN401
        if len(self.written) + len(data) > MOST_OUTPUT or meter.has_stopped:
            meter.has_stopped = True  # not raised here, as a stream may be closing
        else:
            self.written += data
            meter.steps += len(data) // ITEMS_IN_A_STEP
        return len(data)


class Text(io.TextIOWrapper):
    mode = ""  # the usual template for fast output reads it


def text_of(binary: Any, mode: str) -> Text:  # noqa: ANN401
    text = Text(binary, "utf-8", newline=None if mode == "r" else "\n")
    text.mode = mode
    return text


class World:
    """Stands in for the system. Nothing that a run writes reaches a disk."""

    def __init__(self, input_file: str, output_file: str) -> None:
        self.input_file, self.output_file = input_file.lower(), output_file.lower()
        self.own = vars(builtins)
        for name in (*METER_METHODS, "consumed", "rounds"):
            self.own[OWN_NAME.format(name)] = getattr(meter, name)
        for name in ("factorial", "comb", "perm"):
            setattr(math, name, meter.product_of_many(getattr(math, name)))
        self.own.update(open=self.open, pow=meter.pow, exit=sys.exit, quit=sys.exit)
        vars(os).update(read=self.read, write=self.write, fstat=self.fstat, _exit=self.end)
        vars(sys).update(setrecursionlimit=self.set_depth)
        vars(time).update(sleep=lambda seconds: None)
        vars(atexit).update(register=self.register)
        vars(threading).update(stack_size=lambda size=0: 0)
        # A thread is there for its larger stack, and runs when it is waited for.
        threads: Any = threading.Thread
        threads.start = lambda thread: self.threads.append(thread)
        threads.join = lambda thread, timeout=None: self.join()
        self.first_builtins, self.first_sys = dict(self.own), dict(vars(sys))
        self.modules = set(sys.modules)

    def run(self, parts: list[CodeType], given: bytes, deepest: int) -> tuple[bytes, bool]:
        """Gives the output, and whether the run has failed."""
        self.given, self.stdin = given, Reader(given)
        self.output, self.file_output = bytearray(), bytearray()
        self.streams: list[IO[Any]] = []
        self.threads: list[threading.Thread] = []
        self.at_exit: list[Callable[[], object]] = []
        self.deepest, self.was_too_deep, self.has_ended = deepest, False, False
        stdin, stdout, stderr = self.open(0), self.open(1, "w"), self.open(2, "w")
        vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
        vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
        self.own[OWN_NAME.format("tick")] = meter.tick
        self.set_depth(1000)

        names: dict[str, object] = {"__name__": "__main__", "__file__": "solution.py"}
        is_well = self.ends_well(functools.partial(self.execute, parts, names))
        is_well = is_well and self.ends_well(self.join) and self.ends_well(self.finish)
        names.clear()
        for stream in self.streams:
            with contextlib.suppress(ValueError):  # the program has closed it
                stream.flush()
        self.tidy()
        return bytes(self.file_output or self.output), meter.has_stopped or not is_well

    def execute(self, parts: list[CodeType], names: dict[str, object]) -> None:
        for part in parts:
            exec(part, names)

    def ends_well(self, step: Callable[[], None]) -> bool:
        try:
            if not self.has_ended:
                step()
        except (SystemExit, Ended) as leaving:
            return not leaving.args or leaving.args[0] in (0, None)
        except BaseException as error:
            self.was_too_deep = isinstance(error, RecursionError)
            return False
        return True

    def join(self) -> None:
        while self.threads:
            with contextlib.suppress(SystemExit):
                self.threads.pop(0).run()

    def finish(self) -> None:
        while self.at_exit:
            self.at_exit.pop()()
        with contextlib.suppress(ValueError):
            sys.stdout.flush()

    def tidy(self) -> None:
        self.own.update(self.first_builtins)
        vars(sys).update(self.first_sys)
        set_real_limit(1000 + OWN_FRAMES)
        gc.enable()
        if "decimal" in sys.modules:
            decimal = sys.modules["decimal"]
            decimal.setcontext(decimal.DefaultContext)
        if len(sys.modules) != len(self.modules):
            # The user's own modules may have kept a stream, or a table.
            for name in set(sys.modules) - self.modules:
                if is_users(getattr(sys.modules[name], "__file__", None) or ""):
                    del sys.modules[name]
            self.modules = set(sys.modules)

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> IO[Any]:  # noqa: ANN401
        name = str(file).lower()
        name = name[2:] if name.startswith("./") else name
        binary: Any
        if "r" not in mode or "+" in mode:
            written = self.file_output if name == self.output_file else bytearray()
            written = self.output if name in ("1", "/dev/stdout") else written
            binary = io.BufferedWriter(Writer(written, 2 if name == "2" else 1))
        elif name in ("0", "/dev/stdin"):
            binary = self.stdin = Reader(self.given) if self.stdin.closed else self.stdin
        elif name == self.input_file:
            binary = Reader(self.given)
        else:
            return real_open(file, mode, *more, **named)
        stream: IO[Any] = binary if "b" in mode else text_of(binary, mode)
        self.streams.append(stream)
        return stream

    def read(self, descriptor: int, size: int) -> bytes:
        return self.stdin.read(size)

    def write(self, descriptor: int, data: bytes) -> int:
        return Writer(self.output, 1).write(data) if descriptor == 1 else len(data)

    def fstat(self, descriptor: int) -> os.stat_result:
        if descriptor != 0:
            return real_fstat(descriptor)
        return os.stat_result((0o100644, 0, 0, 1, 0, 0, len(self.given), 0, 0, 0))

    def end(self, status: int) -> None:
        self.has_ended = True
        self.output, self.file_output = self.output.copy(), self.file_output.copy()  # no flush now
        raise Ended(status)

    def set_depth(self, depth: int) -> None:
        set_real_limit(min(depth, self.deepest) + OWN_FRAMES)

    def register(self, function: Callable[..., object], *more: object, **named: object) -> object:
        self.at_exit.append(functools.partial(function, *more, **named))
        return function


def is_users(path: str) -> bool:
    is_installed = path.startswith(os.path.dirname(os.__file__)) or "-packages" in path
    return path.endswith(".py") and not is_installed and "lib_pypy" not in path
