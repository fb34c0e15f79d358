"""functools.cache and lru_cache, for deep recursion.

Python's own wrapper is written in C, so each call through it takes some of the browser's small
stack. A call from one Python function to another takes none.
"""

from __future__ import annotations

import functools
import inspect
from collections import OrderedDict
from collections.abc import Callable, Hashable
from types import FunctionType, MethodType
from typing import Any

import recursion

ABSENT = object()
KEYWORDS = object()  # parts a key's positional arguments from the others

depth = 0  # of the wrappers that wait for their functions
spared = 0  # how many frames the recursion limit has for wrappers
# Giving frames back after every shallow call would cost more than the call.
FEW_FRAMES = 8
# So many entries don't fit the page's memory, so their order needn't be kept.
NEVER_FULL = 5 * 10**7

# A wrapper with the function's own parameters is twice as quick as one that takes any.
TEMPLATE = """
def wrap(function, cache, maxsize, key_of):
    hits = misses = 0

    def wrapper({parameters}):
        global depth, spared
        nonlocal hits, misses
        key = {key}
        result = cache.get(key, ABSENT)
        if result is not ABSENT:
            hits += 1
            if maxsize:
                cache.move_to_end(key)
            return result
        misses += 1
        depth += 1
        try:
            if depth >= spared:
                recursion.spare(1)
                spared += 1
            result = function({parameters})
        finally:
            depth -= 1
            if not depth and spared > FEW_FRAMES:
                recursion.spare(1 - spared)
                spared = 1
        if maxsize is None:
            cache[key] = result
        else:
            cache.setdefault(key, result)
            if len(cache) > maxsize:
                cache.popitem(False)
        return result

    def cache_clear():
        nonlocal hits, misses
        hits = misses = 0
        cache.clear()

    return wrapper, cache_clear, lambda: (hits, misses)
"""


def from_template(parameters: str, key: str) -> Callable[..., Any]:
    made: dict[str, Callable[..., Any]] = {}
    source = TEMPLATE.format(parameters=parameters, key=key)
    exec(compile(source, from_template.__code__.co_filename, "exec"), globals(), made)
    return made["wrap"]


WRAP_ANY = from_template(
    "*args, **kwargs",
    "args if key_of is plain_key and len(args) > 1 and not kwargs else key_of(args, kwargs)",
)
WRAP_BY_COUNT = {
    1: from_template("a", "a if type(a) is int or type(a) is str else (a,)"),
    **{p.count(",") + 1: from_template(p, p) for p in ("a,b", "a,b,c", "a,b,c,d", "a,b,c,d,e")},
}


def plain_key(args: tuple[object, ...], kwargs: dict[str, object]) -> Hashable:
    if kwargs:
        return (*args, KEYWORDS, *kwargs.items())
    return args[0] if len(args) == 1 and type(args[0]) in (int, str) else args


def typed_key(args: tuple[object, ...], kwargs: dict[str, object]) -> Hashable:
    return (*args, KEYWORDS, *kwargs.items(), *map(type, args), *map(type, kwargs.values()))


def unique_key(args: tuple[object, ...], kwargs: dict[str, object]) -> Hashable:
    """A cache of size 0 takes arguments that can't be hashed."""
    return object()


def plain_parameters(function: object) -> tuple[str, ...]:
    """Name the parameters, if a call must give each of them and can give no others."""
    bound = 0
    if isinstance(function, MethodType):
        function, bound = function.__func__, 1
    if not isinstance(function, FunctionType) or function.__defaults__:
        return ()
    code = function.__code__
    takes_more = code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)
    if takes_more or code.co_kwonlyargcount or code.co_posonlyargcount:
        return ()
    return code.co_varnames[bound : code.co_argcount]


def cached(
    function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., object]
) -> Any:  # noqa: ANN401
    global spared
    if not callable(function):
        raise TypeError("the first argument must be callable")
    if not spared:  # the first wrapper needs its frame before it can ask for one
        recursion.spare(1)
        spared = 1
    key_of = unique_key if maxsize == 0 else typed_key if typed else plain_key
    names = plain_parameters(function) if key_of is plain_key else ()
    wrap = WRAP_BY_COUNT.get(len(names), WRAP_ANY)
    bound = None if maxsize is None or maxsize >= NEVER_FULL else maxsize
    cache: dict[Hashable, object] = {} if bound is None else OrderedDict()
    wrapper, clear, counts = wrap(function, cache, bound, key_of)
    if wrap is not WRAP_ANY:  # so that it takes the function's keywords
        code = wrapper.__code__
        wrapper.__code__ = code.replace(co_varnames=names + code.co_varnames[len(names) :])
    wrapper.cache_clear, wrapper.cache_info = clear, lambda: info(*counts(), maxsize, len(cache))
    return wrapper


def install() -> None:
    vars(functools)["_lru_cache_wrapper"] = cached
