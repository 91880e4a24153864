"""A strip of APA102 pixels, which reads one endless stream however it is cut into transfers."""

import errno
from typing import NamedTuple

from .clocks import Clock
from .faults import Fault, Part, os_error

START_FRAME_BYTES = 4
PIXEL_MARK = 0xE0
FULL_BRIGHTNESS = 0x1F


class Pixel(NamedTuple):
    red: int = 0
    green: int = 0
    blue: int = 0
    brightness: int = 0

    @property
    def level(self) -> float:
        """The duty of its brightest colour, from 0 to 1."""
        return max(self.red, self.green, self.blue) / 255 * self.brightness / FULL_BRIGHTNESS


class Apa102(Part):
    """The strip. Each pixel delays the data by half a clock, so far ones need trailing bytes.

    | Fault | Meaning |
    |---|---|
    | absent | unplugged: dark, though the sender cannot tell |
    | I/O error | each transfer raises OSError |
    | reset | dark until the next frame |
    """

    MAX_HZ = 20_000_000  # assumed
    FAULTS = (Fault.ABSENT, Fault.IO_ERROR, Fault.RESET)

    def __init__(self, clock: Clock, length: int) -> None:
        super().__init__(clock)
        self.pixels = [Pixel()] * length
        self.transfers = 0
        self._power_cycle()

    def exchange(self, mosi: bytes) -> bytes:
        with self._lock:
            self.transfers += 1
            if self.fault is Fault.IO_ERROR:
                raise os_error(errno.EIO)
            if self.fault is not Fault.ABSENT:
                for byte in mosi:
                    self._take(byte)
                    self._show_arrivals()
            return bytes(len(mosi))

    def _power_cycle(self) -> None:
        self.pixels = [Pixel()] * len(self.pixels)
        self._clocks = self._zeros = 0
        self._next = len(self.pixels)  # past the end, until a start frame comes
        self._word = bytearray()
        self._on_the_way: list[tuple[float, int, Pixel]] = []

    def _take(self, byte: int) -> None:
        self._clocks += 8
        if self._word or byte & PIXEL_MARK == PIXEL_MARK:
            self._zeros = 0
            self._word.append(byte)
            if len(self._word) == 4:
                self._pass_on_word()
        elif byte:
            self._zeros, self._next = 0, len(self.pixels)
        else:
            self._zeros += 1
            self._next = 0 if self._zeros >= START_FRAME_BYTES else len(self.pixels)

    def _pass_on_word(self) -> None:
        header, blue, green, red = self._word
        self._word.clear()
        if self._next < len(self.pixels):
            pixel = Pixel(red, green, blue, header & FULL_BRIGHTNESS)
            self._on_the_way.append((self._clocks + self._next / 2, self._next, pixel))
            self._next += 1

    def _show_arrivals(self) -> None:
        while self._on_the_way and self._on_the_way[0][0] <= self._clocks:
            _, index, pixel = self._on_the_way.pop(0)
            self.pixels[index] = pixel
