"""Passes input on to the table, and each device's status only when it changes."""

from collections.abc import Iterable
from threading import RLock

from msgspec.structs import replace

from tabletop.errors import Malformed
from tabletop.hardware.inputs import Clock, DeviceStatus, Input, Sink
from tabletop.hardware.protocols import Memory

UNCONFIRMED = "The rig cannot sense this part, and nobody has confirmed it on the setup page yet."
CONFIRMED = "Confirmed on the setup page."


class Monitor:
    def __init__(self, unsensed: Iterable[str], memory: Memory, clock: Clock) -> None:
        self._memory = memory
        self._clock = clock
        self._lock = RLock()
        self._latest: dict[str, DeviceStatus] = {}
        self.sink: Sink = lambda _: None  # nobody listens until the rig starts
        confirmed = memory.recall("confirmed", list[str], [])
        self.confirmed = {device: device in confirmed for device in unsensed}

    def hear(self, news: Input) -> None:
        if not isinstance(news, DeviceStatus):
            self.sink(news)
            return
        with self._lock:
            before = self._latest.get(news.name)
            self._latest[news.name] = news
            if news.restarted or before is None or replace(before, at=news.at) != news:
                self._tell(news)

    def confirm(self, device: str, works: bool) -> None:
        if device not in self.confirmed:
            raise Malformed("This rig has no such part that needs confirming.")
        with self._lock:
            self.confirmed = self.confirmed | {device: works}
            self._memory.remember("confirmed", [name for name, ok in self.confirmed.items() if ok])
            if status := self._latest.get(device):
                self._tell(replace(status, at=self._clock()))

    def _tell(self, status: DeviceStatus) -> None:
        if status.ok and status.name in self.confirmed:
            note = CONFIRMED if self.confirmed[status.name] else UNCONFIRMED
            status = replace(status, detail=f"{status.detail} {note}")
        self.sink(status)
