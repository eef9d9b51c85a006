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
from .disk import Disk

ROOT = "/run"
SCRATCH = "/tmp"
# As deep as a file's name may reach upwards.
FOLDER = ROOT + "/in" * 6
DISK = Disk(SCRATCH, [FOLDER])


def nothing(*_: object) -> list[object]:
    return []


def run_coroutine(coroutine: Any, **_: object) -> object:
    """Pyodide's own loop is the browser's, which cannot be waited for."""
    loop: Any = asyncio.BaseEventLoop()
    loop._selector = SimpleNamespace(select=nothing)
    loop._process_events = loop._write_to_self = nothing
    return loop.run_until_complete(coroutine)


def fill_folder(files: list[dict[str, Any]]) -> None:
    os.chdir("/")
    for folder in (ROOT, SCRATCH):
        rmtree(folder, ignore_errors=True)
    for folder in (FOLDER, SCRATCH):
        os.makedirs(folder, exist_ok=True)
    os.chdir(FOLDER)
    for file in files:
        encoding = "latin-1" if file.get("isBytes") else "utf-8"
        Path(file["name"]).parent.mkdir(parents=True, exist_ok=True)
        Path(file["name"]).write_bytes(file["text"].encode(encoding, "replace"))


def record(request: str, send: Callable[[str], object]) -> bool:
    asked = loads(request)
    # The text of its code is taken from the request, so an edit alone changes nothing here.
    if not (asked["mostSteps"] and len(asked["files"]) == 1 and os.getcwd() == FOLDER):
        fill_folder([*asked["others"], *asked["files"]])
    getattr(asyncio, "_set_running_loop")(None)
    setattr(asyncio, "run", run_coroutine)
    return harness.record(request, send, DISK)
