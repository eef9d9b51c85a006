"""Finds boards among a program's values."""

from __future__ import annotations

from itertools import chain
from types import FrameType
from typing import Any, cast

SIZES = (4, 6, 9, 16)
SYMBOLS = ".123456789ABCDEFG"
# A table of flags has one digit, and a table of counts starts with none.
LEAST_DIFFERENT_DIGITS = 2


def board_in_form(line: str, form: str) -> Any:
    size = round(len(line) ** 0.5)
    blank = {"strings": ".", "spaces": " ", "minus-ones": -1, "nulls": None}.get(form, 0)
    value_of = str if isinstance(blank, str) else SYMBOLS.index
    cells: list[Any] = [blank if symbol == "." else value_of(symbol) for symbol in line]
    if form in ("line", "flat"):
        return line if form == "line" else cells
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def cells_of(grid: Any) -> list[Any]:
    """In reading order. Anything that is no list, list of rows or NumPy array has none."""
    if hasattr(grid, "ndim"):
        grid = grid.tolist()
    if not isinstance(grid, (list, tuple)):
        return []
    rows = cast(Any, grid)
    try:
        has_rows = len(rows) in SIZES and len(rows[0]) == len(rows)
        return [*chain.from_iterable(rows)] if has_rows else [*rows]
    except TypeError:
        return [*rows]


def looks_like_puzzle(grid: Any) -> bool:
    cells = cells_of(grid)
    size = round(len(cells) ** 0.5)
    if size not in SIZES or len(cells) != size * size:
        return False
    texts = {str(cell).split(".0")[0] for cell in cells}
    digits = texts & {*SYMBOLS[1 : size + 1], *map(str, range(1, size + 1))}
    # The rest can only be the blank, perhaps in two types.
    return len(digits) >= LEAST_DIFFERENT_DIGITS and len(texts - digits) <= 2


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
