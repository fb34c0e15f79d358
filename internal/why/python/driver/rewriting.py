"""Rewrites a program's tree so that it calls the meter, or tells what it does."""

from __future__ import annotations

import ast
from typing import Any

# The calls that are put in go to built-in names like this, which no class mangles.
OWN_NAME = "__upsolve_{}__"
NOWHERE: Any = {"lineno": 1, "col_offset": 0, "end_lineno": 1, "end_col_offset": 0}

# For an operator that can explode: the meter's method in its place, and the one for `a op= b`.
GUARDS: dict[type, tuple[str, str]] = {
    ast.Add: ("add", "addend"),
    ast.Mult: ("multiply", "factor"),
    ast.Pow: ("power", "exponent"),
    ast.LShift: ("shift_left", "shift"),
}
CONSUMERS = {"sum", "min", "max", "any", "all", "list", "tuple", "set", "sorted", "deque"}
CONSUMERS |= {"Counter", "join", "extend", "fromkeys", "product", "permutations", "combinations"}
REPEATED = (ast.For, ast.While, ast.FunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SURVEYED = (ast.Name, ast.Subscript, ast.Attribute, ast.Call, ast.BinOp, ast.UnaryOp, ast.IfExp)
# These fields have no code that needs rewriting.
SKIPPED = {"ctx", "op", "ops", "pattern", "annotation", "returns"}


def own_call(name: str, *arguments: ast.expr) -> ast.expr:
    function = ast.Name(OWN_NAME.format(name), ast.Load(), **NOWHERE)
    return ast.Call(function, list(arguments), [], **NOWHERE)


def number(value: int) -> ast.expr:
    return ast.Constant(value, **NOWHERE)


TICK = own_call("tick")


def names_in(node: ast.AST) -> set[str]:
    """Gives the terms of a sum that are variables."""
    if isinstance(node, ast.BinOp):
        return names_in(node.left) | names_in(node.right)
    return {node.id} if isinstance(node, ast.Name) else set()


def may_explode(left: ast.expr, op: ast.operator, right: ast.expr) -> bool:
    """A sum does only by doubling a text or a list."""
    if isinstance(op, ast.Add):
        return isinstance(right, ast.Name) and right.id in names_in(left)
    return type(op) in GUARDS


def loaded(target: ast.expr) -> ast.expr | None:
    """Gives the target's value, if reading it again changes nothing."""
    if isinstance(target, ast.Name):
        return ast.Name(target.id, ast.Load(), **NOWHERE)
    if isinstance(target, ast.Subscript) and not any(type(n) is ast.Call for n in ast.walk(target)):
        return ast.Subscript(target.value, target.slice, ast.Load(), **NOWHERE)
    return None


class Metering:
    """Changes statements in place. ast.NodeTransformer would take several times as long."""

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) is ast.Name or type(node) is ast.Constant:
            return node
        for field in node._fields:
            if field in SKIPPED:
                continue
            part = getattr(node, field, None)
            if type(part) is list:
                part[:] = [self.visit(p) if isinstance(p, ast.AST) else p for p in part]
            elif isinstance(part, ast.AST):
                setattr(node, field, self.visit(part))
        return self.guard(node)

    def guard(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.BinOp):
            if may_explode(node.left, node.op, node.right):
                return own_call(GUARDS[type(node.op)][0], node.left, node.right)
        elif isinstance(node, ast.Call):
            if getattr(node.func, "id", getattr(node.func, "attr", "")) in CONSUMERS:
                self.guard_first(node.args)
        elif isinstance(node, REPEATED):
            node.body.insert(0, ast.Expr(TICK, **NOWHERE))
        elif isinstance(node, ast.AugAssign):
            old = may_explode(node.target, node.op, node.value) and loaded(node.target)
            if old:
                node.value = own_call(GUARDS[type(node.op)][1], old, node.value)
        elif isinstance(node, COMPREHENSIONS):
            for loop in node.generators:
                self.guard_loop(loop, may_end_early=isinstance(node, ast.GeneratorExp))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [TICK, node.body], **NOWHERE)
        elif isinstance(node, ast.Starred) and isinstance(node.ctx, ast.Load):
            node.value = own_call("consumed", node.value)
        return node

    def guard_loop(self, loop: ast.comprehension, may_end_early: bool) -> None:
        """A large table is paid for by rows, as a call for each cell would double its time."""
        function = loop.iter.func if isinstance(loop.iter, ast.Call) else None
        if not may_end_early and getattr(function, "id", "") == "range":
            loop.iter = own_call("rounds", loop.iter)
        else:
            loop.ifs.insert(0, TICK)

    def guard_first(self, arguments: list[ast.expr]) -> None:
        if arguments and isinstance(arguments[0], (ast.Call, ast.Name)):
            arguments[0] = own_call("consumed", arguments[0])


class Covering(Metering):
    """Has each statement say, before it runs, on which lines it stands apart from its blocks.

    The condition of each `if` says what it is.
    """

    conditions = 0

    def visit(self, node: ast.AST) -> ast.AST:
        blocks = [block for block in blocks_of(node) if not is_clauses(block)]
        marks = [[self.mark(statement) for statement in block] for block in blocks]
        statements = [list(block) for block in blocks]
        line = getattr(getattr(node, "test", None), "lineno", 0)
        result = super().visit(node)
        if isinstance(node, (ast.If, ast.IfExp)):
            self.conditions += 1
            node.test = own_call("chose", number(self.conditions), number(line), node.test)
        for block, own, calls in zip(blocks, statements, marks):
            ticks = block[: len(block) - len(own)]
            block[:] = ticks + [s for pair in zip(calls, own) for s in pair]
        return result

    def mark(self, statement: ast.stmt) -> ast.stmt:
        last = statement.end_lineno or statement.lineno
        if blocks_of(statement):
            heads = [getattr(statement, field, None) for field in ("test", "iter")]
            last = max([statement.lineno] + [head.end_lineno for head in heads if head])
        span: Any = (statement.lineno, last)
        return ast.Expr(own_call("ran", ast.Constant(span, **NOWHERE)), **NOWHERE)


class Surveying(Metering):
    """Has expressions show their values, along with the bytes at which they start and end."""

    def __init__(self, line_starts: list[int]) -> None:
        self.line_starts = line_starts

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.JoinedStr):  # before Python 3.12, its parts don't know their places
            return Metering().visit(node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        result = super().visit(node)
        if not (is_read and isinstance(node, SURVEYED) and isinstance(result, ast.expr)):
            return result
        start = self.line_starts[node.lineno - 1] + node.col_offset
        end = self.line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        return own_call("saw", number(start), number(end), result)


def blocks_of(node: ast.AST) -> list[list[Any]]:
    """Gives its lists of statements, and of clauses such as `except`."""
    fields = ("body", "handlers", "cases", "orelse", "finalbody")
    blocks = (getattr(node, field, None) for field in fields)
    return [block for block in blocks if type(block) is list and block]


def is_clauses(block: list[Any]) -> bool:
    return not isinstance(block[0], ast.stmt)
