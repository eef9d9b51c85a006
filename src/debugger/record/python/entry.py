"""Calls a program that has been loaded: one of its functions, or a line of the user's."""

from __future__ import annotations

import ast
import inspect
from collections import deque
from importlib import import_module
from itertools import islice
from types import GeneratorType, ModuleType
from typing import Any, Callable, Iterator, MappingView, cast

from .values import SHOWN, WHOLE, datum_of

# By this name, the frames of the user's line are told from the program's own.
CALL_NAME = "<call>"


def call_of_code(text: str) -> Callable[[ModuleType, Any], object]:
    """The line runs as if it stood at the program's end, and gives its last expression."""
    tree = ast.parse(text.strip(), CALL_NAME)
    answer = ast.parse("None", mode="eval")
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        answer.body = last.value
        tree.body.pop()
    start = compile(tree, CALL_NAME, "exec", dont_inherit=True)
    end = compile(answer, CALL_NAME, "eval", dont_inherit=True)

    def run(module: ModuleType, board: Any) -> object:
        if board is not None:
            vars(module)["board"] = board
        exec(start, vars(module))
        return eval(end, vars(module))

    return run


def call_function(module: ModuleType, call: dict[str, Any], board: Any, size: int) -> object:
    owner, _, name = call["path"].rpartition(".")
    holder: Any = module
    if owner:
        holder = getattr(module, owner)
        names = parameters_of(holder, wants_one="board" not in call["values"])
        holder = holder(*[size if name.lower() in ("n", "size") else board for name in names])
    return getattr(holder, name)(*[board if v == "board" else v for v in call["values"]])


def call_with(module: ModuleType, path: str, arguments: list[Any]) -> object:
    owner, _, name = path.rpartition(".")
    return getattr(getattr(module, owner)() if owner else module, name)(*arguments)


def parameters_of(function: Callable[..., Any], wants_one: bool) -> list[str]:
    """Those that need a value. With `wants_one`, the first is taken even if it has a default."""
    if getattr(function, "__init__") is object.__init__:
        return []
    all_of_them = inspect.signature(function).parameters.values()
    positional = [p for p in all_of_them if p.kind < p.VAR_POSITIONAL]
    return [p.name for p in positional if p.default is p.empty or wants_one and p is positional[0]]


def listed_answer_of(returned: Any, is_judged: bool) -> object:
    """With all that an iterator gives."""
    if inspect.iscoroutine(returned):
        returned = import_module("asyncio").run(returned)
    elif isinstance(returned, (Iterator, MappingView) if is_judged else GeneratorType):
        returned = [*islice(cast(Any, returned), WHOLE.total + 1)]
    return datum_of(returned, WHOLE if is_judged else SHOWN)


def answer_of(returned: Any) -> object:
    """A coroutine or a generator has done nothing until it is run. A solution may be any yield."""
    if inspect.iscoroutine(returned):
        return datum_of(import_module("asyncio").run(returned), WHOLE)
    if inspect.isgenerator(returned):
        first = datum_of(next(returned, None), WHOLE)
        return [first, *(datum_of(last, WHOLE) for last in deque(returned, 1))]
    return datum_of(returned, WHOLE)
