"""What can be told of a program from its tree alone."""

from __future__ import annotations

import ast
from typing import Iterator, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BODY_FIELDS = ("body", "orelse", "finalbody", "handlers", "cases")


def parse(text: str, path: str) -> ast.Module:
    """Methods that were pasted without their class are given one."""
    tree = ast.parse(text, path)
    methods: list[ast.stmt] = [
        node for node in tree.body if isinstance(node, FUNCTIONS) and required(node)[:1] == ["self"]
    ]
    if methods and not any(isinstance(node, ast.ClassDef) for node in tree.body):
        owner = ast.parse("class Solution: pass").body[0]
        setattr(owner, "body", methods)
        tree.body.insert(tree.body.index(methods[-1]) + 1, ast.copy_location(owner, methods[0]))
        tree.body = [node for node in tree.body if node not in methods]
    return tree


def functions_of(tree: ast.Module) -> Iterator[tuple[str, list[str], Function]]:
    """The functions and methods that could be called from outside, with their parameters."""
    for node in tree.body:
        if isinstance(node, FUNCTIONS):
            yield node.name, required(node), node
        elif isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, FUNCTIONS):
                    own = [name for name in required(method) if name not in ("self", "cls")]
                    yield f"{node.name}.{method.name}", own, method


def required(function: Function) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)]


def mentions(root: ast.AST) -> set[str]:
    nodes = list(ast.walk(root))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    return names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def is_compiled(function: Function) -> bool:
    """A compiler such as Numba would not know what to do with a call of ours."""
    return any("jit" in name for each in function.decorator_list for name in mentions(each))


def shared_names(tree: ast.Module) -> set[str]:
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Nonlocal)]
    return {name for node in nodes for name in node.names}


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


def functions_in(trees: list[ast.Module]) -> list[Function]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]


def writers_in(trees: list[ast.Module]) -> set[str]:
    """The functions that write into a list, or call one that does. No other call matters."""
    functions = functions_in(trees)
    writers = {f.name for f in functions if any(map(containers_of, ast.walk(f)))}
    mentioned = [(f.name, mentions(f)) for f in functions]
    while more := {name for name, names in mentioned if names & writers} - writers:
        writers |= more
    return writers
