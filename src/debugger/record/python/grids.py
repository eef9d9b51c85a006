"""Finds grids among a program's values. Which of them is the board is not decided here."""

from __future__ import annotations

from importlib import import_module
from itertools import chain
from math import isfinite, isqrt
from types import FrameType
from typing import Any, Iterable, cast

SIZES = (4, 6, 9, 16)
CELL_TYPES = {int, float, str, type(None)}
# A table of flags has two.
LEAST_DIFFERENT_VALUES = 3


def board_in_shape(cells: list[Any], shape: str) -> Any:
    if shape in ("line", "flat"):
        return "".join(cells) if shape == "line" else cells
    size = isqrt(len(cells))
    rows = [cells[start : start + size] for start in range(0, len(cells), size)]
    return import_module("numpy").array(rows) if shape == "numpy" else rows


def cells_of(grid: Any) -> list[Any]:
    """In reading order. Anything that is no list, list of rows or NumPy array has none."""
    if hasattr(grid, "ndim"):
        grid = grid.tolist() if grid.size <= SIZES[-1] ** 2 else None
    if not isinstance(grid, (list, tuple)):
        return []
    rows = cast(Any, grid)
    try:
        has_rows = len(rows) in SIZES and len(rows[0]) == len(rows)
        return joined(rows) if has_rows else rows[: SIZES[-1] ** 2 + 1]
    except TypeError:
        return [*rows]


def joined(rows: Iterable[Iterable[Any]]) -> list[Any]:
    """It runs twice for each move, and `extend` copies a row faster than `chain` does."""
    cells: list[Any] = []
    for row in rows:
        cells.extend(row)
    return cells


def value_of(cell: Any) -> object:
    """As JSON can hold it."""
    if hasattr(cell, "dtype"):
        cell = cell.tolist()
    is_plain = type(cell) in CELL_TYPES and (not isinstance(cell, float) or isfinite(cell))
    return cell if is_plain else str(cell)


def is_grid(cells: list[Any]) -> bool:
    is_square = any(len(cells) == size * size for size in SIZES)
    return is_square and all(type(cell) in CELL_TYPES or hasattr(cell, "dtype") for cell in cells)


def is_varied(cells: list[Any]) -> bool:
    return len({*map(str, cells)}) >= LEAST_DIFFERENT_VALUES


def has_row(grid: Any, row: object) -> bool:
    rows: Any = grid
    return isinstance(grid, list) and len(rows) in SIZES and any(part is row for part in rows)


def grid_around(target: object, latest: object, frame: FrameType) -> object:
    """For `row[c] = digit`, the grid that the row is part of. Otherwise the target itself."""
    if has_row(latest, target):
        return latest
    fields = getattr(frame.f_locals.get("self"), "__dict__", {})
    values = chain(frame.f_locals.values(), fields.values(), frame.f_globals.values())
    return next((value for value in values if has_row(value, target)), target)
