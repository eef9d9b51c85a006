"""Which variables outside a function its calls can reach, by itself or through its helpers."""

from __future__ import annotations

import ast
from typing import Iterator

from .syntax import FUNCTIONS, Function, functions_in

# The names by which a method knows its object.
OWNERS = ("self", "cls")


def parameters_of(function: Function) -> list[str]:
    given = function.args
    named = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return [parameter.arg for parameter in named if parameter]


def own_parts(scope: ast.AST) -> Iterator[ast.AST]:
    """Without those of the functions and classes that it defines."""
    for part in ast.iter_child_nodes(scope):
        if not isinstance(part, (*FUNCTIONS, ast.ClassDef)):
            yield part
            yield from own_parts(part)


def local_names(scope: ast.AST) -> set[str]:
    names: set[str] = set()
    declared: set[str] = set()
    for part in own_parts(scope):
        if isinstance(part, ast.arg):
            names.add(part.arg)
        elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            names.add(part.id)
        elif isinstance(part, (ast.Global, ast.Nonlocal)):
            declared.update(part.names)
    return names - declared


class Reach:
    def __init__(self, module: ast.Module) -> None:
        functions = functions_in([module])
        declarations = [node for node in ast.walk(module) if isinstance(node, ast.Global)]
        self.globals = local_names(module).union(*(node.names for node in declarations))
        self.function_names = {function.name for function in functions}
        # A field is written with a dot before it.
        self.uses = {function: [*uses_of(function)] for function in functions}

    def of(self, function: Function, around: list[Function]) -> tuple[list[str], list[str]]:
        """The variables, and the fields of `self`."""
        callers = [function]
        # The loop also visits the helpers that it adds.
        for caller in callers:
            named = {name.lstrip(".") for name in self.uses[caller]}
            callers += [each for each in self.uses if each.name in named and each not in callers]
        used = dict.fromkeys(name for caller in callers for name in self.uses[caller])
        visible = self.globals.union(*map(local_names, around)) - local_names(function)
        fields = [name[1:] for name in used if name[0] == "."]
        return (
            [name for name in used if name in visible and name not in self.function_names],
            [name for name in fields if name not in self.function_names],
        )


def uses_of(function: Function) -> Iterator[str]:
    own = local_names(function)
    for part in own_parts(function):
        if isinstance(part, ast.Name) and part.id not in own:
            yield part.id
        elif isinstance(part, ast.Attribute) and getattr(part.value, "id", "") in OWNERS:
            yield "." + part.attr
