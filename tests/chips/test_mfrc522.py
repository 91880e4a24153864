"""The reader, register by register. Values are the datasheet's, not the model's own constants."""

import sys

import pytest
from gpiozero import OutputDevice

from . import Fault
from .mfrc522_registers import Command, Reg

STICKER = "04e716d22f6680"
ATQA = "4400"


class Probe:
    """The least that it takes to talk to the chip."""

    def __init__(self, bench):
        self.wait = bench.clock.sleep
        self.spi = sys.modules["spidev"].SpiDev(0, 0)
        self.spi.max_speed_hz = 1_000_000

    def __getitem__(self, register):
        return self.spi.xfer2([0x80 | register << 1, 0])[1]

    def __setitem__(self, register, value):
        self.spi.xfer2([register << 1, *(bytes.fromhex(value))])

    def fifo(self):
        addresses = [0x80 | Reg.FIFO_DATA << 1] * self[Reg.FIFO_LEVEL]
        return bytes(self.spi.xfer2([*addresses, 0])[1:]).hex()

    def switch_on(self):
        self[Reg.MODE], self[Reg.TX_ASK], self[Reg.TX_CONTROL] = "3d", "40", "83"
        self.wait(0.005)

    def send(self, data, framing="80", command="0c"):
        self[Reg.COM_IRQ], self[Reg.FIFO_LEVEL] = "7f", "80"
        self[Reg.FIFO_DATA], self[Reg.COMMAND], self[Reg.BIT_FRAMING] = data, command, framing

    def ask(self, data, framing="80", command="0c"):
        self.send(data, framing, command)
        self.wait(0.002)
        return self.fifo()

    def request(self):
        return self.ask("26", framing="87")


@pytest.fixture
def chip(bench):
    return Probe(bench)


@pytest.fixture
def tagged(bench, chip):
    """The chip with its field on, and a sticker awake in it."""
    bench.place(STICKER)
    chip.switch_on()
    return chip


def test_reset_values(chip):
    expected = {0x01: 0x20, 0x04: 0x14, 0x06: 0, 0x0C: 0x10, 0x0D: 0, 0x11: 0x3F, 0x14: 0x80}
    expected |= {0x15: 0, 0x21: 0xFF, 0x22: 0xFF, 0x26: 0x48, 0x2A: 0, 0x2D: 0, 0x37: 0x92}
    assert {register: chip[register] for register in expected} == expected


def test_each_byte_of_a_read_names_the_next_register(chip):
    assert chip.spi.xfer2([0xEE, 0xA2, 0xCC, 0]) == [0, 0x92, 0x3F, 0x48]


def test_bit_seven_chooses_whether_marked_interrupts_are_set_or_cleared(chip):
    chip[Reg.COM_IRQ] = "a1"
    assert chip[Reg.COM_IRQ] == 0x35
    chip[Reg.COM_IRQ] = "14"
    assert chip[Reg.COM_IRQ] == 0x21


def test_the_fifo_overflows_past_64_bytes_until_it_is_flushed(chip):
    chip[Reg.FIFO_DATA] = "aa" * 65
    assert (chip[Reg.FIFO_LEVEL], chip[Reg.ERROR]) == (64, 0x10)
    chip[Reg.FIFO_LEVEL] = "80"
    assert (chip[Reg.FIFO_LEVEL], chip[Reg.ERROR]) == (0, 0)


@pytest.mark.parametrize(("mode", "right"), [("3d", True), ("3f", False)])
def test_the_coprocessor_gives_crc_a_only_with_the_right_preset(chip, mode, right):
    chip[Reg.MODE], chip[Reg.FIFO_DATA], chip[Reg.COMMAND] = mode, "12", "03"
    chip[Reg.FIFO_DATA] = "34"
    assert chip[Reg.DIV_IRQ] == 0x04
    assert ((chip[Reg.CRC_LOW], chip[Reg.CRC_HIGH]) == (0x26, 0xCF)) is right


def test_the_timer_runs_from_the_end_of_sending(chip):
    chip[Reg.T_MODE], chip[Reg.T_PRESCALER], chip[Reg.T_RELOAD_LOW] = "8d", "3e", "03"  # 2 ms
    chip.send("26", framing="87")
    chip.wait(0.002)
    assert chip[Reg.COM_IRQ] == 0x40
    chip.wait(0.0001)
    assert chip[Reg.COM_IRQ] == 0x41


def test_a_reply_takes_its_time_stops_the_timer_and_leaves_transceive_running(tagged):
    tagged[Reg.T_MODE], tagged[Reg.T_PRESCALER] = "8d", "3e"
    tagged.send("26", framing="87")
    tagged.wait(0.0003)
    assert tagged[Reg.COM_IRQ] == 0x40
    tagged.wait(1)
    assert (tagged[Reg.COM_IRQ], tagged[Reg.COMMAND], tagged.fifo()) == (0x60, 0x0C, ATQA)


def test_nothing_is_sent_without_start_send(bench, tagged):
    assert tagged.ask("26", framing="07") == "26"
    assert not bench.readers["door"].sent


def test_after_silence_the_chip_sends_again_only_on_a_new_command(tagged):
    assert tagged.ask("00") == ""
    assert tagged.ask("26", framing="87", command="07") == "26"
    assert tagged.request() == ATQA


@pytest.mark.parametrize(
    ("register", "value"), [(Reg.TX_CONTROL, "80"), (Reg.TX_ASK, "00"), (Reg.TX_MODE, "10")]
)
def test_a_tag_is_silent_unless_the_transmitter_is_set_up(tagged, register, value):
    tagged[register] = value
    assert tagged.request() == ""


def test_the_receiver_must_be_on(tagged):
    assert tagged.ask("26", framing="87", command="2c") == ""


def test_the_chip_can_add_and_check_the_crc_itself(tagged):
    tagged.request()
    tagged[Reg.RX_MODE] = "80"
    tagged.ask("93 20")
    assert tagged[Reg.ERROR] == 0x04
    tagged[Reg.TX_MODE] = "80"
    assert tagged.ask("93 70 8804e716 7d") == "04"
    assert tagged[Reg.ERROR] == 0


def test_a_collision_is_placed_and_can_be_resolved_bit_by_bit(bench, chip):
    bench.place("11223344", "11263344")
    chip.switch_on()
    chip[Reg.COLL] = "00"
    assert chip.request() == "0400"
    assert chip.ask("93 20") == "1106000000"
    assert (chip[Reg.ERROR], chip[Reg.COLL], chip[Reg.COM_IRQ]) == (0x08, 11, 0x62)
    assert chip.ask("93 33 11 06", framing="b3") == "20334440"
    assert (chip[Reg.ERROR], chip[Reg.COLL]) == (0, 0x20)


def test_a_collision_on_the_last_uid_bit_shows_as_zero(bench, chip):
    bench.place("11223344", "112233c4")
    chip.switch_on()
    chip.request()
    chip.ask("93 20")
    assert chip[Reg.COLL] == 0x80


def test_a_soft_reset_turns_the_antenna_off_and_loses_a_hasty_write(bench, tagged):
    tagged.spi.max_speed_hz = 10_000_000
    tagged[Reg.COMMAND], tagged[Reg.MODE] = "0f", "3d"
    assert tagged[Reg.MODE] == 0x3F
    assert not bench.readers["door"].field_on


def test_power_down_drops_the_field_and_keeps_the_registers(bench, tagged):
    tagged[Reg.COMMAND] = "10"
    assert not bench.readers["door"].field_on
    assert tagged[Reg.TX_CONTROL] == 0x83


def test_the_reset_pin_holds_the_chip_down_and_then_the_crystal_must_start(tagged):
    reset = OutputDevice(25, initial_value=False)
    assert tagged[Reg.VERSION] == 0
    reset.on()
    assert tagged[Reg.COMMAND] == 0x30
    tagged.wait(0.002)
    assert (tagged[Reg.COMMAND], tagged[Reg.MODE]) == (0x20, 0x3F)


@pytest.mark.parametrize(("setting", "value"), [("mode", 1), ("max_speed_hz", 16_000_000)])
def test_the_chip_does_not_follow_the_wrong_clock(chip, setting, value):
    setattr(chip.spi, setting, value)
    assert chip[Reg.VERSION] == 0


def test_an_authentication_sent_as_plain_data_is_logged_too(bench, tagged):
    reader = bench.readers["door"]
    tagged.request()
    assert not reader.tried_to_authenticate
    tagged.ask("60 00 f5 7b")
    assert reader.tried_to_authenticate
    assert list(reader.sent) == [b"\x26", b"\x60\x00\xf5\x7b"]
    assert reader.commands == {Command.TRANSCEIVE: 2}


@pytest.mark.parametrize(
    ("fault", "reads", "mode_after"),
    [
        (Fault.ABSENT, 0x00, 0x3F),
        (Fault.STUCK_LOW, 0x00, 0x3D),
        (Fault.STUCK_HIGH, 0xFF, 0x3D),
        (Fault.RESET, 0x3F, 0x3F),
        (Fault.OVER_CURRENT, 0x3F, 0x3F),
    ],
)
def test_what_a_faulty_reader_reads_and_what_it_remembers(bench, tagged, fault, reads, mode_after):
    bench.inject("door-reader", fault)
    assert tagged[Reg.MODE] == reads
    bench.mend()
    assert tagged[Reg.MODE] == mode_after
    tagged.wait(0.002)
    tagged.switch_on()
    assert tagged.request() == ATQA


def test_an_io_error_lasts_until_mended(bench, tagged):
    bench.inject("door-reader", Fault.IO_ERROR)
    with pytest.raises(OSError, match="Input/output error"):
        tagged.request()
    bench.mend("door-reader")
    assert tagged.request() == ATQA


def test_noise_follows_its_seed(bench, chip):
    def versions(seed):
        bench.inject("door-reader", Fault.NOISE, one_in=3, seed=seed)
        return [chip[Reg.VERSION] for _ in range(50)]

    assert versions(1) == versions(1) != versions(2)


def test_a_tag_pulled_mid_read_leaves_half_a_uid(bench, tagged):
    bench.inject("door-reader", Fault.PULLED_MID_READ)
    assert tagged.request() == ATQA
    assert tagged.ask("93 20") == "880407"
    assert tagged[Reg.CONTROL] == 0x14
    assert [tagged.request(), tagged.request()] == ["", ""]
    bench.mend()
    tagged.wait(0.005)
    assert tagged.request() == ATQA


def test_every_third_request_is_missed(bench, tagged):
    bench.inject("door-reader", Fault.MISSED_READS, one_in=3)
    answers = []
    for _ in range(6):
        answers.append(tagged.request())
        tagged.ask("00")  # back to idle
    assert answers == [ATQA, ATQA, ""] * 2


@pytest.mark.parametrize("bench", ["full"], indirect=True)
def test_the_multiplexer_reaches_only_the_reader_at_its_address(bench, chip):
    address = [OutputDevice(pin) for pin in (22, 23, 24, 27)]
    bench.readers["seat-10"].version = 0xB2
    assert chip[Reg.VERSION] == 0x92
    address[1].on()
    address[3].on()
    assert chip[Reg.VERSION] == 0xB2
    address[0].on()
    assert chip[Reg.VERSION] == 0x00
    assert [reader.transfers for reader in bench.readers.values()] == [1] + [0] * 9 + [1]
