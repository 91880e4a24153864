"""A rig to test, on mock drivers or on real drivers over the chip models, in simulated time."""

from contextlib import contextmanager

import msgspec

from tabletop.hardware.build import load_build
from tabletop.hardware.inputs import DeviceStatus, PadsRead, TagRead
from tabletop.hardware.real import Runtime, real_drivers
from tabletop.hardware.rig import Rig, open_rig
from tests.chips import Bench, FakeClock

KEY, OTHER_KEY = "04e716d22f6680", "04e716aabbcc80"


class JsonMemory(dict):
    """Keeps values as the database does, so that only what survives encoding comes back."""

    def recall(self, name, kind, default):
        return msgspec.json.decode(self[name], type=kind) if name in self else default

    def remember(self, name, value):
        self[name] = msgspec.json.encode(value)


class SimulatedThread:
    def __init__(self, step, clock):
        self.step, self._clock = step, clock
        self.due = clock()
        self.steps = 0

    def wake(self):
        self.due = self._clock()

    def stop(self):
        self.due = float("inf")

    def run(self):
        self.stop()
        self.steps += 1
        if (rest := self.step()) is not None:
            self.due = min(self.due, self._clock() + rest)


class SimulatedThreads(dict):
    """Takes the drivers' steps in turn on a fake clock. One that sleeps holds up the others."""

    def __init__(self, clock):
        self.clock = clock
        self.runtime = Runtime(clock, clock.sleep, self._spawn)

    def wait(self, seconds):
        until = self.clock() + seconds
        while True:
            thread = min(self.values(), key=lambda each: each.due, default=None)
            if thread and thread.due <= min(self.clock(), until):
                thread.run()
            elif self.clock() >= until:
                return
            else:
                # Short strides, because a pin's edge may wake a thread on the way.
                due = min(until, thread.due if thread else until)
                self.clock.sleep(min(0.005, due - self.clock() + 1e-9))

    def _spawn(self, name, step):
        self[name] = SimulatedThread(step, self.clock)
        return self[name]


class Watched:
    """A rig, and all that it has told the table."""

    def __init__(self, rig, threads, bench=None):
        self.rig, self.threads, self.bench = rig, threads, bench
        self.clock, self.wait = threads.clock, threads.wait
        self.heard = []

    def start(self):
        self.rig.start(self.heard.append)
        return self

    def status(self, name):
        return self.statuses(name)[-1]

    def statuses(self, name):
        return [each for each in self.heard if isinstance(each, DeviceStatus) and each.name == name]

    def reads(self, kind):
        return [each for each in self.heard if isinstance(each, kind)]

    @property
    def faults(self):
        latest = {each.name: each for each in self.reads(DeviceStatus)}
        return {name for name, status in latest.items() if not status.ok}

    @property
    def tags(self):
        """What was placed and lifted, as (reader, UID or "several" or None)."""
        return [
            (each.reader, "several" if each.several else each.uid)
            for each in self.reads(TagRead)
            if not each.first
        ]

    @property
    def touches(self):
        """Each read of the pads, such as "+seat-3 -door"."""
        return [
            " ".join(sorted([f"+{pad}" for pad in each.down] + [f"-{pad}" for pad in each.up]))
            for each in self.reads(PadsRead)
            if not each.first
        ]

    def hands(self, *pads, down):
        if self.rig.mock:
            self.rig.mock.touch(*pads, down=down)
        else:
            (self.bench.touch if down else self.bench.release)(*pads)
        self.wait(0.1)

    def tap(self, pad):
        self.hands(pad, down=True)
        self.hands(pad, down=False)


def build_of(name, **changes):
    """A shipped build, with other parts or with None for some."""
    return msgspec.structs.replace(load_build(name), **changes)


@contextmanager
def watched(build, *, mock=False, wiring=None, memory=None):
    """A rig that has yet to start. `wiring` is the bench's, if not that of the shipped build."""
    build = load_build(build) if isinstance(build, str) else build
    memory = JsonMemory() if memory is None else memory
    threads = SimulatedThreads(FakeClock())
    if mock:
        yield Watched(open_rig(build, mock=True, memory=memory, clock=threads.clock), threads)
        return
    with Bench(wiring or build.name, threads.clock) as bench:
        rig = Rig(build, real_drivers(build, threads.runtime), memory, threads.clock)
        try:
            yield Watched(rig, threads, bench)
        finally:
            rig.stop()
