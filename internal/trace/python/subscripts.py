"""Finds out which cells a line is about to use, without running any of the program's code."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from values import Path, fields_of, is_key

OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.RShift: operator.rshift,
    ast.LShift: lambda number, bits: number << min(bits, 64),
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}
FUNCTIONS: dict[str, Callable[..., object]] = {f.__name__: f for f in (abs, int, max, min, ord)}


class Unknown(Exception):
    """Only running the expression would tell its value."""


def cell_of(node: ast.Subscript, names: Mapping[str, object]) -> tuple[object, Path] | None:
    """Return a and (i, j) for a[i][j], or as many of the indices as can be known."""
    indices = []
    base: ast.expr = node
    while isinstance(base, ast.Subscript):
        indices.append(base.slice)
        base = base.value
    path: list[object] = []
    try:
        whole = value_of(base, names)
        for index in reversed(indices):
            path.append(key_of(index, names))
    except (Unknown, ArithmeticError, LookupError, TypeError, ValueError):
        pass
    return (whole, tuple(path)) if path else None


def key_of(node: ast.expr, names: Mapping[str, object]) -> object:
    value = value_of(node, names)
    if not is_key(value):
        raise Unknown
    return value


def number_of(node: ast.expr, names: Mapping[str, object]) -> object:
    value = value_of(node, names)
    if type(value) not in (int, bool):
        raise Unknown
    return value


def value_of(node: ast.expr, names: Mapping[str, object]) -> object:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        return names[node.id]
    if isinstance(node, ast.Attribute):
        return fields_of(value_of(node.value, names))[node.attr]
    if isinstance(node, ast.Tuple):
        return tuple(key_of(item, names) for item in node.elts)
    if isinstance(node, ast.UnaryOp):
        return OPERATORS[type(node.op)](number_of(node.operand, names))
    if isinstance(node, ast.BinOp):
        return OPERATORS[type(node.op)](number_of(node.left, names), number_of(node.right, names))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return FUNCTIONS[node.func.id](*[key_of(argument, names) for argument in node.args])
    if isinstance(node, ast.Subscript):
        whole: Any = value_of(node.value, names)
        if type(whole) in (list, tuple, str, dict):
            return whole[key_of(node.slice, names)]
    raise Unknown
