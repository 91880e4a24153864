"""What the service tells systemd: that it is ready, still alive, and stopping."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from tabletop.errors import TooMany

FEEDS_PER_TIMEOUT = 4
SEND_SECONDS = 0.25

log = logging.getLogger(__name__)


def is_supervised() -> bool:
    return bool(os.environ.get("NOTIFY_SOCKET"))


@contextmanager
def supervised(settle: Callable[[], None]) -> Iterator[None]:
    """Ready while inside. The watchdog is fed each time `settle` comes back from the loop."""
    stopping = Event()
    _send("READY=1")
    if timeout := _watchdog_seconds():
        period = timeout / FEEDS_PER_TIMEOUT
        Thread(target=_feed, args=(settle, period, stopping), name="watchdog", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        _send("STOPPING=1")


def _feed(settle: Callable[[], None], period: float, stopping: Event) -> None:
    while not stopping.wait(period):
        try:
            settle()
        except (TimeoutError, TooMany):
            log.warning("The table is not answering, so the watchdog was not fed.")
        else:
            _send("WATCHDOG=1")


def _watchdog_seconds() -> float | None:
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    return int(microseconds) / 1e6 if ours and microseconds.isdecimal() else None


def _send(message: str) -> None:
    if not is_supervised():
        return
    name = os.environ["NOTIFY_SOCKET"]
    address = f"\0{name[1:]}" if name.startswith("@") else name
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection:
            connection.settimeout(SEND_SECONDS)
            connection.sendto(message.encode(), address)
    except OSError as error:
        log.warning("systemd could not be told %s: %s", message, error)
