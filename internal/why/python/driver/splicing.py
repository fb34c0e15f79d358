"""Compiles a mutant by parsing only the statements that its edit touches."""

from __future__ import annotations
import __future__

import ast
import itertools
from types import CodeType
from typing import Any, NamedTuple

from rewriting import Metering, blocks_of, is_clauses


class Change(NamedTuple):
    start: int
    end: int
    text: bytes


class Place(NamedTuple):
    """A statement's whole lines, in bytes."""

    start: int
    end: int
    indentation: int  # -1 if it doesn't begin its line
    statement: ast.stmt
    blocks: list[Block]


class Block(NamedTuple):
    statements: list[ast.stmt]  # as they are compiled
    places: list[Place]


def parse(source: bytes) -> list[ast.stmt]:
    return ast.parse(source.decode("utf-8", "replace")).body


class Source:
    """The program. Each of its outermost statements is compiled apart, and is a part of it."""

    def __init__(self, code: bytes) -> None:
        self.code = code
        self.line_starts = [0, *itertools.accumulate(map(len, code.splitlines(keepends=True)))]
        self.flags = __future__.annotations.compiler_flag if b"__future__" in code else 0
        self.top = self.block_of(parse(code))
        self.parts = self.compile_each(self.top.statements)

    def block_of(self, statements: list[ast.stmt]) -> Block:
        return Block(statements, [self.place_of(statement) for statement in statements])

    def place_of(self, statement: ast.stmt) -> Place:
        first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
        start, end = self.line_starts[first - 1], self.line_starts[statement.end_lineno or first]
        is_alone = not self.code[start : start + statement.col_offset].strip()
        inner = [self.block_of(block) for block in blocks_of(statement) if not is_clauses(block)]
        return Place(start, end, statement.col_offset if is_alone else -1, statement, inner)

    def compile(self, statements: list[Any]) -> CodeType:
        statements = [s for s in statements if getattr(s, "module", "") != "__future__"]
        module = ast.Module(statements, [])
        code: CodeType = compile(module, "mutant", "exec", self.flags, dont_inherit=True)
        return code

    def compile_each(self, statements: list[ast.stmt]) -> list[CodeType]:
        return [self.compile([Metering().visit(statement)]) for statement in statements]

    def rewritten(self, rewriter: Metering) -> list[CodeType]:
        module = ast.Module(parse(self.code), [])
        rewriter.visit(module)
        return [self.compile(module.body)]

    def edited(self, changes: list[Change], start: int, end: int) -> bytes:
        pieces = []
        for change in changes:
            pieces += [self.code[start : change.start], change.text]
            start = change.end
        return b"".join(pieces) + self.code[start:end]

    def mutant(self, changes: list[Change]) -> list[CodeType]:
        """Tries the innermost block first, and the whole program last."""
        path = self.path_to(self.top, changes[0].start, changes[-1].end)
        for block, first, last in reversed(path):
            new = self.reparse(block.places[first], block.places[last], changes)
            if new is None:
                continue
            if block is self.top:
                return self.parts[:first] + self.compile_each(new) + self.parts[last + 1 :]
            outermost, kept = path[0][1], list(block.statements)
            at = kept.index(block.places[first].statement)
            block.statements[at : at + last + 1 - first] = new
            try:
                for statement in new:
                    Metering().visit(statement)
                part = self.compile([self.top.statements[outermost]])
            finally:
                block.statements[:] = kept
            return [*self.parts[:outermost], part, *self.parts[outermost + 1 :]]
        whole = parse(self.edited(changes, 0, len(self.code)))
        return [self.compile([Metering().visit(statement) for statement in whole])]

    def path_to(self, block: Block, start: int, end: int) -> list[tuple[Block, int, int]]:
        """Gives the blocks around some bytes, each with the first and last statement of those."""
        places = block.places
        firsts = [i for i, p in enumerate(places) if p.start <= start and p.indentation >= 0]
        last_end = next((p.end for p in places if p.end >= end and p.end > start), None)
        if not firsts or last_end is None:
            return []
        first, last = firsts[-1], max(i for i, p in enumerate(places) if p.start < last_end)
        if places[last].end != last_end:
            return []
        inner = [self.path_to(b, start, end) for b in places[first].blocks if first == last]
        return [(block, first, last), *max(inner, key=len, default=[])]

    def reparse(self, first: Place, last: Place, changes: list[Change]) -> list[ast.stmt] | None:
        """Gives None unless the edited lines are still statements of their block."""
        if self.code.startswith(b"elif", first.start + first.indentation):
            return None  # the tree has it inside the statement that it continues
        text = self.edited(changes, first.start, last.end)
        try:
            if first.indentation == 0:
                return parse(text)
            wrapper, *others = parse(b"if 1:\n" + text)
        except SyntaxError:
            return None
        body, *other_blocks = blocks_of(wrapper)
        is_in_place = not others and not other_blocks and body[0].col_offset == first.indentation
        return body if is_in_place else None
