"""Hears from the rewritten program, and sends what it does as the items of `recorder.ts`."""

from __future__ import annotations

import sys
from itertools import compress, count, islice
from json import dumps
from operator import is_not
from time import monotonic
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, Callable, NoReturn

from .calls import Calls, Item, variables_of
from .grids import cells_of, grid_around, is_grid, is_varied, value_of
from .values import datum_of

SEND_SECONDS = 0.05
TICKS_PER_LOOK = 16
# The first writes are sent at once, in case the program then hangs where no tick is made.
PROMPT_WRITES = 100
MOST_LINES = 50

frame_above: Callable[[int], FrameType] = getattr(sys, "_getframe")


class Halt(BaseException):
    """Ends the run. The program's own `except Exception` does not catch it."""


class Watcher:
    def __init__(self, send: Callable[[str], object], request: dict[str, Any]) -> None:
        self.send = send
        self.items: list[Item] = []
        self.noted: set[Item] = set()
        self.sent_at = monotonic()
        self.deadline = float("inf")
        self.ticks_left = 0
        self.loops: set[tuple[int, int]] = set()
        self.writes = 0
        self.most_writes: int | None = request["mostWrites"]
        self.steps = 0
        self.most_steps: float = request["mostSteps"] or float("inf")
        self.after_write: Callable[[], object] | None = None
        self.is_on = False
        # Kept, since a bare `except` may swallow the Halt that is raised with it.
        self.ending: Item | None = None
        # Whether each assignment writes to a grid, to a row of one, or to anything else.
        self.sites: dict[int, str] = {}
        self.grid: object = None
        self.cells: list[Any] = []
        self.writing: set[int] = set()
        self.calls = Calls(self.add, {}, set())
        self.entered: set[CodeType] = set()
        self.returned: object = None

    def add(self, item: Item) -> None:
        self.items.append(item)

    def note(self, item: Item) -> None:
        """Sends a fact once, and at once: a module that we have not rewritten may hang."""
        if item not in self.noted:
            self.noted.add(item)
            self.add(item)
            self.flush()

    def note_file(self, name: str, is_there: bool) -> None:
        self.note(("file", name, is_there))

    def flush(self) -> None:
        items, self.items, self.sent_at = self.items, [], monotonic()
        self.send(dumps(items))

    def halt(self, reason: str, message: str = "") -> NoReturn:
        lines = (self.calls.line_of(frame) for frame, _ in walk_stack(frame_above(1)))
        own_lines = [*islice(filter(None, lines), MOST_LINES)]
        self.ending = self.ending or (reason, own_lines, message)
        self.ticks_left = 0
        raise Halt()

    def tick(self) -> None:
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            self.look()

    def round(self, loop: tuple[int, int]) -> None:
        self.loops.add(loop)
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            self.look()

    def look(self) -> None:
        now = monotonic()
        self.steps += TICKS_PER_LOOK
        if now > self.deadline or self.steps > self.most_steps or self.ending:
            self.halt("time")
        if now > self.sent_at + SEND_SECONDS:
            self.add(("loops", [*self.loops]))
            self.loops.clear()
            self.flush()
        self.ticks_left = TICKS_PER_LOOK

    def before(self, site: int, target: object) -> None:
        kind = self.sites.get(site)
        if kind == "other" or not self.is_on:
            return
        grid = target if kind == "grid" else grid_around(target, self.grid, frame_above(1))
        cells = cells_of(grid)
        if kind is None:
            is_known = grid is self.grid or is_grid(cells)
            self.sites[site] = "other" if not is_known else "grid" if grid is target else "row"
            if not is_known:
                self.note(("fact", "other-write"))
        if grid is not self.grid and (self.sites[site] == "other" or not is_varied(cells)):
            return
        self.grid = grid
        self.writing.add(site)
        if cells != self.cells:
            self.cells = cells
            self.add(("grid", [*map(value_of, cells)]))

    def after(self, site: int) -> None:
        if site not in self.writing:
            return
        self.writing.discard(site)
        frame, old, new = frame_above(1), self.cells, cells_of(self.grid)
        self.cells = new
        for cell in compress(count(), map(is_not, old, new)):
            if old[cell] == new[cell]:
                continue
            self.calls.tell(frame)
            line = self.calls.line_of(frame)
            self.add(("write", cell, value_of(new[cell]), line, variables_of(frame)))
            self.writes += 1
            if self.writes <= PROMPT_WRITES:
                self.flush()
        if self.most_writes and self.writes >= self.most_writes:
            self.halt("cut")
        if self.after_write:
            self.after_write()
        self.tick()

    def enter(self) -> None:
        frame = frame_above(1)
        if self.is_on and frame.f_code not in self.entered:
            self.entered.add(frame.f_code)
            self.calls.tell(frame)
        self.tick()

    def returns(self, value: object) -> object:
        self.returned = value
        return value

    def leave(self) -> None:
        depth = self.calls.depths.get(frame_above(1))
        if depth is not None and sys.exc_info()[0]:
            self.calls.close(depth)
        elif depth is not None:
            self.calls.close(depth, ("return", datum_of(self.returned)))
        self.returned = None

    def print(self, text: str) -> None:
        if self.is_on:
            self.add(("print", text))
        self.tick()
