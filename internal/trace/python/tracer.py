"""Runs a program, and writes the records of package wire."""

from __future__ import annotations

import ast
import builtins
import contextlib
import os
import sys
from collections import Counter, deque
from collections.abc import Callable
from json import dumps as quoted
from time import process_time
from types import FrameType
from typing import Any

from calls import FILE, Calls
from rewriting import PREFIX, Rewriter, Site, variables_in
from streams import Stream
from values import Writer

NOTHING = object()
STEPS_BETWEEN_LOOKS = 500  # at the clock
SPARE_FRAMES = 100  # for writing a step

get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit


class Tracer:
    """The rewritten program calls step, leave, resume, printed and caught."""

    def __init__(
        self, sites: list[Site], main: dict[str, object], names: set[str], settings: dict[str, Any]
    ) -> None:
        self.sites, self.settings = sites, settings
        self.first, self.last = map(int, sys.argv[1:])  # the window
        del sys.argv[1:]
        self.records: list[str] = []
        self.writer = Writer(settings["max_cells"], settings["max_items"], settings["max_text"])
        self.calls = Calls(main, names, self.writer, self.records.append)
        self.stream = Stream(settings["output_file"], self.on_print)
        self.deadline = process_time() + settings["max_seconds"]

        self.count = self.ended_at = 0
        self.next_look = 0  # until this step, those at sites that are spent are only counted
        self.is_spent = [False] * len(sites)
        self.recorded: Counter[int] = Counter()  # by line
        self.steps_left, self.bytes_left = settings["max_steps"], settings["max_bytes"]
        self.is_skipping = self.has_printed = self.is_busy = self.is_cut = False
        self.errors: deque[tuple[BaseException, int]] = deque(maxlen=4)  # each with its step

    def step(self, site: int) -> None:
        self.count += 1
        if self.count < self.next_look and self.is_spent[site]:
            return
        self.apart(self.begin_at, site, sys._getframe(1))

    def leave(self, value: object = NOTHING) -> object:
        self.count += 1
        if self.count >= self.next_look:
            self.apart(self.go_back, value, sys._getframe(1))
        return value

    def resume(self, site: int, sent: object) -> object:
        self.count += 1
        if self.count >= self.next_look or not self.is_spent[site]:
            self.apart(self.begin_at, site, sys._getframe(1))
        return sent

    def printed(self) -> None:
        """Empty a template's own buffer, so that the output belongs to the line that made it."""
        if sys.stdout is not self.stream.stdout and not self.is_busy:
            self.is_busy, count = True, self.count
            with contextlib.suppress(Exception):
                sys.stdout.flush()
            self.is_busy, self.count = False, count

    def caught(self) -> None:
        error = sys.exc_info()[1]
        if error is None or any(error is known for known, _ in self.errors):
            return
        self.errors.append((error, self.count))
        if not self.is_skipping and not isinstance(error, (SystemExit, GeneratorExit)):
            plain = [str(x)[:200] for x in error.args[:1] if type(x) in (str, bool, float)]
            said = plain or [str(x) for x in error.args[:1] if type(x) is int and abs(x) < 10**30]
            self.records.append(f'"raises":{quoted(": ".join([type(error).__name__, *said]))}')

    def on_print(self) -> None:
        self.has_printed, self.next_look = True, 0

    def apart(self, work: Callable[..., None], *arguments: object) -> None:
        """Do the tracer's own work, outside the program's limit of recursion."""
        if self.is_cut:
            os._exit(0)  # in the page this raises an exception, which the program has caught
        if self.is_busy:
            return
        limit = get_limit()
        set_limit(min(limit + SPARE_FRAMES, 2**31 - 1))
        self.is_busy = True
        try:
            work(*arguments)
            self.flush()
        finally:
            self.is_busy = False
            set_limit(limit)
        if self.is_cut:
            os._exit(0)

    def flush(self) -> None:
        data = "".join([f"\x1e{{{record}}}\n" for record in self.records]).encode()
        self.records.clear()
        self.bytes_left -= len(data)
        self.stream.write(data)

    def begin_at(self, index: int, frame: FrameType) -> None:
        site = self.sites[index]
        self.begin(site, frame)
        self.is_spent[index] = not self.has_room(site.line)

    def go_back(self, value: object, frame: FrameType) -> None:
        if value is not NOTHING and not self.is_skipping:
            self.records.append(f'"returns":{self.writer.write(value)}')
        caller = self.calls.caller_of(frame) or self.calls.starter
        if caller:
            self.begin(Site(caller.f_lineno, [], is_return=True), caller)
        else:  # Python has called it, after the program's end
            self.count -= 1

    def has_room(self, line: int) -> bool:
        is_often = self.recorded[line] >= self.settings["max_per_line"]
        return not is_often and self.steps_left > 0 and self.bytes_left > 0

    def begin(self, site: Site, frame: FrameType) -> None:
        """End the step before, and record this one or leave it out."""
        if process_time() > self.deadline or self.stream.size > self.settings["max_output"]:
            self.count -= 1
            self.end(frame)
            return
        if not self.is_skipping:
            self.calls.tell_changes()
        elif self.has_printed:
            self.records.append(f'"at":{self.count - 1}')
        self.has_printed = False
        if self.first <= self.count <= self.last or self.has_room(site.line):
            self.record(site, frame)
            return
        if not self.is_skipping:
            self.records.append('"skip":true')
        self.is_skipping, self.next_look = True, self.count + STEPS_BETWEEN_LOOKS
        if self.count < self.first:
            self.next_look = min(self.next_look, self.first)

    def record(self, site: Site, frame: FrameType) -> None:
        calls = self.calls
        if self.is_skipping:
            last = calls.caller_of(frame) if site.is_entry else frame
            self.records += calls.move_to(last, is_after_gap=True)
            calls.tell_changes()
        self.is_skipping, self.next_look = False, 0
        self.recorded[site.line] += 1
        self.steps_left -= 1
        depth = len(calls.stack)
        begun = calls.move_to(frame)
        calls.stack[-1].line = site.line
        self.records.append(
            f'"step":{self.count},"line":{site.line},"depth":{len(calls.stack) - 1}'
        )
        self.records += begun
        if site.is_entry:
            calls.tell_changes()
        elif begun or len(calls.stack) < depth and not site.is_return:
            # A generator goes on, or an exception has ended a call: not this line's doing.
            calls.tell_changes(only_seen=True)
        calls.show_cells(site, frame)

    def end(self, cut_in: FrameType | None = None) -> None:
        if self.is_skipping:
            self.records += self.calls.move_to(cut_in, is_after_gap=True)
        self.calls.tell_changes()
        self.is_cut = cut_in is not None
        self.records.append(f'"end":{self.count},"cut":{quoted(self.is_cut)}')

    def watch(self, run: Callable[..., object], *arguments: object) -> None:
        """Run the program, or one of its threads."""
        try:
            run(*arguments)
        except Exception as error:
            self.caught()
            self.records += [f'"fatal":{step}' for known, step in self.errors if known is error]
            raise
        finally:
            self.finish()

    def finish(self) -> None:
        if not self.is_cut and self.count > self.ended_at:
            self.apart(self.end)
        self.ended_at = self.count


def run_threads_in_turn(tracer: Tracer) -> None:
    """A program starts a thread for its larger stack. Waiting for it makes it look like a call."""
    from threading import Thread

    real_start = Thread.start
    # A thread that waits for its starter must not hang it. The page allows no time-out.
    seconds = None if sys.platform == "emscripten" else tracer.settings["max_seconds"] + 1

    def start(thread: Thread) -> None:
        run, outer = thread.run, tracer.calls.starter
        vars(thread)["run"] = lambda: tracer.watch(run)
        tracer.calls.starter = tracer.calls.caller_of(sys._getframe())
        real_start(thread)
        thread.join(seconds)
        tracer.calls.starter = outer

    Thread.start = start  # type: ignore[method-assign,assignment]


def hide_frames(count: int) -> None:
    """Let the program go as deep as it would by itself."""

    def set_own_limit(limit: int) -> None:
        set_limit(min(limit + count, 2**31 - 1) if 0 < limit < 2**31 else limit)

    set_own_limit(get_limit())
    vars(sys).update(setrecursionlimit=set_own_limit, getrecursionlimit=lambda: get_limit() - count)


def run(source: bytes, main: dict[str, object], **settings: object) -> None:
    text: str | bytes = source
    with contextlib.suppress(UnicodeDecodeError):  # or else it names its encoding
        text = source.decode()
    limit = get_limit()
    set_limit(10 * limit)  # for a long chain of elif
    tree = ast.parse(text, FILE)
    names = variables_in(tree)
    sites = Rewriter(tree).sites
    code = compile(tree, FILE, "exec", dont_inherit=True)
    set_limit(limit)

    tracer = Tracer(sites, main, names, settings)
    for method in (tracer.step, tracer.leave, tracer.resume, tracer.printed, tracer.caught):
        setattr(builtins, PREFIX + method.__name__, method)
    if b"threading" in source:
        run_threads_in_turn(tracer)
    hide_frames(5)  # boot.py's two, this, watch, and a step's
    tracer.watch(exec, code, main)
