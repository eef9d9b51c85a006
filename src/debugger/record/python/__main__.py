"""On the command line: a request on each line of standard input, and batches of items out."""

from __future__ import annotations

import os
import sys

from .disk import Disk
from .guard import Guard
from .harness import REAL_EXIT, record


def main() -> None:
    scratch, *folders = sys.argv[1:]
    pid = os.getpid()
    requests, output = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    # Neither the program nor a process that it starts may read the next request.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    del sys.path[0]
    disk = Disk(scratch, folders)
    guard = Guard(scratch)

    def send(batch: str) -> None:
        if os.getpid() == pid:
            output.write(f"\n\x1e{batch}\n".encode())
            output.flush()

    for request in requests:
        os.chdir(folders[0])
        if not record(request.decode(), send, disk, guard):
            break
    REAL_EXIT(0)


main()
