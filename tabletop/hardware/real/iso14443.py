"""Asks the tags in a field who they are (ISO/IEC 14443-3, type A). Nothing is authenticated."""

from collections.abc import Callable
from enum import Enum, auto
from functools import reduce
from operator import xor

WUPA = b"\x52"
SHORT_FRAME_BITS = 7
CASCADE_LEVELS = (0x93, 0x95, 0x97)
NO_BITS_KNOWN = 0x20
ALL_BITS_KNOWN = 0x70
CASCADE_TAG = 0x88  # stands first in a part of a UID that goes on
UID_GOES_ON = 0x04  # in the SAK


class Heard(Enum):
    NOTHING = auto()
    SEVERAL = auto()
    GARBLED = auto()  # something is there


Sighting = str | Heard  # a whole UID in lower-case hex, or the reason that there is none

# Sends a frame, with this many bits of its last byte (0 for all), and returns the reply.
Transceive = Callable[[bytes, int], bytes | Heard]


def crc_a(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ 0x8408 if crc & 1 else crc >> 1
    return crc.to_bytes(2, "little")


def identify(transceive: Transceive) -> Sighting:
    atqa = transceive(WUPA, SHORT_FRAME_BITS)
    if isinstance(atqa, Heard):
        return atqa
    uid = b""
    for level in CASCADE_LEVELS:
        part = transceive(bytes((level, NO_BITS_KNOWN)), 0)
        if part is Heard.SEVERAL:
            return part
        if isinstance(part, Heard) or len(part) != 5 or reduce(xor, part):
            break
        # Only the tag with exactly these bytes answers, which proves that they were read right.
        select = bytes((level, ALL_BITS_KNOWN)) + part
        sak = transceive(select + crc_a(select), 0)
        if isinstance(sak, Heard) or sak[1:] != crc_a(sak[:1]):
            break
        if not sak[0] & UID_GOES_ON:
            return (uid + part[:4]).hex()
        if part[0] != CASCADE_TAG:
            break
        uid += part[1:4]
    return Heard.GARBLED
