"""The latest edition, for any thread to read or wait for."""

from collections.abc import Callable
from threading import Condition

from tabletop.table.views import Edition


class Newsstand:
    def __init__(self, first: Edition) -> None:
        self.latest = first
        self._changed = Condition()

    def publish(self, edition: Edition) -> None:
        with self._changed:
            self.latest = edition
            self._changed.notify_all()

    def wait(self, until: Callable[[], bool], timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(until, timeout)

    def wake(self) -> None:
        """Have every waiter test its condition again."""
        with self._changed:
            self._changed.notify_all()
