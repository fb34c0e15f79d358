"""Runs one Python program many times, each time in a fork of an interpreter that has started.

Arguments: the program's path, then the modules to import for it. Descriptor 3 is a socket to the
keeper. A request is a working folder and arguments, each ended by a zero byte, with the three
standard streams. forkserver_linux.go has the replies.

Whatever is imported here makes every fork slower, so the built-in _socket stands in for socket.
"""

from __future__ import annotations

import _socket
import _thread
import atexit
import builtins
import gc
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

SIGKILL = 9
STREAMS = range(3)
MAX_REQUEST_BYTES = 64 << 10  # warm.go sends none that is longer
FILE_TYPES = (io.FileIO, io.BufferedReader, io.TextIOWrapper)
SITE_CALLBACKS = atexit._ncallbacks()  # of installed packages, which tidy up after themselves


def prepare(path: str, modules: list[str]) -> CodeType:
    """Do once what every run would begin with."""
    # These are the first run's, which the judge reads until all have closed them. Every run's
    # streams are of the same kinds, so sys.stdin and the others serve them all.
    null = os.open(os.devnull, os.O_RDWR)
    for stream in STREAMS:
        os.dup2(null, stream)
    os.close(null)

    for name in modules:
        __import__(name)
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def serve(path: str) -> None:
    """Fork for each request. It returns only in a fork, which is then set up for its run."""
    keeper = _socket.socket(fileno=3)
    reply(keeper, 0, time.process_time(), 0)
    while True:
        request, rights, _, _ = keeper.recvmsg(MAX_REQUEST_BYTES, 64)
        if not request:
            os._exit(0)
        streams = memoryview(rights[0][2]).cast("i").tolist()
        folder, *arguments, _ = os.fsdecode(request).split("\0")
        os.chdir(folder)
        sys.argv = [path, *arguments]
        gc.freeze()  # a collection in the fork would touch, and so copy, every page
        child = os.fork()
        if child == 0:
            break
        for given in streams:
            os.close(given)
        report(keeper, child)

    keeper.close()
    os.setpgid(0, 0)
    for stream, given in zip(STREAMS, streams):
        os.dup2(given, stream)
        os.close(given)


def reply(keeper: _socket.socket, status: int, seconds: float, peak: int) -> None:
    """Send the keeper three numbers."""
    numbers = (status, int(seconds * 1e9), peak)
    keeper.send(b"".join(number.to_bytes(8, sys.byteorder) for number in numbers))


def report(keeper: _socket.socket, child: int) -> None:
    """Wait for a run to end, and tell the keeper."""
    try:
        _, status, used = os.wait4(child, 0)
    except BaseException:  # the keeper is gone, so nobody else would end the run
        os.kill(child, SIGKILL)
        raise
    reply(keeper, status, used.ru_utime + used.ru_stime, used.ru_maxrss << 10)


def new_main(path: str) -> dict[str, object]:
    """Make the program's globals, in the fork: frozen ones would leave its files unclosed."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(
        __file__=path,
        __cached__=None,
        __builtins__=builtins,
        __annotations__={},
        __loader__=type(globals()["__loader__"])("__main__", path),
    )
    return vars(main)


def is_only_read(thing: object) -> bool:
    """Tell a file whose closing changes nothing."""
    if type(thing) not in FILE_TYPES or not isinstance(thing, io.IOBase):
        return False
    return thing.closed or not thing.writable()


def has_work_at_exit() -> bool:
    """Tell whether Python's own way of ending, which is slow, could still run code or write."""
    if _thread._count() or atexit._ncallbacks() != SITE_CALLBACKS:
        return True
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    made = gc.get_objects()  # by this run, since the rest are frozen
    finalized = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")}
    return bool(finalized) and not all(is_only_read(x) for x in made if type(x) in finalized)


def end(status: int) -> None:
    """End the run, at once if nothing could tell the difference."""
    try:
        if not has_work_at_exit():
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)
    except (OSError, ValueError):
        pass  # a stream is closed or broken, and Python knows what to make of that
    raise SystemExit(status)


_, program_path, *preloads = sys.argv
program = prepare(program_path, preloads)
serve(program_path)
try:
    exec(program, new_main(program_path))  # not in a function, to spare the recursion limit
except SystemExit as leaving:
    status = 0 if leaving.code is None else leaving.code
    if not isinstance(status, int) or status not in range(256):
        raise
    end(status)
except Exception as error:
    trace = error.__traceback__ and error.__traceback__.tb_next  # without this file's frame
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    end(1)
else:
    end(0)
finally:
    # Python's own way of ending is next. The caches of typing may hold the program's classes, and
    # through them its unclosed files. Collecting what is frozen is too slow to do for every run.
    if "typing" in preloads:
        gc.unfreeze()
