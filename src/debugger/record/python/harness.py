"""Runs one request of `recorder.ts`. As a script, it reads that from standard input."""

from __future__ import annotations

import ast
import builtins
import contextlib
import inspect
import io
import json
import sys
import time
import traceback
import types
from typing import Any, Callable, NoReturn, cast

from grids import board_in_form, cells_of
from instrument import WATCHER, functions_of, instrument
from watcher import Halt, Watcher, text_of

FILE_NAME = "<your program>"
LONGEST_ANSWER = 5000
RECURSION_LIMIT = 1000

# LeetCode imports these for you, so programs written there leave them out.
PRELOADED = """
import bisect, collections, copy, functools, heapq, itertools, math, random, re, string, sys
from bisect import *
from collections import *
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, inf, isqrt, log, log2, sqrt
from string import digits
from typing import Any, Callable, DefaultDict, Deque, Dict, Iterable, List, Optional, Set, Tuple
xrange = range
"""


def refuse_input(*_: object) -> NoReturn:
    raise Halt("input")


def open_file(file: Any, *arguments: Any, **options: Any) -> object:
    if file in (0, "/dev/stdin"):
        refuse_input()
    return cast(object, open(file, *arguments, **options))


class Terminal(io.StringIO):
    """Stands in for all three standard streams."""

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self.watcher = watcher
        vars(self).update(buffer=self)

    def write(self, text: str | bytes) -> int:
        self.watcher.print(text.decode() if isinstance(text, bytes) else text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """It takes any text as it is."""

    def __next__(self) -> str:
        refuse_input()

    read = readline = readlines = refuse_input


def new_module(name: str, watcher: Watcher) -> types.ModuleType:
    # As builtins they give way to the program's own names, and stay out of its globals.
    names: dict[str, Any] = {**vars(builtins), WATCHER: watcher}
    names.update(input=refuse_input, open=open_file)
    exec(PRELOADED, {}, names)
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(__builtins__=names, __file__="program.py")
    return module


def needed(function: Callable[..., Any]) -> int:
    parameters = inspect.signature(function).parameters.values()
    return sum(p.default is p.empty and p.kind < p.VAR_POSITIONAL for p in parameters)


def call(module: types.ModuleType, entry: str, board: object) -> object:
    """The first parameter gets the board, a constructor's before a method's. Any others get 0."""
    unused = [board]

    def invoke(function: Callable[..., Any]) -> object:
        return function(*[unused.pop() if unused else 0 for _ in range(needed(function))])

    owner, _, name = entry.rpartition(".")
    return invoke(getattr(invoke(getattr(module, owner)) if owner else module, name))


def run(request: dict[str, Any], watcher: Watcher) -> None:
    tree = ast.parse(request["source"], FILE_NAME)
    functions = functions_of(tree)
    code = compile(instrument(tree), FILE_NAME, "exec", dont_inherit=True)
    watcher.items.append(("functions", functions))
    watcher.flush()

    entry, lines = request["entry"], request["boards"]
    module = new_module("program" if entry else "__main__", watcher)
    watcher.is_on = not entry
    if not entry:
        return exec(code, vars(module))
    # Its script may stop to ask for a puzzle. The functions above that line can still be called.
    with contextlib.suppress(Halt, SystemExit, OSError, IndexError):
        exec(code, vars(module))

    watcher.is_on = request["isWatched"]
    for line in lines or [None]:
        board = watcher.grid = line and board_in_form(line, request["form"])
        returned = call(module, entry, board)
        cells = [*map(str, cells_of(board))]
        watcher.items.append(("answer", text_of(returned, LONGEST_ANSWER), cells))


def ending_of(error: BaseException) -> tuple[str, int, str]:
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return "syntax", error.lineno or 0, f"{type(error).__name__}: {error.msg}"
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else 0
    if isinstance(error, (Halt, SystemExit)):
        return str(error) if isinstance(error, Halt) else "returned", line, ""
    # Pyodide's own advice on a missing module would not work here.
    message = f"{type(error).__name__}: {error}".split("\n")[0].rstrip(": ")
    return "missing" if isinstance(error, (ImportError, OSError)) else "crash", line, message


def skip_sleep(_: float) -> None:
    """A solver that pauses to be watched would only use up its time."""


def record(request_text: str, send: Callable[[str], object]) -> None:
    request = json.loads(request_text)
    watcher = Watcher(send, request["seconds"])
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = sys.stdout = sys.stderr = Terminal(watcher)
    sys.argv, time.sleep = ["program.py"], skip_sleep
    sys.setrecursionlimit(RECURSION_LIMIT)
    ending = ("returned", 0, "")
    try:
        run(request, watcher)
    except BaseException as error:
        ending = ending_of(error)
    sys.stdin, sys.stdout, sys.stderr = streams
    watcher.items.append(("end", *ending))
    watcher.flush()


def main() -> None:
    output = sys.stdout
    # The program finds its own modules, and none of ours.
    sys.path[0] = sys.argv[1]
    for name in ("grids", "instrument", "watcher"):
        del sys.modules[name]
    record(sys.stdin.read(), lambda batch: print(f"\n\x1e{batch}", file=output, flush=True))


if __name__ == "__main__":
    main()
