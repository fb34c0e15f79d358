"""Keeps the frames that a judge wouldn't have from counting against the recursion limit."""

from __future__ import annotations

import operator
import sys
from types import FrameType

MOST = 2**31 - 1
set_real_limit = sys.setrecursionlimit

limit = 1000  # as the program knows it
spared = 0


def spare(frames: int) -> None:
    """Allow for so many more frames of ours, or fewer."""
    global spared
    set_real_limit(min(limit + spared + frames, MOST))
    spared += frames


def depth() -> int:
    """Count the frames that are held against the limit, down to the caller's."""
    count = 0
    frame: FrameType | None = sys._getframe(1)
    while frame:
        count, frame = count + 1, frame.f_back
    return count - spared


def setrecursionlimit(new: int) -> None:
    global limit
    new = operator.index(new)
    # Python refuses any other number, in its own words.
    set_real_limit(min(new + spared, MOST) if 0 < new <= MOST else new)
    limit = new


def getrecursionlimit() -> int:
    return limit


def install() -> None:
    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=getrecursionlimit)
    setrecursionlimit(limit)
