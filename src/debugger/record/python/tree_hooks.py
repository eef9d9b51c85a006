"""Rewrites a program so that it tells `tree.py` of its calls, and of what may change a variable."""

from __future__ import annotations

import ast
import re
from typing import Any

from .instrument import on_line_of, tell
from .reach import Reach, local_names, parameters_of
from .syntax import Function, is_compiled
from .tree import Site

TREE = "<tree>"
CALL = "<call>"
NO_PARAMETERS = ast.arguments([], [], None, [], [], None, [])


def getter(value: ast.expr) -> ast.Lambda:
    return ast.Lambda(NO_PARAMETERS, value)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


class TreeHooks(ast.NodeTransformer):
    def __init__(self, module: ast.Module, offset: int, sites: list[Site], changers: str) -> None:
        self.reach = Reach(module)
        self.offset = offset
        self.sites = sites
        self.changers = re.compile(changers)
        self.around: list[Function] = []

    def visit_FunctionDef(self, node: Function) -> Function:
        if is_compiled(node):
            return node
        parameters = parameters_of(node)
        outer, fields = self.reach.of(node, self.around)
        self.around.append(node)
        self.generic_visit(node)
        self.around.pop()

        arguments = getter(ast.Tuple([*map(load, parameters)], ast.Load()))
        enter = tell("enter", len(self.sites), arguments, *map(getter, map(load, outer)), to=TREE)
        self.sites.append(Site(node.name, self.offset + node.lineno, parameters, outer, fields))
        start = int(ast.get_docstring(node) is not None and len(node.body) > 1)
        first = node.body[start]
        end = on_line_of(node.body[-1], ast.Expr(tell("returns", None, 0, to=CALL)))
        leave = on_line_of(first, ast.Expr(tell("leave", to=CALL)))
        node.body[start:] = [
            on_line_of(first, ast.Assign([ast.Name(CALL, ast.Store())], enter)),
            ast.copy_location(ast.Try([*node.body[start:], end], [], [], [leave]), first),
        ]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Return(self, node: ast.Return) -> Any:
        self.generic_visit(node)
        noted = tell("returns", node.value, self.offset + node.lineno, to=CALL)
        if node.value:
            node.value = ast.copy_location(noted, node)
            return node
        return [on_line_of(node, ast.Expr(noted)), node]

    def visit_Yield(self, node: ast.Yield) -> ast.Yield:
        self.generic_visit(node)
        if node.value:
            noted = tell("yields", node.value, self.offset + node.lineno, to=TREE)
            node.value = ast.copy_location(noted, node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
        if not (self.around and self.changers.fullmatch(name)):
            return node
        return ast.copy_location(tell("changed", node, self.offset + node.lineno, to=TREE), node)

    def visit_Assign(self, node: ast.stmt) -> Any:
        self.generic_visit(node)
        if not self.around:
            return node
        # No variable that we follow changes when a call sets one of its own.
        own = local_names(self.around[-1]) - set(parameters_of(self.around[-1]))
        targets: list[ast.expr] = getattr(node, "targets", None) or [getattr(node, "target")]
        parts = [part for target in targets for part in getattr(target, "elts", [target])]
        if all(isinstance(part, ast.Name) and part.id in own for part in parts):
            return node
        changed = tell("changed", None, self.offset + node.lineno, to=TREE)
        return [node, on_line_of(node, ast.Expr(changed))]

    visit_AugAssign = visit_AnnAssign = visit_Delete = visit_Assign
