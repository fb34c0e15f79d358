"""Keeps the reader of the records up to date with the calls and their variables."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable
from inspect import CO_OPTIMIZED
from json import dumps as quoted
from types import FrameType

from rewriting import Site
from subscripts import cell_of
from values import Writer, is_data

FILE = "<program>"
INNERMOST = 30  # of the calls that have begun among steps that were left out, so many are told


class Call:
    def __init__(self, frame: FrameType | None) -> None:
        self.frame = frame
        self.line = 0
        self.is_told = False
        self.written: dict[str, str] = {}


class Calls:
    def __init__(
        self, main: dict[str, object], names: set[str], writer: Writer, emit: Callable[[str], None]
    ) -> None:
        self.main, self.names, self.writer, self.emit = main, names, writer, emit
        self.stack = [Call(None)]  # the first has the globals
        self.stack[0].is_told = True
        self.depths: dict[FrameType, int] = {}
        self.starter: FrameType | None = None  # of the thread that is running

    def caller_of(self, frame: FrameType) -> FrameType | None:
        """Return the nearest that has steps."""
        outer = frame.f_back
        while outer:
            code = outer.f_code
            is_function = code.co_flags & CO_OPTIMIZED and not code.co_name.startswith("<")
            if code.co_filename == FILE and (is_function or code.co_name == "<module>"):
                return outer
            outer = outer.f_back
        return None

    def move_to(self, frame: FrameType | None, is_after_gap: bool = False) -> list[str]:
        """Make a frame the innermost, and return the records that tell of it."""
        new = []
        starter = self.starter
        while frame and frame not in self.depths and frame.f_code.co_name != "<module>":
            new.append(frame)
            frame = self.caller_of(frame)
            if not frame:
                frame, starter = starter, None
        kept = self.depths.get(frame, 0) if frame else 0
        for call in self.stack[kept + 1 :]:
            if call.frame:
                del self.depths[call.frame]
        del self.stack[kept + 1 :]
        records = []
        line = frame.f_lineno if frame else self.stack[kept].line
        if is_after_gap or new and line != self.stack[kept].line:
            self.stack[kept].line = line
            records.append(f'"within":{line},"depth":{kept}')
        for inner in reversed(new):
            self.depths[inner] = len(self.stack)
            self.stack.append(Call(inner))
        top = len(self.stack) - 1
        # The first of the new ones takes the place of those that have ended.
        for depth in sorted({min(kept + 1, top), *range(max(kept + 1, top - INNERMOST), top + 1)}):
            call = self.stack[depth]
            if call.frame and not call.is_told:
                call.is_told, call.line = True, call.frame.f_lineno
                name = quoted(call.frame.f_code.co_name)
                records.append(f'"call":{name},"depth":{depth},"line":{call.line}')
        return records

    def tell_changes(self, only_seen: bool = False) -> None:
        """Tell of the globals and of the innermost call, which are all that a step shows."""
        self.writer.has_cut = False
        self.compare(0, self.main, only_seen)
        frame = self.stack[-1].frame
        if frame:
            self.compare(len(self.stack) - 1, dict(frame.f_locals), only_seen)

    def compare(self, depth: int, variables: dict[str, object], only_seen: bool) -> None:
        written, frame = self.stack[depth].written, self.stack[depth].frame
        outer = frame.f_code.co_freevars if frame else ()  # a call doesn't make these
        now = {name: x for name, x in variables.items() if name in self.names and is_data(x)}
        for name in [name for name in written if name not in now]:
            del written[name]
            self.emit(f'"gone":{quoted(name)},"depth":{depth}')
        for name, value in now.items():
            text = self.writer.write(value)
            if written.get(name) != text:
                seen = ',"seen":true' if only_seen or name in outer and name not in written else ""
                written[name] = text
                self.emit(f'"var":{quoted(name)},"depth":{depth},"value":{text}{seen}')

    def show_cells(self, site: Site, frame: FrameType) -> None:
        """Bring into sight, in values that are cut, the cells that a line is about to use."""
        if not site.subscripts or not self.writer.has_cut:
            return
        names = ChainMap(dict(frame.f_locals), self.main)
        cells = [cell_of(subscript, names) for subscript in site.subscripts]
        are_new = [self.writer.watch(*cell) for cell in cells if cell]
        if any(are_new):
            self.tell_changes(only_seen=True)
