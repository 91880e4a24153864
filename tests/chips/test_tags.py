import pytest

from .tags import HLTA, REQA, WUPA, Frame, State, Tag, overlay, with_crc

STICKER = "04e716d22f6680"
AWAKE = 0.005


def frame(text):
    return Frame.of(bytes.fromhex(text))


def sealed(text):
    return Frame.of(with_crc(bytes.fromhex(text)))


def powered(uid, *frames):
    tag = Tag(uid)
    tag.power(True, 0)
    for heard in frames:
        tag.hear(heard, AWAKE)
    return tag


def active():
    return powered("01020304", REQA, sealed("93 70 01020304 04"))


@pytest.mark.parametrize(
    ("data", "check"), [("0000", "a01e"), ("1234", "26cf"), ("5000", "57cd"), ("08", "b6dd")]
)
def test_crc_a_matches_the_standard(data, check):
    assert with_crc(bytes.fromhex(data)).hex() == data + check


@pytest.mark.parametrize(
    ("uid", "atqa", "levels"),
    [
        ("01020304", "0400", [("93", "01020304 04", "08")]),
        (STICKER, "4400", [("93", "8804e716 7d", "04"), ("95", "d22f6680 1b", "00")]),
        (
            "0102030405060708090a",
            "8400",
            [("93", "88010203 88", "04"), ("95", "88040506 8f", "04"), ("97", "0708090a 0c", "00")],
        ),
    ],
)
def test_a_tag_is_selected_level_by_level(uid, atqa, levels):
    tag = powered(uid)
    assert tag.hear(REQA, AWAKE) == frame(atqa)
    for code, part, sak in levels:
        assert tag.state is State.READY
        assert tag.hear(frame(f"{code} 20"), AWAKE) == frame(part)
        assert tag.hear(sealed(f"{code} 70 {part}"), AWAKE) == sealed(sak)
    assert tag.state is State.ACTIVE


def test_a_uid_of_another_length_is_refused():
    with pytest.raises(ValueError, match="4, 7 or 10"):
        Tag("0102030405")


def test_a_tag_needs_five_milliseconds_to_wake():
    tag = powered(STICKER)
    assert tag.hear(REQA, 0.0049) is None
    assert tag.hear(REQA, 0.005) == frame("4400")


def test_a_request_is_seven_bits():
    assert powered(STICKER).hear(frame("26"), AWAKE) is None


def test_only_a_tag_with_the_known_bits_answers_and_the_other_stays_ready():
    three_bits_known = Frame(0b101 << 16 | 0x2393, 19)
    match, other = powered("05020304", REQA), powered("01020304", REQA)
    assert match.hear(three_bits_known, AWAKE) == frame("05020304 00").after(3)
    assert other.hear(three_bits_known, AWAKE) is None
    assert other.state is State.READY


@pytest.mark.parametrize(
    "stray", [REQA, HLTA, frame("95 20"), frame("93 30"), frame("93 70 8804e716 7d 0000")]
)
def test_anything_unexpected_sends_a_ready_tag_back_to_idle(stray):
    tag = powered(STICKER, REQA)
    assert tag.hear(stray, AWAKE) is None
    assert tag.state is State.IDLE


def test_a_halted_tag_hears_only_wupa_and_falls_back_to_halt():
    tag = active()
    assert tag.hear(frame("50 00 57 cd"), AWAKE) is None
    assert tag.hear(REQA, AWAKE) is None
    assert tag.hear(WUPA, AWAKE) == frame("0400")
    tag.hear(REQA, AWAKE)
    assert tag.state is State.HALT


@pytest.mark.parametrize(("dark", "state"), [(0.0049, State.ACTIVE), (0.0051, State.IDLE)])
def test_a_tag_needs_five_milliseconds_without_field_to_reset(dark, state):
    tag = active()
    tag.power(False, 1)
    tag.power(True, 1 + dark)
    assert tag.state is state


def test_a_phone_has_a_new_uid_each_time():
    phone = powered("08000000")
    first = phone.uid
    phone.power(False, 1)
    phone.power(True, 2)
    assert phone.uid != first
    assert phone.uid[0] == 0x08


def test_replies_collide_at_the_first_bit_that_differs():
    assert overlay([frame("4400"), frame("4400")]) == (frame("4400"), None)
    assert overlay([frame("4400"), frame("0401")]) == (frame("4401"), 6)
