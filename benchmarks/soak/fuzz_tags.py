"""The real reader driver, over a chip model whose answers turn to arbitrary bytes."""

from random import Random

from benchmarks.soak.findings import Findings
from tabletop.hardware.inputs import DeviceStatus, TagRead
from tests.hardware.harness import KEY, OTHER_KEY, build_of, watched

IRQS, ERRORS, FIFO, FIFO_LEVEL, CONTROL = 0x04, 0x06, 0x09, 0x0A, 0x0C
TARGETS = ((FIFO,), (FIFO, FIFO_LEVEL), (IRQS, ERRORS, FIFO, FIFO_LEVEL, CONTROL), range(64))
TAGS = ((), (KEY,), ("1a2b3c4d",), ("04112233445566778899",))
NOISE_SECONDS = 0.3
HANG_SECONDS = 2
RECOVERY_SECONDS = 3


class Hang(BaseException):
    """Not an Exception, which the driver would swallow."""


class Garbler:
    """Stands between the chip and the bus."""

    def __init__(self, chip, clock, chance):
        self.until = 0
        self.garbled = 0
        self._exchange, chip.exchange = chip.exchange, self.exchange
        self._clock = clock
        self._chance = chance
        self._registers = chance.choice(TARGETS)
        self._share = chance.choice([0.02, 0.1, 0.5, 1])
        self._spoil = chance.choice([self._any, self._flipped, self._plausible])

    def _any(self, _):
        return self._chance.randrange(256)

    def _flipped(self, value):
        return value ^ 1 << self._chance.randrange(8)

    def _plausible(self, _):
        """Lengths, flags and cascade tags, which get past the first checks."""
        return self._chance.choice([0, 0, 2, 3, 4, 5, 0x20, 0x88, 0xFF])

    def exchange(self, mosi):
        miso = bytearray(self._exchange(mosi))
        if self._clock() < self.until and mosi[0] & 0x80:
            for at, address in enumerate(mosi[:-1], 1):
                if address >> 1 & 0x3F in self._registers and self._chance.random() < self._share:
                    miso[at] = self._spoil(miso[at])
                    self.garbled += 1
        return bytes(miso)


def _hang():
    raise Hang


def _episode(build, chance, findings):
    tags = chance.choice(TAGS)
    with watched(build) as rig:
        garbler = Garbler(rig.bench.readers["door"], rig.clock, chance)
        rig.bench.place(*tags)
        rig.start()
        garbler.until = rig.clock() + NOISE_SECONDS
        rig.clock.call_later(NOISE_SECONDS + RECOVERY_SECONDS + HANG_SECONDS, _hang)
        rig.wait(NOISE_SECONDS)
        rig.bench.lift()
        rig.bench.place(OTHER_KEY)
        deadline = rig.clock() + RECOVERY_SECONDS
        while OTHER_KEY not in _seen(rig) and rig.clock() < deadline:
            rig.wait(0.05)
    uids = _seen(rig)
    details = [status.detail for status in rig.reads(DeviceStatus)]
    findings.expect(uids <= {*tags, OTHER_KEY}, "a phantom key", (tags, uids))
    findings.expect(OTHER_KEY in uids, "the reader never recovered", details)
    findings.expect(not any("driver failed" in each for each in details), "a crash", details)
    findings.count("garbled_bytes", garbler.garbled)


def _seen(rig):
    return {read.uid for read in rig.reads(TagRead) if read.uid}


def fuzz_tags(episodes, seed):
    findings, chance = Findings(), Random(seed)
    build = build_of("table", mpr121=None, leds=None, buzzer=None)
    for episode in range(episodes):
        try:
            _episode(build, chance, findings)
        except Hang:
            findings.fault("a hang", f"episode {episode}")
        findings.count("episodes")
    return findings.summary()
