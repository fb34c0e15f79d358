"""Imports the modules of the user's library: compiled once for all runs, and executed in each."""

from __future__ import annotations

import json
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

FOLDER = "/library/"

# By a module's name: its path, its source, and its marshalled code unless it has a syntax error.
Modules = dict[str, tuple[str, str, bytes]]


def compiled(path: str, source: str) -> CodeType:
    return compile(source, FOLDER + path, "exec", dont_inherit=True, optimize=0)


def pack(sources: bytes) -> bytes:
    """Takes JSON of sources by path. Nothing of the library runs here."""
    modules: Modules = {}
    for path, source in json.loads(sources).items():
        *folders, name = path[: -len(".py")].split("/")
        for depth in range(1, len(folders) + 1):  # a folder is a package even without __init__.py
            package = folders[:depth]
            modules.setdefault(".".join(package), ("/".join([*package, "__init__.py"]), "", b""))
        try:
            code = marshal.dumps(compiled(path, source))
        except (SyntaxError, ValueError, RecursionError):
            code = b""
        modules[".".join(folders if name == "__init__" else [*folders, name])] = path, source, code
    return marshal.dumps(modules)


class Importer:
    def __init__(self, modules: Modules) -> None:
        self.modules = modules

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        file = FOLDER + self.modules[name][0]
        spec = ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path, source, code = self.modules[module.__name__]
        exec(marshal.loads(code) if code else compiled(path, source), vars(module))

    def get_source(self, name: str) -> str:
        """For the lines of a traceback."""
        return self.modules[name][1]


def install(packed: bytes) -> None:
    """It comes last, so that nothing of the library shadows a standard module."""
    sys.meta_path.append(Importer(marshal.loads(packed)))
