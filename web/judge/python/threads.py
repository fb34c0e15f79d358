"""The thread that a program starts for its larger stack.

The browser's Python has no threads. But while a thread's starter only waits for it, or ends, one
can run after the other and nothing can tell. So start() sets the thread aside, and it runs at
join() or after the program's end. If the starter does anything else meanwhile, the result may turn
on which of them is quicker, and the run is given up.
"""

from __future__ import annotations

import _thread
import contextvars
import importlib
import opcode
import operator
import os
import sys
import threading
from collections.abc import Callable
from threading import Thread
from types import CodeType, FunctionType, MethodType
from typing import Any, NoReturn

import recursion

NEEDS_THREADS = 75  # the interpreter's exit status, which interpreter.js knows
end_interpreter = os._exit

TOOL = 4  # one of the ids that sys.monitoring has no name for
# How the names of those instructions start that change nothing and decide nothing.
IDLE = ("LOAD_", "PUSH_NULL", "POP_TOP", "NOP", "JUMP_FORWARD", "EXTENDED_ARG", "RESUME")
CALLING = ("CALL", "RETURN_VALUE")
STORING = ("STORE_NAME", "STORE_FAST", "STORE_GLOBAL")

LEAST_STACK = 32 << 10
OWN_FRAMES = 2  # that a real thread has below its run()

internals: Any = threading
monitoring: Any = vars(sys)["monitoring"]  # the linters may know an older Python
real_ident = threading.get_ident()
running: list[Any] = [threading.main_thread()]  # each but the last waits for the next
waiting: Thread | None = None
started = 0
stack_bytes = 0
has_just_called = False

# Is told of an exception that has ended a thread.
report: Callable[[Thread, BaseException], None]


def give_up() -> NoReturn:
    """An exception wouldn't do, since the program might catch it."""
    end_interpreter(NEEDS_THREADS)


def is_watched(code: CodeType) -> bool:
    return not code.co_filename.startswith("<upsolve") and code is not Thread.run.__code__


def check_instruction(code: CodeType, offset: int) -> None:
    global has_just_called
    if not is_watched(code):
        return
    name = opcode.opname[code.co_code[offset]]
    keeps_result = has_just_called and name in STORING  # as in t = Thread(target=main).start()
    has_just_called = name.startswith(CALLING)
    if not (has_just_called or keeps_result or name.startswith(IDLE)):
        give_up()


def check_call(code: CodeType, offset: int, called: object, first: object) -> None:
    """A Python function is watched in its turn."""
    is_harmless = isinstance(called, (FunctionType, MethodType)) or called in (sys.exit, super)
    if is_watched(code) and not is_harmless:
        give_up()


def watch(is_on: bool) -> None:
    events = monitoring.events
    monitoring.set_events(TOOL, events.INSTRUCTION | events.CALL if is_on else 0)


def start(self: Any) -> None:  # noqa: ANN401
    global waiting, started, has_just_called
    if not self._initialized:
        raise RuntimeError("thread.__init__() not called")
    if self.ident is not None:
        raise RuntimeError("threads can only be started once")
    if waiting:
        give_up()
    started += 1
    waiting, self._ident = self, real_ident + started
    internals._active[self.ident] = self
    self._started.set()
    has_just_called = True
    watch(True)


def run_waiting() -> None:
    global waiting
    watch(False)
    thread: Any = waiting
    waiting = None
    running.append(thread)
    frames = recursion.depth() - OWN_FRAMES
    recursion.spare(frames)
    try:
        # A thread doesn't inherit such settings as the precision of decimal.
        (thread._context or contextvars.Context()).run(thread.run)
    except BaseException as error:
        watch(False)
        report(thread, error)
        watch(waiting is not None)
    finally:
        del internals._active[running.pop()._ident]
        recursion.spare(-frames)


def join(self: Any, timeout: float | None = None) -> None:  # noqa: ANN401
    if self._ident is None:
        raise RuntimeError("cannot join thread before it is started")
    if self in running[-1:]:
        raise RuntimeError("cannot join current thread")
    if self in running or self is waiting and timeout is not None:
        give_up()
    if self is waiting:
        run_waiting()


def is_alive(self: Thread) -> bool:
    if self is waiting:
        give_up()
    return self in running


def finish() -> None:
    """Do what Python does at the main thread's end."""
    running.clear()
    while waiting:
        watch(False)
        if waiting.daemon:  # it would be stopped, and nobody knows where
            give_up()
        run_waiting()


def get_ident() -> int:
    return int(running[-1].ident) if running else real_ident


def stack_size(size: int = 0) -> int:
    """Python's own calls take no stack, so the size is only remembered."""
    global stack_bytes
    if operator.index(size) != 0 and size < LEAST_STACK:
        raise ValueError(f"size not valid: {size} bytes")
    before, stack_bytes = stack_bytes, size
    return before


def find_local(name: str) -> object:
    """The local written in C would see a single thread. Few programs need the other."""
    if name != "local":
        raise AttributeError(f"module 'threading' has no attribute {name!r}")
    return importlib.import_module("_threading_local").local


def install(on_exception: Callable[[Thread, BaseException], None]) -> None:
    global report
    report = on_exception
    for method in (start, join, is_alive):
        setattr(Thread, method.__name__, method)
    vars(threading).update(get_ident=get_ident, stack_size=stack_size, __getattr__=find_local)
    vars(_thread).update(stack_size=stack_size)
    del internals.local
    monitoring.use_tool_id(TOOL, "threads")
    monitoring.register_callback(TOOL, monitoring.events.INSTRUCTION, check_instruction)
    monitoring.register_callback(TOOL, monitoring.events.CALL, check_call)
