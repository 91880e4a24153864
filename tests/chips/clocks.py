"""The two kinds of time that the models run on. All times are in seconds."""

import heapq
import itertools
import threading
import time
from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def __call__(self) -> float: ...
    def sleep(self, seconds: float) -> None: ...
    def call_later(self, seconds: float, action: Callable[[], object]) -> None: ...


class RealClock:
    """Real time. A transfer sleeps, so it lets go of the interpreter as a system call does."""

    def __call__(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def call_later(self, seconds: float, action: Callable[[], object]) -> None:
        timer = threading.Timer(seconds, action)
        timer.daemon = True
        timer.start()


class FakeClock:
    """Time that passes only while somebody sleeps or a bus carries a transfer."""

    def __init__(self, start: float = 0.0) -> None:
        self._now = start
        self._lock = threading.Lock()
        self._alarms: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()

    def __call__(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        until = self._now + seconds
        while action := self._advance(until):
            action()

    def call_later(self, seconds: float, action: Callable[[], object]) -> None:
        """Run `action` at that very moment, inside whichever sleep or transfer passes it."""
        with self._lock:
            heapq.heappush(self._alarms, (self._now + seconds, next(self._order), action))

    def _advance(self, until: float) -> Callable[[], object] | None:
        """Move on to `until`, or stop short at the next alarm and return its action."""
        action = None
        with self._lock:
            if self._alarms and self._alarms[0][0] <= until:
                until, _, action = heapq.heappop(self._alarms)
            self._now = max(self._now, until)
        return action
