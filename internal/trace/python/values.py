"""Writes values in the format of package wire.

None of the program's code may run meanwhile. So a value's type is asked of type(), its items of its
built-in base class, and an iterator is not touched.
"""

from __future__ import annotations

from array import array
from collections import OrderedDict, deque
from collections.abc import Iterable, Sequence
from itertools import islice
from json import dumps as quoted
from types import MemberDescriptorType, ModuleType
from typing import Any

Path = Sequence[object]  # of indices, as in a[i][j]

NUMBERS = (bool, int, float, complex, type(None))
SEQUENCES = (list, tuple, deque, array, bytearray)
PRINTABLE = ("fractions.Fraction", "decimal.Decimal", "_decimal.Decimal", "builtins.range")
MACHINERY = ("_io", "io", "threading", "random", "re", "typing")  # modules

MAX_NESTING = 5
MAX_SORTED = 1000
MAX_DIGITS = 60
RECENT_CELLS = 8
LAST_ITEMS = 2
CUT = quoted("…")


def is_key(value: object) -> bool:
    """Tell one that can be hashed and compared without the program's code."""
    if type(value) is tuple:
        return len(value) < 10 and all(type(item) in (int, str) for item in value)
    return type(value) in (int, bool, str)


def is_data(value: object) -> bool:
    kind = type(value)
    if kind.__module__ == "__main__":
        return True
    return not (callable(value) or kind is ModuleType or kind.__module__ in MACHINERY)


def fields_of(value: object) -> dict[str, object]:
    fields = {}
    for base in reversed(type(value).__mro__):
        if "__slots__" not in vars(base):
            continue
        for name, member in vars(base).items():
            if type(member) is MemberDescriptorType:
                try:
                    fields[name] = member.__get__(value)
                except AttributeError:
                    continue
    try:
        fields.update(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError):
        return fields
    return fields


def digits(number: int) -> str:
    """Python refuses to write out a huge number, or takes long."""
    if int.bit_length(number) > 12_000:
        return f"≈{'-' * int.__lt__(number, 0)}2^{int.bit_length(number) - 1}"
    text = int.__repr__(number)
    return text if len(text) <= MAX_DIGITS else f"{text[:20]}…{text[-20:]}"


def whole(kind: str, name: str, items: list[str], size: int, **lists: Iterable[str]) -> str:
    text = f'{{"kind":"{kind}","items":[{",".join(items)}]'
    for key, parts in lists.items():
        text += f',"{key}":[{",".join(parts)}]'
    if name:
        text += f',"type":{quoted(name)}'
    return text + (f',"len":{size}}}' if size > len(items) else "}")


class Writer:
    def __init__(self, max_cells: int, max_items: int, max_text: int) -> None:
        self.max_cells, self.max_items, self.max_text = max_cells, max_items, max_text
        self.recent: dict[
            int, list[Path]
        ] = {}  # the cells that were used last, by their whole's id
        self.around: list[int] = []  # the ids of what is being written
        self.has_cut = False

    def watch(self, container: object, path: Path) -> bool:
        """Keep a cell in sight, and tell whether it may not have been."""
        paths = self.recent.setdefault(id(container), [])
        is_new = path not in paths
        paths[:] = [other for other in paths if other != path][1 - RECENT_CELLS :] + [path]
        return is_new

    def write(self, value: object) -> str:
        self.around.clear()
        try:
            return self.part(value, self.max_cells, [])
        except Exception:  # of a type that nobody has foreseen; the program must not get it
            return CUT

    def part(self, value: Any, room: int, paths: list[Path]) -> str:  # noqa: ANN401
        kind = type(value)
        if kind is int and -(10**20) < value < 10**20:
            return f'"{value}"'
        if kind is not int and kind in NUMBERS:
            return f'"{value!r}"'
        if issubclass(kind, int):
            return quoted(digits(value))
        if issubclass(kind, str):
            size, most = str.__len__(value), min(self.max_text, 20 + 4 * room)
            start = quoted(str.__getitem__(value, slice(most)))
            return f'{{"kind":"text","text":{start}' + (f',"len":{size}}}' if size > most else "}")
        if kind is bytes:
            return quoted(repr(value[: self.max_text]) + "…" * (len(value) > self.max_text))
        if id(value) in self.around or len(self.around) == MAX_NESTING or not room:
            return CUT
        self.around.append(id(value))
        text = self.compound(value, room, paths + self.recent.get(id(value), []))
        self.around.pop()
        return text

    def compound(self, value: Any, room: int, paths: list[Path]) -> str:  # noqa: ANN401
        kind = type(value)
        name = "" if kind in (list, tuple, set, dict) else kind.__name__
        for base in SEQUENCES:
            if issubclass(kind, base):
                return self.sequence(value, base, name, room, paths)
        if issubclass(kind, dict):
            return self.mapping(value, name, room, paths)
        if issubclass(kind, (set, frozenset)):
            return self.members(value, set if issubclass(kind, set) else frozenset, name, room)
        if kind.__module__ == "numpy" and "dtype" in dir(kind):
            if not value.ndim:
                return quoted(str(value))
            flat = [(*p[0], *p[1:]) if type(p[0]) is tuple else p for p in paths]
            return self.sequence(value, kind, "", room, [path for path in flat if path])
        if f"{kind.__module__}.{name}" in PRINTABLE:
            try:
                return quoted(str(value)[: self.max_text])
            except ValueError:  # too many digits
                return CUT
        fields = fields_of(value) if is_data(value) else {}
        shown = [(key, x) for key, x in fields.items() if type(key) is str and is_data(x)]
        if not shown and kind.__module__ != "__main__":
            return quoted(f"<{name}>")
        return self.struct(name, shown, room)

    def struct(self, name: str, fields: list[tuple[str, object]], room: int) -> str:
        shown = fields[: self.max_items]
        large = sum(type(value) not in NUMBERS for _, value in shown)
        items = [self.part(value, room // max(1, large), []) for _, value in shown]
        return whole("struct", name, items, len(fields), keys=[quoted(key) for key, _ in shown])

    def how_many(self, size: int, room: int) -> int:
        """Choose how many of the first items to show."""
        most = min(self.max_items, max(room, 4))
        if size <= most + LAST_ITEMS:
            return size
        self.has_cut = True
        return most // 2

    def sequence(self, value: object, base: Any, name: str, room: int, paths: list[Path]) -> str:  # noqa: ANN401
        size, item = base.__len__(value), base.__getitem__
        fields = vars(type(value)).get("_fields")
        if base is tuple and type(fields) is tuple and len(fields) == size:
            return self.struct(name, list(zip(fields, [item(value, i) for i in range(size)])), room)
        first = self.how_many(size, room)
        at: Sequence[int] = range(first)
        if first < size:
            used = {p[0] % size for p in paths if isinstance(p[0], int) and -size <= p[0] < size}
            at = sorted({*at, *used, *range(size - LAST_ITEMS, size)})
        # All rows of a table show the same columns.
        inner, each = [p[1:] for p in paths if len(p) > 1], room // max(1, first)
        items = [self.part(item(value, index), each, inner) for index in at]
        kind = "tuple" if base is tuple else "list"
        if len(at) == size:
            return whole(kind, name, items, size)
        return whole(kind, name, items, size, at=map(str, at))

    def mapping(self, value: Any, name: str, room: int, paths: list[Path]) -> str:  # noqa: ANN401
        size = dict.__len__(value)
        first = self.how_many(size, room)
        pairs = list(islice(dict.items(value), first))
        if first < size:
            last = list(islice(reversed(dict.items(value)), LAST_ITEMS))[::-1]
            known = [key for key, _ in pairs + last if is_key(key)]
            for key in dict.fromkeys(path[0] for path in paths):
                if key not in known and dict.__contains__(value, key):
                    pairs.append((key, dict.get(value, key)))
            pairs += last
        elif type(value) is OrderedDict and all(is_key(key) for key, _ in pairs):
            pairs = list(value.items())  # it keeps an order of its own
        inner, each = [p[1:] for p in paths if len(p) > 1], room // max(1, first)
        keys = [self.part(key, max(each, 4), []) for key, _ in pairs]
        return whole("map", name, [self.part(x, each, inner) for _, x in pairs], size, keys=keys)

    def members(self, value: object, base: Any, name: str, room: int) -> str:  # noqa: ANN401
        size = base.__len__(value)
        first = self.how_many(size, room)
        shown = list(islice(base.__iter__(value), size if size <= MAX_SORTED else first))
        if all(map(is_key, shown)):
            try:
                shown = sorted(shown)
            except TypeError:  # numbers among strings
                shown = sorted(shown, key=repr)
        items = [self.part(item, room // first, []) for item in shown[:first]]
        return whole("set", name, items, size)
