"""Reports the calls of some functions, and each change of the variables that they can reach."""

from __future__ import annotations

from contextlib import suppress
from types import FrameType
from typing import Any, Callable, Iterator

from .calls import Item
from .reach import OWNERS
from .values import SIMPLE_TYPES, datum_of, fields_of
from .variables import Variables
from .watcher import Watcher, frame_above

NONE = -1
YIELDED = "(yielded)"
# Among arguments, it stands for the variable of that name.
VARIABLE: list[object] = []

Getter = Callable[[], Any]


class Site:
    """A named function. It stands in for those of its calls that are only counted."""

    def __init__(
        self, name: str, line: int, parameters: list[str], outer: list[str], fields: list[str]
    ) -> None:
        self.name, self.line = name, line
        self.parameters, self.outer, self.fields = parameters, outer, fields
        self.key = f"{line} {name}"
        self.first_shown = int(bool(parameters) and parameters[0] in OWNERS)
        self.number = NONE
        self.open_calls = 0

    def returns(self, value: object, line: int) -> object:
        return value

    def leave(self) -> None:
        self.open_calls -= 1


class Call:
    __slots__ = ("tree", "site", "frame", "caller", "number", "arguments", "outer", "ending")

    tree: Tree
    site: Site
    frame: FrameType
    caller: Call | None
    number: int
    # Without these it can reach no variable.
    arguments: Getter | None
    outer: tuple[Getter, ...]
    ending: tuple[object, int] | None

    def returns(self, value: object, line: int) -> object:
        self.ending = value, line
        return value

    def leave(self) -> None:
        tree, caller = self.tree, self.caller
        del tree.open[self.frame], self.frame
        if self.arguments:
            tree.look(self, 0)
        if self.ending:
            tree.step(("leave", self.number, self.ending[1], datum_of(self.ending[0])))
        else:
            tree.step(("leave", self.number, 0))
        # The caller may know other things by the same names.
        if caller and caller.arguments and self.arguments:
            tree.look(caller, 0)

    def variables(self, arguments: Getter) -> Iterator[tuple[str, object]]:
        site = self.site
        named: list[tuple[str, object]] = []
        # A variable may have no value yet, or none any more.
        with suppress(NameError):
            named += [
                pair for pair in zip(site.parameters, arguments())
                if type(pair[1]) not in SIMPLE_TYPES
            ]
        for name, get in zip(site.outer, self.outer):
            try:
                named.append((name, get()))
            except NameError:
                pass
        for name, value in named:
            if name in OWNERS:
                yield from fields_named(name, value, site.fields)
            elif not callable(value):
                yield name, value


def fields_named(holder_name: str, holder: object, names: list[str]) -> list[tuple[str, object]]:
    own, shared = fields_of(holder), fields_of(type(holder))
    return [
        (f"{holder_name}.{name}", own[name] if name in own else shared[name])
        for name in names
        if name in own or name in shared
    ]


class Tree:
    def __init__(self, watcher: Watcher, request: dict[str, Any]) -> None:
        self.watcher = watcher
        self.request = request
        self.sites: list[Site] = []
        self.open: dict[FrameType, Call] = {}
        self.variables = Variables()
        self.calls = 0
        self.functions = 0
        self.yielded = 0

    def enter(self, index: int, arguments: Getter, *outer: Getter) -> Call | Site:
        site = self.sites[index]
        if not self.watcher.is_on or site.number == NONE and not self.admit(site):
            site.open_calls += 1
            return site
        if self.calls == self.request["mostCalls"]:
            self.watcher.halt("calls")

        frame = frame_above(1)
        call = Call()
        call.tree, call.site, call.frame, call.number = self, site, frame, self.calls
        call.outer, call.ending = outer, None
        call.caller = caller = self.call_around(frame.f_back)
        data = [
            datum_of(value) if type(value) in SIMPLE_TYPES or callable(value) else VARIABLE
            for value in arguments()[site.first_shown :]
        ]
        call.arguments = arguments if outer or site.first_shown or VARIABLE in data else None
        if call.arguments:
            self.look(call, 0)
        item = "enter", site.number, caller.number if caller else NONE, self.line_above(frame), data
        self.step(item)
        self.calls += 1
        self.open[frame] = call
        return call

    def admit(self, site: Site) -> bool:
        """Whether its calls are in the tree. If it is not asked for, it may prove recursive."""
        asked = self.request["functions"]
        if site.key in asked or site.name in asked or "*" in asked:
            shown = site.parameters[site.first_shown :]
            self.watcher.add(("function", site.name, site.line, shown))
            site.number = self.functions
            self.functions += 1
        elif site.open_calls and self.request["findsRecursion"]:
            self.watcher.halt("recursive", site.key)
        return site.number != NONE

    def call_around(self, frame: FrameType | None) -> Call | None:
        while frame and frame not in self.open:
            frame = frame.f_back
        return frame and self.open[frame]

    def line_above(self, frame: FrameType) -> int:
        offsets, above = self.watcher.calls.offsets, frame.f_back
        while above and above.f_code.co_filename not in offsets:
            above = above.f_back
        return offsets[above.f_code.co_filename] + above.f_lineno if above else 0

    def changed(self, value: object, line: int) -> object:
        call = self.call_around(frame_above(1))
        if call and call.arguments:
            self.look(call, line)
        return value

    def yields(self, value: object, line: int) -> object:
        call = self.open.get(frame_above(1))
        if call:
            self.yielded += 1
            self.step(("add", call.number, line, YIELDED, self.yielded, datum_of(value)))
        return value

    def look(self, call: Call, line: int) -> None:
        """A change is a step of its own if we know its line."""
        for name, value in call.variables(call.arguments or tuple):
            news = self.variables.news_of(name, value)
            if news:
                kind, size, datum = news
                tell = self.step if line else self.watcher.add
                tell((kind, call.number, line, name, size, datum))

    def step(self, item: Item) -> None:
        watcher = self.watcher
        watcher.items.append(item)
        watcher.writes += 1
        if watcher.after_write:
            watcher.after_write()
