"""Rewrites a program further, so that it tells a tracer of its lines and of what it reads."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .instrument import on_line_of, tell
from .syntax import BODY_FIELDS, FUNCTIONS, is_compiled

TRACER = "<tracer>"

KINDS: dict[type, str] = {
    **dict.fromkeys(FUNCTIONS, "function"),
    **dict.fromkeys((ast.For, ast.AsyncFor, ast.While), "loop"),
    ast.If: "test",
    ast.Return: "return",
    ast.Break: "break",
    ast.Continue: "continue",
}
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


def outline_of(tree: ast.Module, offset: int) -> Iterator[object]:
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt) or isinstance(node, ast.ClassDef):
            continue
        parts = [part for head in heads_of(node) for part in ast.walk(head)]
        sets = [name for part in parts for name in names_of(part, ast.Store)]
        uses = [name for part in parts for name in names_of(part, ast.Load)]
        if isinstance(node, FUNCTIONS):
            sets, uses = [part.arg for part in parts if isinstance(part, ast.arg)], [node.name]
        lines = offset + node.lineno, offset + (node.end_lineno or node.lineno)
        yield KINDS.get(type(node), "plain"), *lines, sets, uses


def heads_of(statement: ast.stmt) -> list[ast.AST]:
    """Its parts that are not in its body."""
    bodies = [part for field in BODY_FIELDS for part in getattr(statement, field, [])]
    return [part for part in ast.iter_child_nodes(statement) if part not in bodies]


def names_of(node: ast.AST, context: type) -> list[str]:
    if not isinstance(node, (ast.Name, ast.Attribute)) or not isinstance(node.ctx, context):
        return []
    return [node.id if isinstance(node, ast.Name) else node.attr]


def hook_before(statement: ast.stmt) -> ast.stmt:
    is_on = ast.Attribute(ast.Name(TRACER, ast.Load()), "is_on", ast.Load())
    return on_line_of(statement, ast.If(is_on, [ast.Expr(tell("line", to=TRACER))], []))


def whole(values: ast.expr) -> ast.expr:
    return ast.copy_location(tell("whole", values, to=TRACER), values)


class LineHooks(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, FUNCTIONS) and is_compiled(node):
            return node
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        node = super().visit(node)
        if not isinstance(node, ast.stmt) or isinstance(node, (*DECLARATIONS, ast.While)):
            return node
        return node if is_text else [hook_before(node), node]

    def visit_While(self, node: ast.While) -> ast.While:
        self.generic_visit(node)
        hook = tell("line", to=TRACER)
        on_line_of(node, ast.Expr(hook))
        node.test = ast.BoolOp(ast.Or(), [hook, node.test])
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = whole(node.iter)
        if isinstance(node, ast.For):
            node.body.insert(0, hook_before(node))
        return node

    visit_comprehension = visit_For

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        self.generic_visit(node)
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = whole(node.comparators[0])
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "set" and node.args:
            is_plain = not isinstance(node.args[0], ast.Starred)
            node.args[0] = whole(node.args[0]) if is_plain else node.args[0]
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        """What is written to is left as it is, for the watcher to find."""
        if isinstance(node.ctx, ast.Load):
            self.generic_visit(node)
            reading = tell("reading", node.value, to=TRACER)
            node.value = ast.copy_location(reading, node.value)
        return node


def with_lines(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(LineHooks().visit(tree))
