"""The queue behind one model's rate limit, which all of a process's calls share."""

import threading
import time
from bisect import insort
from collections.abc import Callable

_FIRST_GAP, _NARROWING = 0.05, 0.98
"""After a pause, calls leave one by one and ever faster, so that few meet the next refusal."""
_NOTICEABLE = 0.5
_REMEMBERED = 60


class Gate:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._line: list[tuple[float, threading.Event]] = []
        self._opens = self._gap = self._crowded_until = 0.0

    @property
    def seconds_shut(self) -> float:
        return max(self._opens - time.monotonic(), 0)

    @property
    def is_crowded(self) -> bool:
        """The limit was met within the last minute."""
        return time.monotonic() < self._crowded_until

    def shut(self, seconds: float) -> None:
        with self._lock:
            self._opens = max(self._opens, time.monotonic() + seconds)
            self._gap, self._crowded_until = _FIRST_GAP, self._opens + _REMEMBERED

    def enter(self, rank: float, give_up: float, waiting: Callable[[], None] | None) -> bool:
        """The lowest rank goes first. False if its turn has not come by `give_up`."""
        called, tell_at = threading.Event(), time.monotonic() + _NOTICEABLE
        place = (rank, called)
        with self._lock:
            insort(self._line, place, key=lambda each: each[0])
        try:
            while (now := time.monotonic()) < give_up:
                if waiting and now >= tell_at:
                    waiting()
                    waiting = None
                with self._lock:
                    called.clear()
                    is_first = self._line[0] is place
                    if is_first and now >= self._opens:
                        self._opens, self._gap = now + self._gap, self._gap * _NARROWING
                        return True
                    wake = min(self._opens, give_up) if is_first else give_up
                called.wait((min(wake, tell_at) if waiting else wake) - now)
            return False
        finally:
            with self._lock:
                self._line.remove(place)
                if self._line:
                    self._line[0][1].set()
