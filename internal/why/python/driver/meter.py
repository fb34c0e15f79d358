"""Counts a run's work in steps, and stops it at a limit. The page has no signals to do that."""

from __future__ import annotations

import itertools
import math
import sys
import time
from typing import Any, Callable, Iterator

STEPS_AT_ONCE = 32
ITEMS_IN_A_STEP = 32  # of a list or a text, which Python goes through by itself
SHORT_BITS = 2048  # arithmetic on such numbers is as good as free
SEQUENCES = (list, str, tuple, bytes, bytearray)
LAZY = (map, zip, filter, enumerate, reversed, type(iter(range(0))))


class Stopped(BaseException):
    """The run is over its limit."""


class Meter:
    """The rewritten program calls tick() in each round of a loop and in each call."""

    def __init__(self) -> None:
        self.start(sys.maxsize, math.inf)

    def start(self, steps: int, seconds: float) -> None:
        self.steps, self.limit = 0, steps
        self.deadline = time.process_time() + seconds  # for work that no step counts
        self.has_stopped = False
        self.fuel = itertools.chain.from_iterable(iter(self.refill, None))
        self.tick = self.fuel.__next__

    def refill(self) -> Iterator[object]:
        self.steps += STEPS_AT_ONCE
        if self.has_stopped or self.steps > self.limit or time.process_time() > self.deadline:
            return iter(self.stop, 0)  # raises every time, since the program may catch it
        return itertools.repeat(True, STEPS_AT_ONCE)

    def stop(self) -> object:
        self.has_stopped = True
        raise Stopped

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.limit:
            self.stop()

    def spend_on_number(self, bits: int) -> None:
        """Pays beforehand for making a long one."""
        if bits > SHORT_BITS:
            blocks = bits // SHORT_BITS
            self.spend(blocks * (math.isqrt(blocks) + 1) * 4)

    # Each of the next four takes an operator's operands, pays for it, and returns the right one.

    def addend(self, left: object, right: object) -> object:
        if isinstance(right, SEQUENCES):
            self.spend(len(right) // ITEMS_IN_A_STEP)
        return right

    def factor(self, left: object, right: object) -> object:
        if isinstance(right, int):
            if isinstance(left, int):
                self.spend_on_number(left.bit_length() + right.bit_length())
            elif isinstance(left, SEQUENCES) and right > 0:
                self.spend(len(left) * right // ITEMS_IN_A_STEP)
        elif isinstance(right, SEQUENCES) and isinstance(left, int) and left > 0:
            self.spend(len(right) * left // ITEMS_IN_A_STEP)
        return right

    def exponent(self, left: object, right: object) -> object:
        if isinstance(left, int) and isinstance(right, int) and abs(left) > 1:
            self.spend_on_number((left.bit_length() - 1) * right)
        return right

    def shift(self, left: object, right: object) -> object:
        if isinstance(right, int) and right > SHORT_BITS:
            self.spend(right // SHORT_BITS)
        return right

    def add(self, left: Any, right: object) -> object:  # noqa: ANN401
        return left + self.addend(left, right)

    def multiply(self, left: Any, right: object) -> object:  # noqa: ANN401
        if type(left) is int and type(right) is int and left.bit_length() < SHORT_BITS:
            return left * right
        return left * self.factor(left, right)

    def power(self, left: Any, right: object) -> object:  # noqa: ANN401
        return left ** self.exponent(left, right)

    def shift_left(self, left: Any, right: object) -> object:  # noqa: ANN401
        return left << self.shift(left, right)

    def pow(self, base: Any, exp: Any, mod: Any = None) -> object:  # noqa: ANN401
        return self.power(base, exp) if mod is None else real_pow(base, exp, mod)

    def consumed(self, items: Any) -> object:  # noqa: ANN401
        """Pays for what a function such as sum() is about to go through."""
        kind = type(items)
        if kind in LAZY or kind.__module__ == "itertools":
            return itertools.compress(items, self.fuel)
        if kind is range:
            self.spend(max(0, (items.stop - items.start) // items.step) // ITEMS_IN_A_STEP)
        return items

    def rounds(self, items: range) -> range:
        self.spend(len(items) // 4)
        return items

    def product_of_many(self, function: Callable[..., int]) -> Callable[..., int]:
        """Guards factorial(), comb() or perm()."""

        def guarded(n: int, *k: int) -> int:
            if isinstance(n, int):
                factors = min(*k, n - k[0] if function.__name__ == "comb" else n) if k else n
                self.spend_on_number(factors * n.bit_length())
            return function(n, *k)

        return guarded


real_pow = pow
meter = Meter()
