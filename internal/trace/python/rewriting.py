"""Puts calls of the tracer into a program's tree.

Unlike sys.settrace, this gives the same steps in every Python: one for each statement and each turn
of a loop, and none inside a comprehension or a lambda. A step that is left out costs one call.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

PREFIX = "_upsolve_"  # of the tracer's methods, among the built-in names

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
WITHOUT_STEP = (*FUNCTIONS, ast.ClassDef, ast.Global, ast.Nonlocal, ast.Try, ast.While)


class Site:
    """A place where a step begins."""

    def __init__(
        self,
        line: int,
        subscripts: list[ast.Subscript],
        is_entry: bool = False,
        is_return: bool = False,
    ) -> None:
        self.line = line
        self.subscripts = subscripts
        self.is_entry = is_entry  # of a function
        self.is_return = is_return  # to the rest of a line that has called one


def hook(name: str, place: ast.AST, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(PREFIX + name, ast.Load()), list(arguments), [])
    return ast.copy_location(call, place)


def statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def subscripts_in(node: ast.AST) -> Iterator[ast.Subscript]:
    """Yield those of the statement's own line, such as a[i][j], but not the a[i] in that."""
    if isinstance(node, ast.Subscript):
        yield node
        while isinstance(node, ast.Subscript):
            yield from subscripts_in(node.slice)
            node = node.value
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from subscripts_in(child)


def variables_in(tree: ast.AST) -> set[str]:
    """Leave out what is only imported, and what only a comprehension sets."""
    nodes = list(ast.walk(tree))
    loops = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    inner = {node for target in loops for node in ast.walk(target)}
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node not in inner:
            names.add(node.id)
        elif type(node).__name__ in ("MatchAs", "MatchStar"):  # since Python 3.10
            names.add(vars(node).get("name") or "_")
    return names - {"_"}


def is_inert(node: ast.stmt) -> bool:
    """Tell a docstring, or an import that must stand first."""
    if isinstance(node, ast.ImportFrom):
        return node.module == "__future__"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_printing(node: ast.stmt) -> bool:
    if not isinstance(node, ast.Expr) or not isinstance(node.value, ast.Call):
        return False
    called = vars(node.value.func)
    return called.get("id", called.get("attr")) in ("print", "write")


def imports_numba(tree: ast.AST) -> bool:
    names = [node.name for node in ast.walk(tree) if isinstance(node, ast.alias)]
    names += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    return any(name.partition(".")[0] == "numba" for name in names)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.sites: list[Site] = []
        self.enters_functions = not imports_numba(tree)  # which couldn't compile our calls
        self.turn: ast.stmt | None = None  # the next step of the innermost loop, if it is a for
        self.is_in_class = False
        tree.body = self.block(tree.body)
        ast.fix_missing_locations(tree)

    def site(self, node: ast.stmt | ast.expr, is_entry: bool = False) -> ast.expr:
        self.sites.append(Site(node.lineno, list(subscripts_in(node)), is_entry))
        return ast.Constant(len(self.sites) - 1)

    def step(self, node: ast.stmt) -> ast.expr:
        return hook("step", node, self.site(node, isinstance(node, FUNCTIONS)))

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        made = []
        for node in body:
            if not isinstance(node, WITHOUT_STEP) and not is_inert(node):
                made.append(statement(self.step(node)))
            if isinstance(node, ast.Continue) and self.turn:
                made.append(self.turn)
            if isinstance(node, ast.Return) and not node.value:
                made.append(statement(hook("leave", node)))
            made.append(self.visit(node))
            if is_printing(node) and not self.is_in_class:
                made.append(statement(hook("printed", node)))
        return made

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, field, self.block(value))
            elif isinstance(value, list):
                value[:] = [self.visit(x) if isinstance(x, ast.AST) else x for x in value]
        return node

    def loop(self, node: ast.For | ast.While, turn: ast.stmt | None) -> ast.AST:
        outer, self.turn = self.turn, turn
        node.body = self.block(node.body) + ([turn] if turn else [])
        self.turn = outer
        node.orelse = self.block(node.orelse)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        return self.loop(node, statement(self.step(node)))

    def visit_While(self, node: ast.While) -> ast.AST:
        node.test = ast.BoolOp(ast.Or(), [self.step(node), self.visit(node.test)])
        return self.loop(node, None)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        if self.enters_functions:
            entry, end = statement(self.step(node)), statement(hook("leave", node.body[-1]))
            node.body = [*self.block(node.body), end]
            node.body.insert(int(is_inert(node.body[0])), entry)
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Only its methods have steps."""
        outer, self.is_in_class = self.is_in_class, True
        for member in node.body:
            if isinstance(member, (*FUNCTIONS, ast.ClassDef)):
                self.visit(member)
        self.is_in_class = outer
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            node.value = hook("leave", node, self.visit(node.value))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        site = self.site(node)
        node.value = hook("leave", node, self.visit(node.value or ast.Constant(None)))
        return hook("resume", node, site, node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        for body in [handler.body for handler in node.handlers] + [node.finalbody]:
            if body:
                body.insert(0, statement(hook("caught", node)))
        return node
