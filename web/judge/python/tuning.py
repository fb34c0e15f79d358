"""Stands in for the modules with which templates tune a judge's Python. Here that does nothing."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from types import ModuleType

# In the order of their numbers on Linux.
RESOURCES = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS"
INFINITY = -1

limits: dict[int, tuple[int, int]] = {}


def getrlimit(resource: int) -> tuple[int, int]:
    return limits.get(resource, (INFINITY, INFINITY))


def setrlimit(resource: int, pair: Iterable[int]) -> None:
    soft, hard = pair
    if hard != INFINITY and (soft == INFINITY or soft > hard):
        raise ValueError("current limit exceeds maximum limit")
    limits[resource] = soft, hard


def set_param(*settings: str, **named: object) -> None:
    """There is no JIT to tune."""


CONTENTS: dict[str, dict[str, object]] = {
    "pypyjit": {"set_param": set_param},
    "resource": {
        "getrlimit": getrlimit,
        "setrlimit": setrlimit,
        "error": OSError,
        "RLIM_INFINITY": INFINITY,
        **{f"RLIMIT_{name}": number for number, name in enumerate(RESOURCES.split())},
    },
}


class Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in CONTENTS else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        def lack(name: str) -> object:
            if name.startswith("_"):
                raise AttributeError(name)
            # The real module may have it, so this must not look like the program's mistake.
            raise ModuleNotFoundError(f"No module named '{module.__name__}'")

        vars(module).update(CONTENTS[module.__name__], __getattr__=lack)


def is_for_pypy() -> bool:
    return "pypyjit" in sys.modules


def forget_pypy() -> None:
    del CONTENTS["pypyjit"]


def install() -> None:
    sys.meta_path.append(Importer())
