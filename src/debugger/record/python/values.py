"""Copies a program's values as the data of `datum.ts`. To show one runs none of its own code."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from itertools import islice
from math import isfinite
from types import ModuleType
from typing import Any, Iterable, NamedTuple


class Extent(NamedTuple):
    entries: int
    rows: int
    total: int
    letters: int
    # An answer is read after the run, when an object may be asked to describe itself.
    asks_objects: bool


SHOWN = Extent(100, 24, 1000, 200, False)
WHOLE = Extent(100_000, 100_000, 100_000, 5000, True)
DEEPEST = 6
LARGEST_EXACT = 2**53
MOST_BITS = 4000

CUT = {"text": "…"}
CIRCULAR = {"text": "(itself)"}
SIMPLE_TYPES = {int, float, bool, str, type(None)}
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, dict, deque)


def kind_of(value: object) -> Any:
    return type(value)


def entries_of(value: Any, base: Any) -> Iterable[Any]:
    """By the methods of `base`, since a subclass may have its own."""
    return getattr(base, "items" if base is dict else "__iter__")(value)


def datum_of(value: Any, extent: Extent = SHOWN) -> Any:
    kind = kind_of(value)
    if kind is int and -LARGEST_EXACT < value < LARGEST_EXACT or value is None or kind is bool:
        return value
    if kind is str and len(value) <= extent.letters:
        return value
    return Copier(extent).copy(value)


def base_of(value: object) -> Any:
    """The container of Python's own that it is a kind of. Only that class's methods are used."""
    kind = type(value)
    if kind in CONTAINERS:
        return kind
    return next((base for base in CONTAINERS if issubclass(kind, base)), None)


def head_length(value: Any, base: Any, extent: Extent = SHOWN) -> int:
    """How many of its entries are copied."""
    first = next(base.__iter__(value), None)
    return extent.entries if type(first) in SIMPLE_TYPES else extent.rows


def fields_of(value: object) -> dict[str, Any]:
    with suppress(AttributeError):
        return object.__getattribute__(value, "__dict__")
    return {}


class Copier:
    def __init__(self, extent: Extent) -> None:
        self.extent = extent
        self.left = extent.total
        self.open: list[int] = []
        self.is_in_object = False

    def copy(self, value: Any) -> object:
        kind = kind_of(value)
        if value is None or kind is bool:
            return value
        if issubclass(kind, int):
            return integer(int.__index__(value))
        if issubclass(kind, str):
            text: str = str.__getitem__(value, slice(self.extent.letters + 1))
            return text if len(text) <= self.extent.letters else text[:-1] + "…"
        if issubclass(kind, float):
            text = float.__repr__(value)
            return {"number": text} if text.endswith(".0") or not isfinite(value) else float(text)
        if kind.__module__ == "numpy" and hasattr(kind, "tolist"):
            return self.copy(value.tolist()) if value.size <= WHOLE.total else CUT
        if id(value) in self.open:
            return CIRCULAR
        if len(self.open) == DEEPEST:
            return CUT
        self.open.append(id(value))
        base = base_of(value)
        datum = self.container(value, base) if base else self.other(value)
        self.open.pop()
        return datum

    def container(self, value: Any, base: Any) -> object:
        size: int = base.__len__(value)
        length = max(0, min(size, self.left, head_length(value, base, self.extent)))
        self.left -= length
        if base is dict:
            pairs = islice(entries_of(value, base), length)
            copies: list[object] = [[self.copy(key), self.copy(part)] for key, part in pairs]
            return {"map": copies + [[CUT, CUT]] * (length < size)}
        copies = [
            part if type(part) is int and -LARGEST_EXACT < part < LARGEST_EXACT else self.copy(part)
            for part in islice(base.__iter__(value), length)
        ]
        if length < size:
            copies.append(CUT)
        if base is tuple:
            return {"tuple": copies}
        return {"set": copies} if base is set or base is frozenset else copies

    def other(self, value: Any) -> object:
        kind = kind_of(value)
        if self.extent.asks_objects:
            with suppress(Exception):
                return {"text": repr(value)[: self.extent.letters]}
        fields = {} if callable(value) or kind is ModuleType else fields_of(value)
        if self.is_in_object or not fields:
            return {"text": kind.__name__}
        self.is_in_object = True
        copies = [[name, self.copy(part)] for name, part in islice(fields.items(), SHOWN.rows)]
        self.is_in_object = False
        return {"object": kind.__name__, "fields": copies}


def integer(value: int) -> object:
    if -LARGEST_EXACT < value < LARGEST_EXACT:
        return value
    return {"number": str(value)} if value.bit_length() <= MOST_BITS else CUT
