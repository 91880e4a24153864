"""The unmodified `mfrc522` package on the models, with each of its known quirks.

Other people wrote it, against real chips. That it works here, and goes wrong where its source says
that it must, is the evidence that the models are not tuned to our drivers.
"""

import importlib
import logging
from unittest.mock import Mock, call

import pytest

from . import Fault

CARD = "deadbeef"
STICKER = "04e716d22f6680"
OTHER_STICKER = "04e716aabbcc80"
BOARD, BCM = 10, 11


@pytest.fixture
def library(bench, monkeypatch):
    monkeypatch.setattr(logging.getLogger("mfrc522Logger"), "handlers", [])
    return importlib.import_module("mfrc522")


@pytest.fixture
def gpio(library, monkeypatch):
    """An RPi.GPIO that works, since the library cannot start without one."""
    gpio = Mock(**{"getmode.return_value": None})
    monkeypatch.setattr(importlib.import_module("mfrc522.MFRC522"), "GPIO", gpio)
    return gpio


@pytest.fixture
def stock(library, gpio):
    return library.MFRC522()


@pytest.fixture
def simple(library, gpio):
    return library.SimpleMFRC522()


def lay(bench, *uids):
    bench.lift()
    bench.place(*uids)
    bench.clock.sleep(0.005)


def select(stock):
    assert stock.MFRC522_Request(stock.PICC_REQIDL) == (stock.MI_OK, 16)
    status, serial = stock.MFRC522_Anticoll()
    assert status == stock.MI_OK
    return bytes(serial).hex(), stock.MFRC522_SelectTag(serial)


def test_it_reads_and_selects_a_card(bench, stock):
    lay(bench, CARD)
    assert select(stock) == ("deadbeef22", 0x08)


def test_it_gets_the_standards_crc_from_the_coprocessor(stock):
    assert stock.CalulateCRC([0x00, 0x00]) == [0xA0, 0x1E]


def test_an_empty_poll_takes_2013_transfers_though_the_timer_ran_out_long_before(bench, stock):
    reader = bench.readers["door"]
    before = reader.transfers
    stock.MFRC522_Request(stock.PICC_REQIDL)
    assert reader.transfers - before == 2013
    assert stock.Read_MFRC522(stock.CommIrqReg) & 0x01


def test_a_resting_tag_reads_on_every_second_poll(bench, simple):
    lay(bench, CARD)
    assert [simple.read_id_no_block() for _ in range(4)] == [0xDEADBEEF22, None] * 2


def test_two_tags_read_as_nothing(bench, simple):
    lay(bench, CARD, "01020304")
    assert [simple.read_id_no_block() for _ in range(3)] == [None] * 3


def test_it_never_halts_a_tag_so_a_selected_one_answers_again(bench, stock):
    lay(bench, CARD)
    first = select(stock)
    assert stock.MFRC522_Request(stock.PICC_REQIDL)[0] == stock.MI_ERR
    assert select(stock) == first
    assert not [name for name in dir(stock) if "halt" in name.lower() and name != "PICC_HALT"]


def test_two_stickers_get_one_id(bench, simple):
    ids = []
    for sticker in (STICKER, OTHER_STICKER):
        lay(bench, sticker)
        ids.append(simple.read_id_no_block())
    assert ids == [0x8804E7167D] * 2


def test_its_read_tries_to_authenticate_and_the_model_notices(bench, simple):
    lay(bench, STICKER)
    assert simple.read_no_block() == (0x8804E7167D, "")
    assert bench.readers["door"].tried_to_authenticate


@pytest.mark.parametrize(
    ("tags", "fault"),
    [((), None), ((CARD, STICKER), None), ((CARD,), Fault.ABSENT), ((CARD,), Fault.STUCK_HIGH)],
)
def test_no_tag_a_collision_and_a_dead_reader_give_one_error(bench, stock, tags, fault):
    lay(bench, *tags)
    if fault:
        bench.inject("door-reader", fault)
    assert stock.MFRC522_Request(stock.PICC_REQIDL) == (stock.MI_ERR, 0)


def test_its_constructor_picks_board_numbering_and_adds_a_log_handler(library, gpio):
    library.MFRC522()
    library.MFRC522()
    gpio.setmode.assert_called_with(BOARD)
    handlers = logging.getLogger("mfrc522Logger").handlers
    assert [type(handler) for handler in handlers].count(logging.StreamHandler) == 2


def test_under_bcm_numbering_it_resets_gpio_15(library, gpio):
    gpio.getmode.return_value = BCM
    library.MFRC522()
    gpio.output.assert_called_once_with(15, 1)


def test_its_close_frees_every_pin(stock, gpio):
    stock.Close_MFRC522()
    assert gpio.cleanup.call_args_list == [call()]


def test_it_cannot_start_where_rpi_gpio_fails(bench, library):
    with pytest.raises(RuntimeError):
        library.MFRC522()
    assert bench.rpi_gpio.calls == ["getmode"]
