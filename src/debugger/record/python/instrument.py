"""Rewrites a program so that it tells a watcher of its writes and calls. Line numbers are kept."""

from __future__ import annotations

import ast
from typing import Iterator, Union

# No program can spell this name, so it cannot clash with one of the user's.
WATCHER = "<watcher>"

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
Assignment = Union[ast.Assign, ast.AugAssign, ast.AnnAssign]


def functions_of(tree: ast.Module) -> list[tuple[str, int, list[str]]]:
    """The functions and methods that could be called from outside."""
    found: list[tuple[str, int, list[str]]] = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            found.append((node.name, len(required(node)), sorted(mentions(node))))
        elif isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, ast.FunctionDef):
                    own = [name for name in required(method) if name not in ("self", "cls")]
                    found.append((f"{node.name}.{method.name}", len(own), sorted(mentions(method))))
    return found


def required(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)]


def mentions(function: Function) -> set[str]:
    nodes = list(ast.walk(function))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def containers_in(target: ast.expr) -> Iterator[ast.expr]:
    """`grid`, for `grid[r][c]` or `grid[i]`. It is evaluated again, so it must make no call."""
    if isinstance(target, (ast.Tuple, ast.List)):
        for part in target.elts:
            yield from containers_in(part)
    elif isinstance(target, ast.Subscript):
        inner = target.value
        container = inner.value if isinstance(inner, ast.Subscript) else inner
        if not any(isinstance(node, (ast.Call, ast.NamedExpr)) for node in ast.walk(container)):
            yield container


def containers_of(statement: ast.AST) -> list[ast.expr]:
    if isinstance(statement, (ast.AugAssign, ast.AnnAssign)):
        return list(containers_in(statement.target))
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return [container for target in targets for container in containers_in(target)]


def writers_in(tree: ast.Module) -> set[str]:
    """The functions that write into a list, or call one that does. No other call matters."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    writers = {f.name for f in functions if any(map(containers_of, ast.walk(f)))}
    while more := {f.name for f in functions if mentions(f) & writers} - writers:
        writers |= more
    return writers


def tell(method: str, *arguments: ast.expr | int) -> ast.Call:
    values = [ast.Constant(value) if isinstance(value, int) else value for value in arguments]
    return ast.Call(ast.Attribute(ast.Name(WATCHER, ast.Load()), method, ast.Load()), values, [])


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.writers = writers_in(tree)
        self.sites = 0
        self.is_traced = False

    def watch(self, node: Assignment) -> list[ast.stmt]:
        statements: list[ast.stmt] = [node]
        for container in containers_of(node):
            self.sites += 1
            before = ast.Expr(tell("before", self.sites, container))
            after = ast.Expr(tell("after", self.sites, node.lineno))
            statements = [before, *statements, after]
        return [ast.copy_location(statement, node) for statement in statements]

    visit_Assign = visit_AugAssign = visit_AnnAssign = watch

    def visit_While(self, node: ast.While) -> ast.While:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(tell("tick")), node))
        return node

    def visit_FunctionDef(self, node: Function) -> Function:
        # A generator's calls do not nest as others do.
        pauses = any(isinstance(n, (ast.Yield, ast.YieldFrom, ast.Await)) for n in ast.walk(node))
        outer, self.is_traced = self.is_traced, node.name in self.writers and not pauses
        self.generic_visit(node)
        if self.is_traced:
            body = ast.Try(node.body, [], [], [ast.Expr(tell("leave"))])
            node.body = [ast.Expr(tell("enter")), body]
        self.is_traced = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Return(self, node: ast.Return) -> ast.Return:
        if self.is_traced and node.value:
            node.value = ast.copy_location(tell("returns", node.value), node)
        return node


def instrument(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(Instrumenter(tree).visit(tree))
