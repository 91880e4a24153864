"""The touch controller. Values are the datasheet's, not the model's own constants."""

import errno

import pytest
import smbus2

from . import Fault
from .mpr121 import Reg

ADDRESS = 0x5A
SEAT_3 = 1 << 2
AUTO_CONFIG = [0x0B, 0, 201, 131, 181]


class Probe:
    def __init__(self, bench):
        self.wait = bench.clock.sleep
        self.bus = smbus2.SMBus(1)

    def __getitem__(self, register):
        return self.bus.read_byte_data(ADDRESS, register)

    def __setitem__(self, register, values):
        self.bus.write_i2c_block_data(ADDRESS, register, values)

    def word(self, register=Reg.STATUS_LOW):
        return self.bus.read_word_data(ADDRESS, register)

    def start(self, config_2=0x20, auto_config=AUTO_CONFIG, ecr=0xCC):
        self[Reg.THRESHOLDS] = [12, 6] * 12
        self[Reg.AUTO_CONFIG_0], self[Reg.CONFIG_2], self[Reg.ECR] = auto_config, [config_2], [ecr]
        self.wait(0.128)

    def milliseconds_until(self, status):
        """To the nearest one, as a read takes 0.14."""
        reads = next(n for n in range(1, 1000) if self.word() == status)
        return round(reads * 0.1375)


@pytest.fixture
def chip(bench):
    return Probe(bench)


def test_it_is_known_by_two_reset_values_and_resets_only_on_63(chip):
    chip.start()
    chip[Reg.SOFT_RESET] = [0x62]
    assert chip[Reg.ECR] == 0xCC
    chip[Reg.SOFT_RESET] = [0x63]
    assert chip.bus.read_i2c_block_data(ADDRESS, 0x5B, 4) == [0, 0x10, 0x24, 0]


def test_configuration_is_ignored_unless_the_chip_is_stopped(bench, chip):
    chip.start()
    chip[Reg.THRESHOLDS] = [40]
    assert (chip[Reg.THRESHOLDS], bench.mpr121.ignored_writes) == (12, 1)
    chip[Reg.ECR], chip[Reg.THRESHOLDS] = [0], [40]
    assert chip[Reg.THRESHOLDS] == 40


def test_a_block_is_32_bytes_at_most(chip):
    assert len(chip.bus.read_i2c_block_data(ADDRESS, 0, 32)) == 32
    with pytest.raises(ValueError, match="32 bytes"):
        chip.bus.read_i2c_block_data(ADDRESS, 0, 33)
    with pytest.raises(ValueError, match="32 bytes"):
        chip[Reg.THRESHOLDS] = [0] * 33


def test_nothing_answers_at_another_address(chip):
    with pytest.raises(OSError, match="Remote I/O error"):
        chip.bus.read_byte_data(0x5B, 0)


def test_pads_are_bits_in_the_order_of_the_wiring_and_data_falls_on_touch(bench, chip):
    chip.start()
    assert (chip.word(Reg.DATA), chip[Reg.BASELINE]) == (724, 181)
    bench.touch("seat-1", "door", "vote")
    chip.wait(0.01)
    assert chip.word() == 0b1100_0000_0001
    assert (chip.word(Reg.DATA), chip[Reg.BASELINE]) == (639, 181)


def test_only_enabled_electrodes_sense(bench, chip):
    chip.start(ecr=0xCA)
    bench.touch("seat-10", "door")
    chip.wait(0.01)
    assert chip.word() == 1 << 9


@pytest.mark.parametrize(
    ("config_2", "debounce", "delay"), [(0x20, 0, 4), (0x24, 0, 64), (0x20, 2, 12), (0x30, 0, 2)]
)
def test_status_waits_for_the_next_update(bench, chip, config_2, debounce, delay):
    chip[Reg.DEBOUNCE] = [debounce]
    chip.start(config_2)  # 128 ms: a whole number of updates, or 2 ms short with ten samples each
    bench.touch("seat-3")
    assert chip.milliseconds_until(SEAT_3) == delay


def test_hands_within_one_update_tie(bench, chip):
    chip.start()
    bench.touch("seat-3")
    chip.wait(0.003)
    bench.touch("seat-1")
    assert chip.word() == 0
    chip.wait(0.001)
    assert chip.word() == SEAT_3 | 1


def test_status_is_not_latched(bench, chip):
    chip.start()
    bench.touch("seat-3")
    chip.wait(0.02)
    assert chip.word() == SEAT_3
    bench.release("seat-3")
    bench.touch("seat-5")
    chip.wait(0.02)
    bench.release("seat-5")
    chip.wait(0.01)
    assert chip.word() == 0


def test_a_touch_lasts_until_it_falls_below_the_release_threshold(bench, chip):
    chip.start()
    bench.touch("seat-3")
    statuses = []
    for picofarads in (0.8, 1.5, 0.8, 0.3):  # 10, 18, 10 and 4 counts
        bench.mpr121.electrodes[2].hand_picofarads = picofarads
        chip.wait(0.01)
        statuses.append(chip.word())
    assert statuses == [0, SEAT_3, SEAT_3, 0]


@pytest.mark.parametrize(("picofarads", "status"), [(15, SEAT_3), (60, 0)])
def test_the_reset_charge_suits_a_fingertip_pad_but_not_a_wedge(bench, chip, picofarads, status):
    bench.mpr121.electrodes[2].picofarads = picofarads
    chip.start(auto_config=[0])
    assert chip.word(Reg.DATA + 4) == round(1024 * 16 * 0.5 / picofarads / 3.3)
    bench.touch("seat-3")
    chip.wait(0.01)
    assert chip.word() == status


def test_large_pads_stretch_the_update_period(bench, chip):
    for electrode in bench.mpr121.electrodes:
        electrode.picofarads = 300
    chip[Reg.CONFIG_1] = [0x50]
    chip.start(auto_config=[0x4B, *AUTO_CONFIG[1:]])
    assert chip[Reg.CHARGE_TIME] == 0x66  # 16 microseconds
    assert bench.mpr121.update_period == pytest.approx(0.01536)


def test_auto_configuration_flags_a_pad_that_it_cannot_charge(bench, chip):
    bench.mpr121.electrodes[2].picofarads = 5000
    chip.start()
    assert chip.word(Reg.OUT_OF_RANGE) == 0x8000 | SEAT_3


@pytest.mark.parametrize(("ecr", "baseline"), [(0x0C, 0), (0x8C, 0xB0), (0xCC, 0xB5)])
def test_the_ecr_says_how_the_baseline_starts(chip, ecr, baseline):
    chip.start(auto_config=[0x01, *AUTO_CONFIG[1:]], ecr=ecr)
    assert chip[Reg.BASELINE] == baseline


@pytest.mark.parametrize(("rising_filter", "status"), [([0, 0, 0, 0], 0), ([1, 1, 0, 0], SEAT_3)])
def test_a_pad_calibrated_under_a_hand_is_deaf_until_its_baseline_rises(
    bench, chip, rising_filter, status
):
    chip[Reg.RISING_FILTER] = rising_filter
    bench.touch("seat-3")
    chip.start()
    assert chip.word() == 0
    bench.release("seat-3")
    chip.wait(3600)
    bench.touch("seat-3")
    chip.wait(0.01)
    assert chip.word() == status


def test_a_touched_filter_swallows_a_resting_hand(bench, chip):
    chip[Reg.TOUCHED_FILTER] = [1, 0, 0]
    chip.start()
    bench.touch("seat-3")
    chip.wait(0.1)
    assert chip.word() == SEAT_3
    chip.wait(1)
    assert chip.word() == 0


def test_over_current_stops_the_chip_until_the_flag_is_cleared(bench, chip):
    chip.start()
    bench.inject("touch", Fault.OVER_CURRENT)
    assert (chip.word(), chip.word(Reg.DATA), chip[Reg.ECR]) == (0x8000, 0, 0xC0)
    chip[Reg.STATUS_HIGH], chip[Reg.ECR] = [0x80], [0xCC]
    assert chip.word() == 0x8000
    bench.mend()
    chip[Reg.ECR] = [0xCC]
    assert not bench.mpr121.running
    chip[Reg.STATUS_HIGH], chip[Reg.ECR] = [0x80], [0xCC]
    assert (chip.word(), bench.mpr121.running) == (0, True)


@pytest.mark.parametrize(
    ("fault", "reads", "after"),
    [(Fault.STUCK_LOW, 0, 0xCC), (Fault.STUCK_HIGH, 0xFF, 0xCC), (Fault.RESET, 0, 0)],
)
def test_what_the_ecr_reads_during_a_fault_and_after(bench, chip, fault, reads, after):
    chip.start()
    bench.inject("touch", fault)
    assert chip[Reg.ECR] == reads
    bench.mend()
    assert chip[Reg.ECR] == after


@pytest.mark.parametrize(
    ("fault", "code", "after"),
    [
        (Fault.ABSENT, errno.EREMOTEIO, 0),
        (Fault.IO_ERROR, errno.EIO, 0xCC),
        (Fault.MISSED_READS, errno.EREMOTEIO, 0xCC),
        (Fault.NOISE, errno.EREMOTEIO, 0xCC),
    ],
)
def test_faults_that_fail_a_transfer(bench, chip, fault, code, after):
    chip.start()
    bench.inject("touch", fault, one_in=1)
    with pytest.raises(OSError, match=f"Errno {code}"):
        chip.word()
    bench.mend()
    assert chip[Reg.ECR] == after


def test_noise_shakes_the_readings(bench, chip):
    chip.start()
    bench.inject("touch", Fault.NOISE, one_in=10**9)
    readings = {chip.word(Reg.DATA) for _ in range(2000)}
    assert readings == set(range(720, 729))
