"""Runs the requests of `recorder.ts`, one after another, in the folder that holds their files."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from json import loads
from math import isqrt
from time import monotonic
from typing import Any, Callable

from .baseline import Baseline
from .chance import Chance
from .disk import Disk
from .ending import ending_of
from .entry import answer_of, call_function, call_of_code, call_with, listed_answer_of
from .grids import board_in_shape, cells_of, value_of
from .guard import Guard
from .program import Program
from .terminal import install_terminal
from .watcher import Halt, Watcher

REAL_EXIT = getattr(os, "_exit")


def run_entry(program: Program, entry: dict[str, Any], watcher: Watcher) -> None:
    call = entry["call"]
    run_code = call_of_code(call["code"]) if "code" in call else None
    module = program.start("program", [])
    try:
        if call.get("file"):
            module = program.module_at(call["file"])
        else:
            program.exec_module(module)
    except (Exception, SystemExit, Halt):
        # Its script may stop, as to ask for a puzzle. The functions above that can still be called.
        paths = [path for path, file, _, _ in program.functions if file == 0]
        wanted = paths[-1:] if run_code else [call["path"]]
        is_defined = wanted and hasattr(module, wanted[0].split(".")[0])
        if monotonic() > watcher.deadline or not is_defined:
            raise
        watcher.ending = None
    # What its script does as it loads is no part of the trial.
    watcher.most_steps += watcher.steps

    if "trials" in call:
        for arguments in call["trials"]:
            watcher.is_on = arguments is call["trials"][-1]
            returned = listed_answer_of(call_with(module, call["path"], arguments), True)
            watcher.add(("answer", returned, []))
            watcher.flush()
        return

    boards: list[Any] = entry["boards"] or [[]]
    for cells in boards:
        board = watcher.grid = board_in_shape(cells, entry["shape"]) if cells else None
        watcher.is_on = cells is boards[-1]
        returned, has_exited = None, False
        try:
            if run_code and program.tree:
                returned = listed_answer_of(run_code(module, board), False)
            elif run_code:
                returned = answer_of(run_code(module, board))
            else:
                returned = answer_of(call_function(module, call, board, isqrt(len(cells))))
        except SystemExit:
            has_exited = True
        wait_for_threads(watcher)
        left = [*map(value_of, cells_of(board))]
        watcher.add(("answer", returned, left))
        if has_exited:
            return


def run(program: Program, request: dict[str, Any], watcher: Watcher) -> None:
    watcher.add(("functions", program.functions))
    if program.tracer:
        watcher.add(("outline", program.tracer.outline))
    watcher.flush()
    watcher.deadline = monotonic() + request["seconds"]
    if request["seconds"] == 0:
        return
    if request["entry"]:
        return run_entry(program, request["entry"], watcher)
    watcher.is_on = True
    try:
        program.exec_module(program.start("__main__", request["args"]))
    except SystemExit as exit:
        is_status = exit.code is None or isinstance(exit.code, int)
        watcher.print("" if is_status else f"{exit.code}\n")
        watcher.add(("exit", int(exit.code or 0) if is_status else 1))
    wait_for_threads(watcher)


def wait_for_threads(watcher: Watcher) -> None:
    """As Python does at its end. An idle pool's threads never end by themselves."""
    for thread in threading.enumerate()[1:]:
        while thread.is_alive() and not thread.daemon and "Executor" not in repr(thread):
            thread.join(0.005)
            watcher.tick()
    if watcher.ending:
        raise Halt()


def record(
    request_text: str, send: Callable[[str], object], disk: Disk, guard: Guard | None = None
) -> bool:
    """Says whether the interpreter is fit for another run. The page's disk needs no guard."""
    request = loads(request_text)
    watcher = Watcher(send, request)
    baseline = Baseline.before(request)
    chance = Chance(request["seed"])

    def end_with(error: BaseException) -> None:
        if not isinstance(error, SystemExit):
            watcher.ending = watcher.ending or ending_of(error, watcher)

    def end_thread(failure: Any) -> None:
        end_with(failure.exc_value)

    def exit_now(status: int, pid: int = os.getpid()) -> None:
        # A forked process must really end.
        (sys.exit if os.getpid() == pid else REAL_EXIT)(status)

    install_terminal(watcher, request["input"])
    threading.excepthook = end_thread
    setattr(os, "_exit", exit_now)
    disk.begin(watcher.note_file)
    if guard:
        guard.halt = watcher.halt
    try:
        run(Program(request, watcher, baseline, disk, chance), request, watcher)
    except BaseException as error:
        end_with(error)
    with contextlib.suppress(BaseException):
        sys.stdout.flush()
    if chance.end():
        watcher.add(("fact", "chance"))
    disk.begin(None)
    if not request["mostSteps"]:
        baseline.restore()
    watcher.add(("steps", watcher.steps))
    watcher.add(("end", *(watcher.ending or ("returned", [], ""))))
    is_fit = threading.active_count() == 1 and (watcher.ending or "_")[0] != "memory"
    if is_fit:
        watcher.add(("ready",))
    watcher.flush()
    return is_fit
