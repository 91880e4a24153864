"""What every real driver shares: open, work a step at a time, and try again after a fault."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from statistics import median
from threading import Event, Lock, Thread
from typing import Protocol

from tabletop.hardware.inputs import Clock, DeviceStatus, Sink
from tabletop.hardware.real.faults import explain
from tabletop.vocabulary import Parts

RETRY_SECONDS = 0.5
STOP_SECONDS = 0.25  # a hung bus must not hold up a shutdown

# Does a little work, and returns the seconds until more is due. None means "when woken".
Step = Callable[[], float | None]


class Worker(Protocol):
    def wake(self) -> None: ...

    def stop(self) -> None: ...


class WorkerThread:
    def __init__(self, name: str, step: Step) -> None:
        self._step = step
        self._woken = Event()
        self._stopped = False
        Thread(target=self._run, name=name, daemon=True).start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopped = True
        self._woken.set()

    def _run(self) -> None:
        while not self._stopped:
            self._woken.wait(self._step())
            self._woken.clear()


@dataclass(frozen=True)
class Runtime:
    """Time and threads, so that a test can supply its own."""

    clock: Clock = time.monotonic
    sleep: Callable[[float], None] = time.sleep
    spawn: Callable[[str, Step], Worker] = WorkerThread


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began = clock()
        self._laps: deque[float] = deque(maxlen=100)

    def start(self) -> None:
        self._began = self._clock()

    def lap(self) -> None:
        began = self._began
        self.start()
        self._laps.append(self._began - began)

    def median_ms(self) -> float | None:
        laps = self._laps.copy()
        return round(median(laps) * 1000, 1) if laps else None


class Device(ABC):
    def __init__(self, name: str, runtime: Runtime, senses: Parts | None = None) -> None:
        self._name = name
        self._runtime = runtime
        self._clock = runtime.clock
        self._senses = senses or Parts()
        self._sink: Sink = lambda _: None
        self._worker: Worker | None = None
        self._lock = Lock()  # whoever holds it may use the hardware
        self._held = ExitStack()  # what `_open` took
        self._is_open = False
        self._stopping = False
        self._retry_at = float("-inf")

    def start(self, sink: Sink) -> None:
        self._sink = sink
        self.step()
        self._worker = self._runtime.spawn(self._name, self.step)

    def step(self) -> float | None:
        with self._lock:
            if self._stopping:
                return None
            if (wait := self._retry_at - self._clock()) > 0:
                return wait
            try:
                if not self._is_open:
                    self._open()
                    self._is_open = True
                return self._work()
            except Exception as error:
                self._failed(error)
                return self._close_and_wait()

    def stop(self) -> None:
        self._stopping = True
        if self._worker:
            self._worker.stop()
        if self._lock.acquire(timeout=STOP_SECONDS):
            self._close_and_wait()
            self._lock.release()

    @abstractmethod
    def _open(self) -> None:
        """Take the hardware, and put its undoing in `_held`."""

    @abstractmethod
    def _work(self) -> float | None: ...

    def _failed(self, error: Exception) -> None:
        self._report(explain(error), ok=False)

    def _report(self, detail: str, ok: bool = True, restarted: bool = False) -> None:
        self._sink(DeviceStatus(self._clock(), self._name, ok, detail, self._senses, restarted))

    def _wake(self) -> None:
        if self._worker:
            self._worker.wake()

    def _close_and_wait(self) -> float:
        self._is_open = False
        with suppress(Exception):  # broken hardware may also refuse to be switched off
            self._held.close()
        self._retry_at = self._clock() + RETRY_SECONDS
        return RETRY_SECONDS
