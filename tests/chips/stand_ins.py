"""What drivers import in place of `spidev`, `smbus2.SMBus` and `RPi.GPIO`.

The classes look up the buses when they open, so a driver may keep its import from bench to bench.
"""

import errno
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import ModuleType
from typing import Generic, NoReturn, Self, TypeVar
from unittest.mock import patch

from .buses import Bus, I2cBus, SpiBus
from .faults import os_error

SPI_BUFFER = 4096
SPI_DEFAULT_HZ = 125_000_000  # what a Pi uses until it is told otherwise
I2C_BLOCK = 32

B = TypeVar("B", bound=Bus)

_buses: dict[str, Bus] = {}


class Handle(Generic[B]):
    """A device file, open or closed."""

    _bus: B | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._bus = None


class SpiDev(Handle[SpiBus]):
    def __init__(self, bus: int | None = None, device: int = 0) -> None:
        self.max_speed_hz = SPI_DEFAULT_HZ
        self.mode = 0
        if bus is not None:
            self.open(bus, device)

    def open(self, bus: int, device: int) -> None:
        found = _buses.get(f"spi{bus}")
        if not isinstance(found, SpiBus) or device not in found.selects:
            raise os_error(errno.ENOENT)
        found.check_access()
        self._bus, self._select = found, device
        self.max_speed_hz, self.mode = SPI_DEFAULT_HZ, 0

    def xfer2(self, values: Sequence[int], speed_hz: int = 0) -> list[int]:
        """Like spidev's, it writes the answer over a list that it is given."""
        answer = values if isinstance(values, list) else []
        answer[:] = self._transfer(values, speed_hz)
        return answer

    def writebytes(self, values: Sequence[int]) -> None:
        self._transfer(values)

    def writebytes2(self, values: Sequence[int]) -> None:
        for start in range(0, len(values), SPI_BUFFER):
            self._transfer(values[start : start + SPI_BUFFER])

    def _transfer(self, values: Sequence[int], speed_hz: int = 0) -> bytes:
        if not values:
            raise TypeError("Empty argument list.")
        if len(values) > SPI_BUFFER:
            raise OverflowError(f"Argument list size exceeds {SPI_BUFFER} bytes.")
        if self._bus is None:
            raise os_error(errno.EBADF)
        mosi = bytes(value & 0xFF for value in values)
        return self._bus.transfer(self._select, mosi, speed_hz or self.max_speed_hz, self.mode)


class SMBus(Handle[I2cBus]):
    def __init__(self, bus: int | None = None) -> None:
        if bus is not None:
            self.open(bus)

    def open(self, bus: int) -> None:
        found, path = _buses.get(f"i2c{bus}"), f"/dev/i2c-{bus}"
        if not isinstance(found, I2cBus):
            raise os_error(errno.ENOENT, path)
        found.check_access(path)
        self._bus = found

    def read_byte_data(self, i2c_addr: int, register: int) -> int:
        return self._transfer(i2c_addr, [register], 1)[0]

    def write_byte_data(self, i2c_addr: int, register: int, value: int) -> None:
        self._transfer(i2c_addr, [register, value])

    def read_word_data(self, i2c_addr: int, register: int) -> int:
        return int.from_bytes(self._transfer(i2c_addr, [register], 2), "little")

    def read_i2c_block_data(self, i2c_addr: int, register: int, length: int) -> list[int]:
        if length > I2C_BLOCK:
            raise ValueError(f"Desired block length over {I2C_BLOCK} bytes")
        return list(self._transfer(i2c_addr, [register], length))

    def write_i2c_block_data(self, i2c_addr: int, register: int, data: Sequence[int]) -> None:
        if len(data) > I2C_BLOCK:
            raise ValueError(f"Data length cannot exceed {I2C_BLOCK} bytes")
        self._transfer(i2c_addr, [register, *data])

    def _transfer(self, address: int, written: Sequence[int], read_length: int = 0) -> bytes:
        if self._bus is None:
            raise TypeError("argument must be an int, or have a fileno() method.")  # as smbus2
        return self._bus.transfer(address, bytes(value & 0xFF for value in written), read_length)


class BrokenGpio(ModuleType):
    """RPi.GPIO as on a Pi 5: it imports, and then every call fails."""

    def __init__(self) -> None:
        super().__init__("RPi.GPIO")
        self.calls: list[str] = []

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        if name.startswith("__"):
            raise AttributeError(name)

        def fail(*_: object, **__: object) -> NoReturn:
            self.calls.append(name)
            raise RuntimeError("Cannot determine SOC peripheral base address")

        return fail


def _module(name: str, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


@contextmanager
def installed(buses: Mapping[str, Bus], gpio: BrokenGpio) -> Iterator[None]:
    """Swap the libraries. `mfrc522` keeps what it imports, so it is imported afresh each time."""
    modules = {
        "spidev": _module("spidev", SpiDev=SpiDev),
        "RPi": _module("RPi", GPIO=gpio),
        "RPi.GPIO": gpio,
    }
    names = [*modules, "mfrc522", "mfrc522.MFRC522", "mfrc522.SimpleMFRC522"]
    before = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    sys.modules.update(modules)
    try:
        with patch.dict(_buses, buses, clear=True), patch("smbus2.SMBus", SMBus):
            yield
    finally:
        for name in names:
            sys.modules.pop(name, None)
        sys.modules.update(before)
