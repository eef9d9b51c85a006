"""Rewrites a program so that it tells a watcher of its writes and calls. Line numbers are kept."""

from __future__ import annotations

import ast
from itertools import count
from typing import Any, Union

from .syntax import BODY_FIELDS, Function, containers_of, is_compiled

# No program can spell this name, so it cannot clash with one of the user's.
WATCHER = "<watcher>"

Assignment = Union[ast.Assign, ast.AugAssign, ast.AnnAssign]


def tell(method: str, *given: Any, to: str = WATCHER) -> ast.Call:
    """Each value that is given is an expression or a constant."""
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in given]
    return ast.Call(ast.Attribute(ast.Name(to, ast.Load()), method, ast.Load()), values, [])


def on_line_of(at: ast.stmt, added: ast.stmt) -> ast.stmt:
    """On one line, so that nothing is ever put down to a line that did not run."""
    added.lineno = added.end_lineno = at.lineno
    added.col_offset = added.end_col_offset = 0
    return ast.fix_missing_locations(added)


def statement(at: ast.stmt, method: str, *arguments: ast.expr | int | tuple[int, int]) -> ast.stmt:
    return on_line_of(at, ast.Expr(tell(method, *arguments)))


def as_list(visited: Any) -> Any:
    return [visited] if isinstance(visited, ast.AST) else visited


def is_over_range(loop: ast.While | ast.For) -> bool:
    call = loop.iter if isinstance(loop, ast.For) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", "") == "range"


class Instrumenter(ast.NodeTransformer):
    """An unwatched program only gets the ticks by which it is stopped in time."""

    def __init__(self, writers: set[str] | None, offset: int, watches_grids: bool) -> None:
        self.writers = writers
        self.watches_grids = watches_grids
        self.offset = offset
        self.sites = count(offset)
        self.is_traced = False

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """It changes only statements, and most of a tree is expressions."""
        for field in BODY_FIELDS:
            parts = getattr(node, field, None)
            if parts:
                visited = map(self.visit, parts)
                setattr(node, field, [each for one in visited for each in as_list(one)])
        return node

    def watch(self, node: Assignment) -> list[ast.stmt]:
        statements: list[ast.stmt] = [node]
        for container in containers_of(node) if self.watches_grids else []:
            site = next(self.sites)
            before = statement(node, "before", site, container)
            statements = [before, *statements, statement(node, "after", site)]
        return statements

    visit_Assign = visit_AugAssign = visit_AnnAssign = watch

    def visit_While(self, node: ast.While | ast.For) -> ast.stmt:
        self.generic_visit(node)
        if not is_over_range(node):
            lines = self.offset + node.lineno, self.offset + (node.end_lineno or node.lineno)
            node.body.insert(0, statement(node, "round", lines))
        return node

    visit_For = visit_While

    def visit_FunctionDef(self, node: Function) -> Function:
        if is_compiled(node):
            return node
        outer, self.is_traced = self.is_traced, node.name in (self.writers or ())
        self.generic_visit(node)
        start = int(ast.get_docstring(node) is not None and len(node.body) > 1)
        first, body = node.body[start], node.body[start:]
        if self.is_traced:
            body = [ast.copy_location(ast.Try(body, [], [], [statement(first, "leave")]), first)]
        node.body[start:] = [statement(first, "enter" if self.is_traced else "tick"), *body]
        self.is_traced = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Return(self, node: ast.Return) -> ast.Return:
        if self.is_traced and node.value:
            node.value = ast.copy_location(tell("returns", node.value), node)
            ast.fix_missing_locations(node)
        return node


def instrument(
    tree: ast.Module, writers: set[str] | None, offset: int, watches_grids: bool
) -> ast.Module:
    """`offset` is added to the numbers of the file's lines."""
    return Instrumenter(writers, offset, watches_grids).visit(tree)
