import sys

import pytest

from . import Fault

pytestmark = pytest.mark.parametrize("bench", ["full"], indirect=True)

START = [0] * 4
WHITE = [0xFF] * 4


@pytest.fixture
def spi(bench):
    spi = sys.modules["spidev"].SpiDev(1, 0)
    spi.max_speed_hz = 4_000_000
    return spi


@pytest.mark.parametrize("send", ["xfer2", "writebytes", "writebytes2"])
def test_a_pixel_is_brightness_blue_green_red(bench, spi, send):
    getattr(spi, send)([*START, *WHITE, 0xE0 + 10, 1, 2, 51, 0])
    assert bench.pixel("seat-2") == (51, 2, 1, 10)
    assert [bench.light(f"seat-{n}") for n in (1, 2, 3)] == pytest.approx([1, 0.2 * 10 / 31, 0])


def test_the_last_pixel_waits_for_trailing_clocks(bench, spi):
    spi.writebytes(START + WHITE * 13)
    assert (bench.light("lock-2"), bench.light("lock-3")) == (1, 0)
    spi.writebytes([0])
    assert bench.light("lock-3") == 1


def test_black_is_not_a_start_frame_but_four_zeros_are_needed_for_one(bench, spi):
    spi.writebytes([0, 0, 0, *WHITE])
    assert bench.light("seat-1") == 0
    spi.writebytes([*START, 0xE0, 0, 0, 0, *WHITE, 0])
    assert (bench.light("seat-1"), bench.light("seat-2")) == (0, 1)


@pytest.mark.parametrize(("fault", "level"), [(Fault.ABSENT, 0), (Fault.RESET, 1)])
def test_a_strip_that_loses_power_goes_dark(bench, spi, fault, level):
    spi.writebytes(START + WHITE)
    bench.inject("pixels", fault)
    assert bench.light("seat-1") == 0
    spi.writebytes(START + WHITE)
    assert bench.light("seat-1") == level


def test_an_io_error_reaches_the_sender(bench, spi):
    bench.inject("pixels", Fault.IO_ERROR)
    with pytest.raises(OSError, match="Input/output error"):
        spi.writebytes(START)
