"""Runs many mutants of a program in one interpreter. driver.go has the request and the replies.

These files are joined into one program, without their imports of each other.
"""

from __future__ import annotations

import binascii
import builtins
import json
import time
import warnings
from types import CodeType
from typing import Any, NamedTuple

from meter import meter
from rewriting import OWN_NAME, Covering, Surveying
from splicing import Change, Source
from world import World, real_open

# What any mutant may do, and how many times the program's own work.
LEAST_STEPS, LEAST_SECONDS = 4000, 0.1
TIMES_AS_MUCH = 12
MOST_EXTRA_STEPS = 400_000
OWN_SECONDS = 2.0
SURVEY_STEPS = 30_000
# Endless calls through C, as of a cached function, overflow a browser's stack and end the driver.
# So a mutant goes deep only where the program itself has to.
SHALLOW, DEEP = 200, 10_000
MOST_REPLIED = 4 << 20


class Work(NamedTuple):
    steps: int
    seconds: float
    depth: int = SHALLOW


def type_of(value: object, depth: int = 2) -> str:
    """Gives such as "list list int", for a table."""
    name = type(value).__name__
    if depth and isinstance(value, (list, tuple)) and len(value) > 0:
        return name + " " + type_of(value[-1], depth - 1)
    return name


class Driver:
    def __init__(self, request: dict[str, Any], world: World) -> None:
        self.world = world
        self.source = Source(binascii.a2b_base64(request["code"]))
        self.inputs = [binascii.a2b_base64(text or "") for text in request["inputs"]]
        self.edits = request["edits"]
        self.last_edit, self.last_parts = -1, self.source.parts
        self.own_work: dict[int, Work] = {}
        self.reporting: list[CodeType] = []

    def run(self, parts: list[CodeType], given: int, limit: Work) -> dict[str, object]:
        if b"random" in self.source.code:
            __import__("random").seed(1)
        meter.start(limit.steps, limit.seconds)
        output, has_failed = self.world.run(parts, self.inputs[given], limit.depth)
        text = binascii.b2a_base64(b"" if meter.has_stopped else output, newline=False).decode()
        ending = {"hasFailed": has_failed, "hasStopped": meter.has_stopped}
        return {"output": text, "steps": meter.steps, **ending}

    def trial(self, edit: int, given: int, own_steps: int) -> dict[str, object]:
        if edit < 0:
            return self.run_unedited(given, own_steps)
        if edit != self.last_edit:
            self.last_edit, self.last_parts = edit, self.compile(edit)
        if not self.last_parts:
            return {"hasFailed": True}
        # Most trials are short, and need no run of the program itself to say what is too long.
        if given not in self.own_work:
            reply = self.run(self.last_parts, given, Work(LEAST_STEPS, LEAST_SECONDS))
            if not (meter.has_stopped or self.world.was_too_deep):
                return reply
            self.run_unedited(given, own_steps)
        steps, seconds, depth = self.own_work[given]
        steps += LEAST_STEPS + min(TIMES_AS_MUCH * steps, MOST_EXTRA_STEPS + steps)
        seconds += LEAST_SECONDS + min(TIMES_AS_MUCH * seconds, OWN_SECONDS)
        return self.run(self.last_parts, given, Work(steps, seconds, depth))

    def run_unedited(self, given: int, own_steps: int) -> dict[str, object]:
        start = time.process_time()
        reply = self.run_own(self.source.parts, given, own_steps)
        work = Work(meter.steps, time.process_time() - start, self.world.deepest)
        is_endless = meter.has_stopped or self.world.was_too_deep
        self.own_work[given] = Work(0, 0) if is_endless else work
        return reply

    def run_own(self, parts: list[CodeType], given: int, steps: int) -> dict[str, object]:
        reply = self.run(parts, given, Work(steps, OWN_SECONDS))
        if self.world.was_too_deep:
            return self.run(parts, given, Work(steps, OWN_SECONDS, DEEP))
        return reply

    def compile(self, edit: int) -> list[CodeType]:
        changes = [Change(c["Start"], c["End"], c["Text"].encode()) for c in self.edits[edit]]
        try:
            return self.source.mutant(changes)
        except (SyntaxError, ValueError, RecursionError):
            return []

    def cover(self, _: int, given: int, own_steps: int) -> dict[str, object]:
        spans: set[tuple[int, int]] = set()
        choices: set[tuple[int, int, bool]] = set()

        def chose(condition: int, line: int, value: object) -> bool:
            is_true = bool(value)
            choices.add((condition, line, is_true))
            return is_true

        self.reporting = self.reporting or self.source.rewritten(Covering())
        vars(builtins)[OWN_NAME.format("chose")] = chose
        vars(builtins)[OWN_NAME.format("ran")] = spans.add
        reply = self.run_own(self.reporting, given, own_steps)
        lines = {line for first, last in spans for line in range(first, last + 1)}
        made = [{"condition": c, "line": line, "value": v} for c, line, v in choices]
        return {**reply, "output": "", "lines": sorted(lines), "choices": made}

    def survey(self, _: int, given: int, own_steps: int) -> dict[str, object]:
        types: dict[tuple[int, int], str] = {}

        def saw(start: int, end: int, value: object) -> object:
            # An empty list tells less than a full one, and None less than anything.
            if types.get((start, end), "list") in ("list", "NoneType"):
                types[start, end] = type_of(value)
            return value

        surveying = Surveying(self.source.line_starts)
        self.reporting = self.reporting or self.source.rewritten(surveying)
        vars(builtins)[OWN_NAME.format("saw")] = saw
        self.run(self.reporting, given, Work(min(own_steps, SURVEY_STEPS), OWN_SECONDS))
        return {"types": [{"start": s, "end": e, "type": t} for (s, e), t in types.items()]}


def serve(input_file: str, output_file: str) -> None:
    """Replies to the first trials, as many as there is time and room for, and to one at least."""
    with real_open(input_file or 0, "rb", closefd=bool(input_file)) as requests:
        request = json.loads(requests.read())
    deadline = time.monotonic() + request["seconds"]
    warnings.simplefilter("ignore")
    with real_open(output_file or 1, "wb", closefd=bool(output_file)) as replies:
        driver = Driver(request, World(input_file, output_file))
        job = getattr(driver, request["job"])
        replied = replies.write(b"ready\n")
        for trial in request["trials"]:
            replies.flush()  # so that the trial is known, should it end the driver
            replied += replies.write(json.dumps(job(*trial)).encode() + b"\n")
            if replied > MOST_REPLIED or time.monotonic() > deadline:
                break
