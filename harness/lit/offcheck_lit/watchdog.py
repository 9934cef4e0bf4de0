"""The time limit of a whole script. lit's own needs psutil, and cannot be paused."""

import contextlib
import os
import signal
import threading

_TICK = 0.1


def _descendants() -> list[int]:
    children: dict[int, list[int]] = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as file:
            parent = int(file.read().rpartition(b") ")[2].split()[1])
            children.setdefault(parent, []).append(int(name))
    found = children.pop(os.getpid(), [])
    for pid in found:
        found += children.pop(pid, [])
    return found


class Watchdog:
    """Once `limit` seconds have passed, kills whatever this worker starts until it is left."""

    def __init__(self, limit: float, folder: str) -> None:
        self.expired = False
        self._limit = limit
        self._folder = folder
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> "Watchdog":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _a_step_waits_for_a_gpu(self) -> bool:
        with contextlib.suppress(OSError):
            return any(name.startswith("waiting-") and os.path.exists("/proc/" + name.split("-")[1])
                       for name in os.listdir(self._folder))
        return False

    def _watch(self) -> None:
        spent = 0.0
        while not self._done.wait(_TICK):
            if not self._a_step_waits_for_a_gpu():
                spent += _TICK
            if spent < self._limit:
                continue
            self.expired = True
            for pid in _descendants():
                with contextlib.suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
