import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import smbus2
from gpiozero import LED, PWMLED, Device, GPIOPinInUse, PWMOutputDevice
from gpiozero.pins.mock import MockFactory

from . import STARTER, Bench, FakeClock, Fault, RealClock
from .header import HISTORY

READ_VERSION = (0xEE, 0)


def open_spi(bus=0):
    spi = sys.modules["spidev"].SpiDev(bus, 0)
    spi.max_speed_hz = 1_000_000
    return spi


def test_leaving_the_bench_puts_everything_back():
    def surroundings():
        modules = [sys.modules.get(name) for name in ("spidev", "RPi", "RPi.GPIO", "mfrc522")]
        return modules, dict(os.environ), smbus2.SMBus, Device.pin_factory, MockFactory.__init__

    before = surroundings()
    with Bench("table", FakeClock()):
        assert os.environ["GPIOZERO_PIN_FACTORY"] == "mock"
        forgotten = LED(5)
    assert surroundings() == before
    assert forgotten.closed


def test_an_import_kept_from_one_bench_reaches_the_next():
    with Bench("table", FakeClock()):
        spidev = sys.modules["spidev"]
    with Bench("table", FakeClock()) as bench:
        spidev.SpiDev(0, 0).xfer2(READ_VERSION, 1_000_000)
    assert bench.readers["door"].transfers == 1


def test_lights_are_seen_through_any_mock_factory_even_after_one_closes(bench):
    for level in (0.25, 0.5):
        with MockFactory() as factory, PWMLED(12, pin_factory=factory) as led:
            led.value = level
            assert bench.light("seat-3") == level
        assert bench.light("seat-3") == 0


def test_the_buzzer_and_the_latch_are_watched(bench):
    buzzer, latch = PWMOutputDevice(18, frequency=440), LED(17)
    buzzer.value = 0.5
    for _ in range(2):
        bench.clock.sleep(2)
        latch.toggle()
    assert (bench.level("buzzer"), bench.frequency("buzzer")) == (0.5, 440)
    assert bench.history("latch") == [(2, 1), (4, 0)]


def test_history_is_bounded(bench):
    led = LED(5)
    for _ in range(HISTORY + 10):
        led.toggle()
    assert (len(bench.history("seat-1")), len(led.pin.states)) == (HISTORY, 1)


@pytest.mark.parametrize(
    ("bench", "pin"), [("table", 7), ("table", 2), ("full", 19)], indirect=["bench"]
)
def test_a_pin_that_a_bus_holds_is_refused(bench, pin):
    with pytest.raises(GPIOPinInUse):
        LED(pin)


def test_other_pins_can_be_wired():
    with Bench(replace(STARTER, leds={"seat-1": 4}), FakeClock()) as bench, LED(4) as led:
        led.on()
        assert bench.light("seat-1") == 1


@pytest.mark.parametrize(
    ("fault", "error"),
    [(Fault.NOT_ENABLED, FileNotFoundError), (Fault.NO_PERMISSION, PermissionError)],
)
@pytest.mark.parametrize(("bus", "opener"), [("spi0", open_spi), ("i2c1", lambda: smbus2.SMBus(1))])
def test_a_bus_will_not_open_until_mended(bench, bus, opener, fault, error):
    bench.inject(bus, fault)
    with pytest.raises(error):
        opener()
    bench.mend(bus)
    opener().close()


def test_a_bus_that_the_build_does_not_use_is_not_enabled(bench):
    with pytest.raises(FileNotFoundError):
        open_spi(1)


def test_a_closed_device_refuses_transfers(bench):
    with open_spi() as spi:
        assert spi.xfer2(READ_VERSION) == [0, 0x92]
    with pytest.raises(OSError, match="Bad file descriptor"):
        spi.xfer2(READ_VERSION)


def test_xfer2_overwrites_its_list(bench):
    request = list(READ_VERSION)
    open_spi().xfer2(request)
    assert request == [0, 0x92]


def test_a_fault_that_a_part_cannot_have_and_an_unknown_pad_are_refused(bench):
    with pytest.raises(ValueError, match="cannot have"):
        bench.inject("touch", Fault.PULLED_MID_READ)
    with pytest.raises(ValueError, match="no pad"):
        bench.touch("seat-11")


def test_transfers_from_several_threads_take_turns_and_each_takes_its_time(bench):
    spi = open_spi()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(spi.xfer2, [READ_VERSION] * 400))
    assert answers == [[0, 0x92]] * 400
    assert bench.clock() == pytest.approx(400 * 41e-6)


def test_in_real_time_a_transfer_takes_at_least_its_modelled_time():
    with Bench("table"):
        began = time.monotonic()
        open_spi().xfer2(READ_VERSION, 1600)
        assert time.monotonic() - began >= 0.01


def test_the_real_clock_calls_back():
    called = threading.Event()
    RealClock().call_later(0.001, called.set)
    assert called.wait(30)


def test_the_fake_clock_stops_for_each_alarm_in_order():
    clock, times = FakeClock(), []
    for delay in (2, 1, 9):
        clock.call_later(delay, lambda: times.append(clock()))
    clock.sleep(3)
    assert (times, clock()) == ([1, 2], 3)
