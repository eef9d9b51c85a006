"""One interpreter serves many runs, so what a run changes in it is put back afterwards."""

from __future__ import annotations

import builtins
import gc
import os
import sys
from importlib import invalidate_caches
from types import ModuleType
from typing import Any

# Python's own 1,000, and room for the frames of the recorder.
RECURSION_LIMIT = 1030
# Many edits recurse for ever. With this limit that is soon over.
LIMIT_WHEN_EDITED = 330
SET_LIMIT = sys.setrecursionlimit


def ignore(_: object) -> None:
    """An edited program may not raise the limit."""


class Baseline:
    latest: Baseline | None = None

    @classmethod
    def before(cls, request: dict[str, Any]) -> Baseline:
        """To take one is slower than a run of an edited program, so those share one."""
        if cls.latest and request["mostSteps"]:
            cls.latest.unload()
            SET_LIMIT(LIMIT_WHEN_EDITED)
            setattr(sys, "setrecursionlimit", ignore)
            return cls.latest
        if cls.latest:
            cls.latest.restore()
        cls.latest = Baseline()
        return cls.latest

    def __init__(self) -> None:
        self.modules: dict[ModuleType, dict[str, Any]] = {}
        for module in [*sys.modules.values()]:
            self.remember(module)
        self.known = set(sys.modules)
        # The names of the program's own modules, which must be loaded anew for each run.
        self.own_names = {"program"}
        self.path, self.meta_path, self.environ = sys.path[:], sys.meta_path[:], dict(os.environ)
        SET_LIMIT(RECURSION_LIMIT)

    def remember(self, module: ModuleType) -> None:
        """A library stays loaded from run to run, for speed."""
        # Anything may stand in `sys.modules`, as Pyodide's bridge to JavaScript does.
        if type(module) is ModuleType and module not in self.modules:
            self.modules[module] = dict(vars(module))

    def unload(self) -> None:
        for name in self.own_names - self.known:
            sys.modules.pop(name, None)
        sys.path[:], sys.meta_path[:] = self.path, self.meta_path

    def restore(self) -> None:
        sys.settrace(None)
        sys.setprofile(None)
        for name in vars(builtins).keys() - self.modules[builtins].keys():
            delattr(builtins, name)
        for module, names in self.modules.items():
            vars(module).update(names)
        self.unload()
        logging: Any = sys.modules.get("logging")
        if logging:
            logging.root.handlers.clear()
        os.environ.clear()
        os.environ.update(self.environ)
        sys.path_importer_cache.clear()
        invalidate_caches()
        gc.enable()
