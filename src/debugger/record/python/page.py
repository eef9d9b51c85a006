"""In the page: gives each run a folder of its files, and asyncio a loop that runs to its end."""

from __future__ import annotations

import asyncio
import os
from json import loads
from pathlib import Path
from shutil import rmtree
from types import SimpleNamespace
from typing import Any, Callable

from . import harness

ROOT = "/scratch"
# As deep as a file's name may reach upwards.
FOLDER = ROOT + "/in" * 6


def nothing(*_: object) -> list[object]:
    return []


def run_coroutine(coroutine: Any, **_: object) -> object:
    """Pyodide's own loop is the browser's, which cannot be waited for."""
    loop: Any = asyncio.BaseEventLoop()
    loop._selector = SimpleNamespace(select=nothing)
    loop._process_events = loop._write_to_self = nothing
    return loop.run_until_complete(coroutine)


def record(request: str, send: Callable[[str], object]) -> bool:
    os.chdir("/")
    rmtree(ROOT, ignore_errors=True)
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    for file in loads(request)["files"]:
        Path(file["name"]).parent.mkdir(parents=True, exist_ok=True)
        Path(file["name"]).write_bytes(file["text"].encode(errors="replace"))
    getattr(asyncio, "_set_running_loop")(None)
    setattr(asyncio, "run", run_coroutine)
    return harness.record(request, send)
