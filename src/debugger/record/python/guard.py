"""Hears from Python itself of each write and each new process, and forbids what could do harm."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib import import_module
from itertools import takewhile
from traceback import walk_stack
from typing import Any, Callable, NoReturn

from .disk import DEVICES, WRITING_FLAGS, is_within
from .instrument import WATCHER
from .watcher import frame_above

# How many of its first arguments are paths that it changes.
CHANGES = {
    **dict.fromkeys(("open", "sqlite3.connect", "os.remove", "os.mkdir", "os.rmdir"), 1),
    **dict.fromkeys(("os.truncate", "os.chmod", "os.chown", "os.chflags", "os.utime"), 1),
    **dict.fromkeys(("os.setxattr", "os.removexattr"), 1),
    "os.rename": 2,
}
LINKS = {"os.link", "os.symlink"}
COMMANDS = {
    *("subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"),
    *("_posixsubprocess.fork_exec", "_winapi.CreateProcess"),
}
READS = {"open", "os.listdir", "os.scandir", "os.chdir", "sqlite3.connect"}
HEARD = {*CHANGES, *LINKS, *COMMANDS, *READS}
CLEARS_SCREEN = ("clear", "cls", ["clear"], ["cls"])


class Guard:
    def __init__(self, scratch: str) -> None:
        self.scratch = scratch
        # As `places.ts` gives it. With no seal, there are no others.
        self.own, *self.others = os.environ.pop("SUDOKU_REWIND_SEAL", "").split("\n")
        # Each run puts its own here.
        self.halt: Callable[[str, str], object] = lambda reason, message: None

        # It is called at every move, as Python also reports each look at a frame.
        def hear(event: str, values: tuple[Any, ...]) -> None:
            if event in HEARD:
                self.check(event, values)

        skip_clearing()
        sys.addaudithook(hear)

    def check(self, event: str, values: tuple[Any, ...]) -> None:
        if event in COMMANDS:
            self.refuse("starts another program")
        if event in LINKS:
            self.refuse("makes a link to a file")
        if event in READS and self.others and self.is_sealed(values[0]):
            self.refuse("reads what is not its own")
        if event not in CHANGES or event == "open" and not values[2] & WRITING_FLAGS:
            return
        if not all(map(self.may_change, values[: CHANGES[event]])):
            self.refuse("changes a file in a way that we cannot redirect")

    def is_sealed(self, path: Any) -> bool:
        if isinstance(path, int):
            return False
        real = os.path.realpath(os.fsdecode(path or "."))
        return not is_within(real, self.own) and any(is_within(real, at) for at in self.others)

    def may_change(self, path: Any) -> bool:
        if isinstance(path, int) or os.fsdecode(path) in (*DEVICES, ":memory:", ""):
            return True
        return is_within(os.path.abspath(os.fsdecode(path)), self.scratch)

    def refuse(self, what: str) -> NoReturn:
        """A library that only tries something while it loads gets an error, and does without."""
        frames = [frame for frame, _ in walk_stack(frame_above(1))]
        in_libraries = takewhile(lambda frame: WATCHER not in frame.f_builtins, frames)
        if not any("importlib" in frame.f_code.co_filename for frame in in_libraries):
            self.halt("refused", what)
        raise PermissionError(what)


def skip_clearing() -> None:
    """Many solvers clear the terminal as they go, which needs no command here."""
    subprocess: Any = import_module("subprocess")

    def skipping(run: Callable[..., object], result: object) -> Callable[..., object]:
        def act(args: Any, *values: Any, **options: Any) -> object:
            return result if args in CLEARS_SCREEN else run(args, *values, **options)

        return act

    setattr(os, "system", skipping(getattr(os, "system"), 0))
    subprocess.call = skipping(subprocess.call, 0)
    subprocess.run = skipping(subprocess.run, subprocess.CompletedProcess("clear", 0))

    # By this, multiprocessing starts a Python that has no guard. Before 3.14 it is not reported.
    def fork_exec(*_: object) -> None:
        sys.audit("_posixsubprocess.fork_exec")

    with suppress(ImportError):
        setattr(import_module("_posixsubprocess"), "fork_exec", fork_exec)
