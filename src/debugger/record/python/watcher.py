"""Hears from the rewritten program, and sends what it does as the items of `recorder.ts`."""

from __future__ import annotations

import json
import sys
import time
from itertools import compress, count
from operator import ne
from types import FrameType
from typing import Any, Callable

from grids import cells_of, grid_around, looks_like_puzzle

SEND_SECONDS = 0.05
TICKS_PER_LOOK = 64
# The first writes are sent at once, in case the program then hangs where no tick is made.
PROMPT_WRITES = 100
SIMPLE_TYPES = {int, float, bool, str, type(None)}
LONGEST_VALUE = 24

frame_above: Callable[[int], FrameType] = getattr(sys, "_getframe")


class Halt(BaseException):
    """Ends the run. The program's own `except Exception` does not catch it."""


def variables_of(frame: FrameType) -> str:
    return ", ".join(
        [
            f"{name} = {text_of(value)}"
            for name, value in frame.f_locals.items()
            if type(value) in SIMPLE_TYPES and name[0] != "_"
        ]
    )


def text_of(value: object, longest: int = LONGEST_VALUE) -> str:
    try:
        text = repr(value)
    except Exception:  # Such as a number with too many digits to print.
        return "…"
    return text if len(text) <= longest else text[:longest] + "…"


class Watcher:
    def __init__(self, send: Callable[[str], object], seconds: float) -> None:
        self.send = send
        self.items: list[tuple[Any, ...]] = []
        self.sent_at = time.monotonic()
        self.deadline = self.sent_at + seconds
        self.ticks = 0
        self.writes = count()
        self.is_on = False
        # What each assignment writes to is decided the first time, so that a line that fills an
        # empty grid from a string, or copies one, never makes a move.
        self.sites: dict[int, str] = {}
        self.grid: object = None
        self.cells: list[Any] = []
        self.calls: list[FrameType] = []
        self.calls_told = 0
        self.returned: object = None

    def flush(self) -> None:
        self.send(json.dumps(self.items))
        self.items, self.sent_at = [], time.monotonic()

    def tick(self) -> None:
        self.ticks += 1
        if self.ticks % TICKS_PER_LOOK:
            return
        now = time.monotonic()
        if now > self.deadline:
            raise Halt("time")
        if now > self.sent_at + SEND_SECONDS:
            self.flush()

    def before(self, site: int, target: object) -> None:
        kind = self.sites.get(site)
        if kind == "other" or not self.is_on:
            return
        grid = target if kind == "grid" else grid_around(target, self.grid, frame_above(1))
        if kind is None:
            if grid is not self.grid and not looks_like_puzzle(grid):
                self.sites[site] = "other"
                return
            self.sites[site] = "grid" if grid is target else "row"
        self.grid, cells = grid, cells_of(grid)
        if cells != self.cells:
            self.cells = cells
            self.items.append(("grid", [*map(str, cells)]))

    def after(self, site: int, line: int) -> None:
        if self.sites.get(site, "other") == "other":
            return
        old, new = self.cells, cells_of(self.grid)
        self.cells = new
        for cell in compress(count(), map(ne, old, new)):
            for frame in self.calls[self.calls_told :]:
                name = frame.f_code.co_name
                self.items.append(("call", name, frame.f_lineno, variables_of(frame)))
            self.calls_told = len(self.calls)
            self.items.append(("write", cell, str(new[cell]), line, variables_of(frame_above(1))))
            if next(self.writes) < PROMPT_WRITES:
                self.flush()
        self.tick()

    def enter(self) -> None:
        self.tick()
        self.calls.append(frame_above(1))

    def returns(self, value: object) -> object:
        self.returned = value
        return value

    def leave(self) -> None:
        self.calls.pop()
        if self.calls_told > len(self.calls):
            self.calls_told -= 1
            self.items.append(("return", text_of(self.returned)))
        self.returned = None

    def print(self, text: str) -> None:
        if self.is_on:
            self.items.append(("print", text))
        self.tick()
