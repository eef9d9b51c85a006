"""Tells when a variable differs from the last time that it was looked at."""

from __future__ import annotations

import marshal
from itertools import islice
from typing import Any

from .values import SHOWN, base_of, datum_of, entries_of, head_length


def glance(value: Any) -> tuple[int, object]:
    """Its size, and something quick to make that differs whenever the part that we show does."""
    base = base_of(value)
    size: int = base.__len__(value) if base else 0
    head: Any = value
    if type(value) is list and size <= SHOWN.rows:
        head = head[:]
    elif base:
        head = [*islice(entries_of(value, base), head_length(value, base))]
    try:
        # It takes only Python's own types, so it runs none of the program's code.
        return size, marshal.dumps(head)
    except ValueError:
        return size, datum_of(head)


class Variables:
    def __init__(self) -> None:
        self.known: dict[str, tuple[int, object, object]] = {}

    def news_of(self, name: str, value: Any) -> tuple[str, int, object] | None:
        """The kind of its item in `recorder.ts`, its size, and its datum."""
        size, mark = glance(value)
        old_size, old_mark, old_datum = self.known.get(name, (-1, None, None))
        if mark == old_mark:
            if size == old_size:
                return None
            if size == old_size + 1 and type(value) is list:
                self.known[name] = size, mark, old_datum
                return "add", size, datum_of(value[-1])
        datum = datum_of(value)
        self.known[name] = size, mark, datum
        return None if size == old_size and datum == old_datum else ("value", size, datum)
