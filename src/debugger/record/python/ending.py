"""Why a run ended, and at which of the user's own lines."""

from __future__ import annotations

import re
from dis import opname
from itertools import islice
from traceback import walk_tb

from .calls import Item
from .entry import CALL_NAME
from .watcher import MOST_LINES, Watcher

NOT_HERE = re.compile(r"can't start new thread|^(TclError|OSError|Unsupported|Permission)")
REASONS = {ImportError: "missing", EOFError: "input", MemoryError: "memory"}


def ending_of(error: BaseException, watcher: Watcher) -> Item:
    if isinstance(error, SyntaxError):
        message = f"{type(error).__name__}: {error.msg}"
        offset = watcher.calls.offsets.get(str(error.filename))
        if offset is not None:
            return "syntax", [offset + (error.lineno or 0)], message
        if error.filename == CALL_NAME:
            return "call", [], message

    places = [*walk_tb(error.__traceback__)]
    if places and watcher.calls.line_of(*places[-1]) and is_raised_by_statement(error):
        watcher.add(("fact", "raised"))
    every_line = (watcher.calls.line_of(*place) for place in reversed(places))
    lines = [*islice(filter(None, every_line), MOST_LINES)]
    if isinstance(error, FileNotFoundError) and isinstance(error.filename, str):
        return "no-file", lines, error.filename

    # Pyodide's own advice on a missing module would not work here.
    message = f"{type(error).__name__}: {error}".split("\n")[0].rstrip(": ")
    if not lines and any(frame.f_code.co_filename == CALL_NAME for frame, _ in places):
        return "call", lines, message
    reason = next((reason for kind, reason in REASONS.items() if isinstance(error, kind)), "crash")
    return "ours" if NOT_HERE.search(message) or not lines else reason, lines, message


def is_raised_by_statement(error: BaseException) -> bool:
    """By `raise` or `assert`, and not by an operation that failed."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return bool(last and opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS")
