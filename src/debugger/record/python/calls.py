"""Reports a program's open calls, as the interpreter's own frames have them."""

from __future__ import annotations

from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE, CO_GENERATOR
from types import FrameType
from typing import Any, Callable, Container, Tuple

from .values import SIMPLE_TYPES, datum_of
PAUSES = CO_GENERATOR | CO_COROUTINE | CO_ASYNC_GENERATOR

Item = Tuple[Any, ...]


def variables_of(frame: FrameType, left_out: Container[str] = ()) -> dict[str, object]:
    return {
        name: datum_of(value)
        for name, value in frame.f_locals.items()
        if type(value) in SIMPLE_TYPES and name[0] != "_" and name not in left_out
    }


class Calls:
    def __init__(self, add: Callable[[Item], None], offsets: dict[str, int], shared: set[str]):
        """`offsets` number the lines of each file. `shared` are the names declared `nonlocal`."""
        self.add = add
        self.offsets = offsets
        # A later call may change them while their owner waits, so a caller does not show them.
        self.shared = shared
        self.told: list[tuple[FrameType, Item]] = []
        self.depths: dict[FrameType, int] = {}

    def line_of(self, frame: FrameType, line: int | None = None) -> int:
        """0 for a frame that is not the program's own."""
        offset = self.offsets.get(frame.f_code.co_filename)
        return 0 if offset is None else offset + (line or frame.f_lineno)

    def tell(self, newest: FrameType) -> None:
        """Brings the calls that have been reported up to date with those open in this frame."""
        untold: list[FrameType] = []
        frame = newest
        # A frame that pauses may since have been resumed from somewhere else.
        while frame and (frame not in self.depths or frame.f_code.co_flags & PAUSES):
            if frame.f_code.co_filename in self.offsets and frame.f_code.co_name[0] != "<":
                untold.append(frame)
            frame = frame.f_back
        depth = self.depths[frame] + 1 if frame else 0
        for frame in reversed(untold):
            item = ("call", frame.f_code.co_name, *self.place_at(depth - 1))
            if self.told[depth : depth + 1] != [(frame, item)]:
                self.close(depth)
                self.depths[frame] = depth
                self.told.append((frame, item))
                self.add(item)
            depth += 1
        self.close(depth)

    def place_at(self, depth: int) -> tuple[int, dict[str, object]]:
        if depth < 0:
            return 0, {}
        frame = self.told[depth][0]
        return self.line_of(frame), variables_of(frame, self.shared)

    def close(self, depth: int, ending: Item = ("return",)) -> None:
        """Ends the call at this depth in this way, and all later ones with no value."""
        while len(self.told) > depth:
            del self.depths[self.told.pop()[0]]
            self.add(ending if len(self.told) == depth else ("return",))
