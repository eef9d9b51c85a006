"""Reports the lines of some stretches of a run, and the cells of the board that they read."""

from __future__ import annotations

from numbers import Integral
from types import FrameType
from typing import Any, NamedTuple

from .grids import board_in_shape, cells_of, has_row, is_grid, is_varied, value_of
from .values import SIMPLE_TYPES, base_of, datum_of, fields_of
from .watcher import Watcher, frame_above


class Part(NamedTuple):
    """A row or a slice of the board, and the numbers of its cells."""

    values: object
    cells: Any


class Reading:
    """Stands in for a container, for one subscript."""

    def __init__(self, tracer: Tracer, container: Any) -> None:
        self.tracer = tracer
        self.container = container

    def __getitem__(self, key: Any) -> object:
        value = self.container[key]
        part = self.tracer.part_of(self.container)
        if part and isinstance(part.cells[key], Integral):
            self.tracer.read(part.cells[key])
        elif part:
            self.tracer.latest = Part(value, part.cells[key])
        return value


class Tracer:
    def __init__(self, watcher: Watcher, request: dict[str, Any]) -> None:
        self.watcher = watcher
        self.stretches: list[list[int]] = request["stretches"]
        self.lines_left: int = request["lines"]
        self.outline: list[object] = []
        self.is_on = False
        self.grid: Any = None
        self.latest: Part | None = None
        watcher.after_write = self.look
        self.look()

    def look(self) -> None:
        writes = self.watcher.writes
        self.is_on = any(start <= writes < end for start, end in self.stretches)
        if writes >= self.stretches[-1][1] or self.lines_left == 0:
            self.is_on = False
            self.watcher.halt("traced")

    def line(self) -> None:
        if not (self.is_on and self.watcher.is_on):
            return
        frame, calls = frame_above(1), self.watcher.calls
        calls.tell(frame)
        self.watcher.add(("line", calls.line_of(frame), self.values_in(frame)))
        self.lines_left -= 1
        self.look()

    def reading(self, container: object) -> object:
        return Reading(self, container) if self.is_on and self.watcher.is_on else container

    def whole(self, values: object) -> object:
        """It is about to be searched or gone through."""
        part = self.is_on and self.watcher.is_on and self.part_of(values)
        if part and values is not self.grid:
            for cell in getattr(part.cells, "flat", part.cells):
                if isinstance(cell, Integral):
                    self.read(cell)
        return values

    def read(self, cell: Any) -> None:
        value = value_of(cells_of(self.grid)[cell])
        self.watcher.add(("read", int(cell), value))

    def part_of(self, values: Any) -> Part | None:
        if self.latest and values is self.latest.values:
            return self.latest
        if has_row(self.grid, values):
            size = len(self.grid)
            row = [id(each) for each in self.grid].index(id(values))
            return Part(values, range(row * size, row * size + len(values)))
        cells = cells_of(values)
        if not is_grid(cells) or not (values is self.watcher.grid or is_varied(cells)):
            return None
        self.grid = values
        shape = "numpy" if hasattr(values, "ndim") else "rows"
        numbers = [*range(len(cells))]
        is_flat = len(values) == len(cells)
        return Part(values, numbers if is_flat else board_in_shape(numbers, shape))

    def values_in(self, frame: FrameType) -> dict[str, object]:
        """Its own variables, the fields of its object, and the globals that it names."""
        fields = fields_of(frame.f_locals.get("self"))
        named = [name for name in frame.f_code.co_names if name in frame.f_globals]
        values: dict[str, Any] = {
            **frame.f_locals,
            **{f"self.{name}": value for name, value in fields.items()},
            **{name: frame.f_globals[name] for name in named if name not in frame.f_locals},
        }
        return {
            name: datum_of(value)
            for name, value in values.items()
            if name[0] != "_" and (type(value) in SIMPLE_TYPES or self.is_table(value))
        }

    def is_table(self, value: object) -> bool:
        is_board = value is self.grid or value is self.watcher.grid
        return base_of(value) is not None and not is_board
