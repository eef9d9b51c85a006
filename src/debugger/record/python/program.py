"""Loads a program's files, rewritten."""

from __future__ import annotations

import __future__
import ast
import builtins
import contextlib
import os
import sys
import time
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, ModuleType
from typing import Any, Sequence

from .baseline import Baseline
from .chance import Chance
from .disk import Disk
from .instrument import WATCHER, instrument
from .lines import TRACER, outline_of, with_lines
from .syntax import functions_in, functions_of, mentions, parse, shared_names, writers_in
from .terminal import Arguments
from .tracer import Tracer
from .tree import Tree
from .tree_hooks import TREE, TreeHooks
from .watcher import Watcher

LINES_PER_FILE = 1_000_000

# LeetCode imports these for you, so programs written there leave them out.
PRELOADED: dict[str, Any] = {}
exec(
    """
from typing import *
import bisect, collections, copy, functools, heapq, itertools, math, random, re, string, sys
from bisect import *
from collections import *
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, inf, isqrt, log, log2, sqrt
from string import digits
xrange = range
""",
    {},
    PRELOADED,
)


def skip_sleep(_: float) -> None:
    """A solver that pauses to be watched would only use up its time."""


def skip_async_sleep(asyncio: Any) -> None:
    sleep = asyncio.tasks.sleep

    def skip(delay: float, result: object = None) -> object:
        return sleep(0, result)

    asyncio.sleep = skip


class Program:
    """Also the finder and the loader of the program's own modules."""

    def __init__(
        self,
        request: dict[str, Any],
        watcher: Watcher,
        baseline: Baseline,
        disk: Disk,
        chance: Chance,
    ) -> None:
        self.chance = chance
        self.watcher = watcher
        self.disk = disk
        self.paths = [os.path.abspath(str(file["name"])) for file in request["files"]]
        self.texts = {
            path: file["text"]
            for path, file in zip(self.paths, request["files"])
            if path.endswith(".py") or path == self.paths[0]
        }
        watcher.calls.offsets.update(
            {path: self.paths.index(path) * LINES_PER_FILE for path in self.texts}
        )
        trees = {self.paths[0]: parse(self.texts[self.paths[0]], self.paths[0])}
        for path in self.texts.keys() - trees.keys():
            # Its error counts only if the module is imported.
            with contextlib.suppress(SyntaxError):
                trees[path] = parse(self.texts[path], path)
        is_edited = request["mostSteps"] is not None
        self.functions = [
            (name, at, parameters, [] if is_edited else sorted(mentions(function)))
            for at, path in enumerate(self.paths) if path in trees
            for name, parameters, function in functions_of(trees[path])
        ]
        signatures = {f"{path.split('.')[-1]}/{len(names)}" for path, _, names, _ in self.functions}
        self.is_leetcode = not signatures.isdisjoint(request["signatures"])
        self.tree = request["tree"] and Tree(watcher, request["tree"])
        self.watches_grids: bool = request["isWatched"] and not self.tree
        self.writers = writers_in([*trees.values()]) if self.watches_grids else None
        self.tracer = request["trace"] and Tracer(watcher, request["trace"])
        if self.tracer:
            self.writers = {function.name for function in functions_in([*trees.values()])}
            self.tracer.outline = [
                info for path, tree in trees.items()
                for info in outline_of(tree, watcher.calls.offsets[path])
            ]
        if request["isWatched"]:
            watcher.calls.shared.update(*map(shared_names, trees.values()))
        self.trees, self.baseline = trees, baseline
        self.main = self.compiled(self.paths[0])
        # As builtins they give way to the program's own names, and stay out of its globals.
        preloaded = PRELOADED if self.is_leetcode else {}
        self.builtins = {**vars(builtins), **preloaded, WATCHER: watcher, TRACER: self.tracer}
        self.builtins.update({TREE: self.tree, "__import__": self.import_library})

    def compiled(self, path: str) -> CodeType:
        tree = self.trees.pop(path, None) or parse(self.texts[path], path)
        tree = with_lines(tree) if self.tracer else tree
        offset = self.paths.index(path) * LINES_PER_FILE
        if self.tree:
            hooks = TreeHooks(tree, offset, self.tree.sites, self.tree.request["changers"])
            tree = ast.fix_missing_locations(hooks.visit(tree))
        tree = instrument(tree, self.writers, offset, self.watches_grids)
        # LeetCode's annotations may be written for a later Python than this one.
        is_older = self.is_leetcode and sys.version_info < (3, 10)
        flags = __future__.annotations.compiler_flag if is_older else 0
        return compile(tree, path, "exec", flags, dont_inherit=True)

    def import_library(self, *arguments: Any, **options: Any) -> ModuleType:
        undrawn = self.chance.source.getstate()
        module = builtins.__import__(*arguments, **options)
        if getattr(module, "__file__", None) in self.texts:
            return module
        self.baseline.remember(module)
        if module.__name__ == "asyncio":
            skip_async_sleep(module)
        if module.__name__.startswith("numpy"):
            self.chance.seed_numpy()
        # A library may draw numbers as it loads, and it stays loaded from run to run.
        self.chance.source.setstate(undrawn)
        return module

    def find_spec(self, name: str, path: Sequence[str] | None, _: object = None) -> object:
        spec: Any = PathFinder.find_spec(name, path)
        places = [spec.origin] if spec and spec.origin else spec and spec.submodule_search_locations
        if not places or all(map(self.disk.is_library, places)):
            return None
        self.baseline.own_names.add(name)
        file = os.path.abspath(spec.origin or "")
        if file.endswith(".py"):
            self.watcher.note_file(self.disk.name_of(file), True)
        if file not in self.texts:
            return None
        spec.loader = self
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        path = os.path.abspath(str(module.__file__))
        vars(module)["__builtins__"] = self.builtins
        exec(self.main if path == self.paths[0] else self.compiled(path), vars(module))

    def start(self, name: str, arguments: list[str]) -> ModuleType:
        """A new module for its first file, which `exec_module` then runs."""
        finder: Any = self
        sys.meta_path.insert(0, finder)
        sys.path.insert(0, os.path.dirname(self.paths[0]))
        sys.argv = Arguments(self.watcher, [self.paths[0], *arguments])
        time.sleep = skip_sleep
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.paths[0]
        return module

    def module_at(self, file: int) -> ModuleType:
        path = os.path.relpath(self.paths[file], os.path.dirname(self.paths[0]))
        return import_module(os.path.splitext(path)[0].replace(os.sep, ".").lstrip("."))
