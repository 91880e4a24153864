import pytest
from gpiozero import Device

from . import Fault
from .ttp223 import LOW_POWER_RESPONSE

pytestmark = pytest.mark.parametrize("bench", ["starter"], indirect=True)


@pytest.fixture
def pin(bench):
    pin = Device.pin_factory.pin(17)
    pin.pull = "down"
    return pin


@pytest.fixture
def edges(pin):
    edges = []

    def note(ticks, state):
        edges.append((round(ticks, 3), state))

    pin.when_changed = note
    yield edges  # the pin holds `note` weakly, so this frame must live on
    pin.when_changed = None


def press(bench, seconds):
    bench.touch("door")
    bench.clock.sleep(seconds)
    bench.release("door")
    bench.clock.sleep(1)


def test_edges_come_late_and_carry_the_benchs_time(bench, edges):
    press(bench, 0.1)
    assert edges == [(0.06, True), (0.16, False)]


def test_in_low_power_mode_a_short_touch_is_missed(bench, edges):
    bench.pads["door"].response = LOW_POWER_RESPONSE
    press(bench, 0.2)
    press(bench, 0.3)
    assert edges == [(1.42, True), (1.72, False)]


def test_the_pull_resistor_counts_only_when_the_pad_is_unplugged(bench, pin):
    pin.pull = "up"
    assert not pin.state
    bench.inject("door-pad", Fault.ABSENT)
    assert pin.state


@pytest.mark.parametrize(
    ("fault", "states"), [(Fault.STUCK_LOW, []), (Fault.STUCK_HIGH, [True]), (Fault.RESET, [])]
)
def test_a_faulty_pad_ignores_a_hand_and_later_recovers(bench, edges, fault, states):
    bench.inject("door-pad", fault)
    press(bench, 1)
    assert [state for _, state in edges] == states
    bench.mend()
    edges.clear()
    press(bench, 1)
    assert [state for _, state in edges] == [True, False]


def test_noise_is_spikes_of_a_millisecond_until_mended(bench, pin, edges):
    bench.inject("door-pad", Fault.NOISE)
    bench.clock.sleep(0.5)
    bench.mend()
    bench.clock.sleep(1)
    times = [time for time, _ in edges]
    widths = {round(fall - rise, 3) for rise, fall in zip(times[::2], times[1::2], strict=True)}
    assert widths == {0.001}
    assert times[-1] <= 0.501
    assert not pin.state
