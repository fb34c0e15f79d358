"""Keeps the program's output and the records in one stream, in their true order."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections.abc import Callable
from typing import Any

LONGEST_WRITE = 4096  # of a run that hangs, the page keeps nothing after a longer one


class Stream:
    def __init__(self, output_file: str, on_print: Callable[[], None]) -> None:
        self.output_file = output_file.lower()
        self.on_print = on_print
        self.size = 0
        if output_file:  # a run keeps only that file
            flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
            self.descriptor = os.open(output_file, flags, 0o666)
            os.dup2(self.descriptor, 1)
        else:
            self.descriptor = os.dup(1)  # the program may close its own
        self.real_open = open
        self.standard = sys.stdout  # collecting it would close its descriptor
        self.stdout = self.text(Unbuffered(self, 1))
        vars(sys).update(stdout=self.stdout, __stdout__=self.stdout)
        vars(builtins)["open"] = vars(io)["open"] = Opener(self)

    def write(self, data: bytes, descriptor: int | None = None) -> None:
        self.size += len(data)
        done = 0
        while done < len(data):
            done += os.write(descriptor or self.descriptor, data[done : done + LONGEST_WRITE])

    def text(self, raw: Unbuffered, encoding: str | None = None) -> io.TextIOWrapper:
        encoding = encoding or self.standard.encoding
        text = io.TextIOWrapper(raw, encoding, self.standard.errors, write_through=True)
        vars(text)["mode"] = "w"  # the usual template for fast output reads it
        return text


class Unbuffered(io.FileIO):
    def __init__(self, stream: Stream, descriptor: int) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.stream = stream

    def write(self, data: Any) -> int:  # noqa: ANN401
        written = bytes(memoryview(data))
        self.stream.write(written, self.fileno())
        self.stream.on_print()
        return len(written)


class Opener:
    """Stands for open(). A function wouldn't do: a class that holds one makes a method of it."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    def __call__(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> object:  # noqa: ANN401
        stream = self.stream
        name = os.path.normpath(os.fsdecode(file)) if isinstance(file, (str, os.PathLike)) else file
        is_standard = name in (1, "/dev/stdout")
        if "r" in mode or not (is_standard or str(name).lower() == stream.output_file):
            return stream.real_open(file, mode, *more, **named)
        if not is_standard:  # from now on, the judge doesn't see the standard output
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        raw = Unbuffered(stream, 1 if is_standard else stream.descriptor)
        return raw if "b" in mode else stream.text(raw, named.get("encoding"))
