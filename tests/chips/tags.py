"""ISO/IEC 14443-3 type A tags, as far as selection. They have no memory and no cipher."""

import random
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from operator import xor
from typing import Self

WAKE_TIME = 0.005  # of field, before a tag listens
RESET_TIME = 0.005  # without field, before a tag is sure to have forgotten its state
BIT_TIME = 128 / 13.56e6
REPLY_DELAY = 1236 / 13.56e6  # the frame delay time

CRC_A_PRESET = 0x6363
CRC_A_POLYNOMIAL = 0x8408  # reflected

SELECT_CODES = (0x93, 0x95, 0x97)  # by cascade level
WHOLE_UID = 0x70  # the count byte of a SELECT
CASCADE_TAG = b"\x88"
SAK_MORE_LEVELS = 0x04
RANDOM_UID_MARK = 0x08
# By UID length. The 4-byte tag answers as a MIFARE Classic 1K does, the 7-byte one as an NTAG213.
ATQA = {4: b"\x04\x00", 7: b"\x44\x00", 10: b"\x84\x00"}
SAK = {4: 0x08, 7: 0x00, 10: 0x00}


def crc(data: bytes, value: int = CRC_A_PRESET) -> int:
    for byte in data:
        value ^= byte
        for _ in range(8):
            value = value >> 1 ^ (CRC_A_POLYNOMIAL if value & 1 else 0)
    return value


def with_crc(data: bytes, preset: int = CRC_A_PRESET) -> bytes:
    return data + crc(data, preset).to_bytes(2, "little")


@dataclass(frozen=True)
class Frame:
    """Data bits in the air. The lowest bit of `value` goes first."""

    value: int
    length: int

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(int.from_bytes(data, "little"), 8 * len(data))

    def __bytes__(self) -> bytes:
        return self.value.to_bytes((self.length + 7) // 8, "little")

    def first(self, bits: int) -> "Frame":
        return Frame(self.value & (1 << bits) - 1, bits)

    def after(self, bits: int) -> "Frame":
        return Frame(self.value >> bits, self.length - bits)

    @property
    def duration(self) -> float:
        """With a parity bit for each byte, a start bit and an end bit."""
        return (self.length + self.length // 8 + 2) * BIT_TIME


REQA = Frame(0x26, 7)
WUPA = Frame(0x52, 7)
HLTA = Frame.of(with_crc(b"\x50\x00"))


class State(Enum):
    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class Tag:
    """A tag with a UID in hex. A 4-byte UID that starts with 08 is new each time it is powered."""

    def __init__(self, uid: str) -> None:
        self.uid = bytes.fromhex(uid)
        if len(self.uid) not in ATQA:
            raise ValueError(f"a UID has 4, 7 or 10 bytes, and {uid} has {len(self.uid)}")
        self.state = State.IDLE
        self._resting_state = State.IDLE
        self._level = 0
        self._random = random.Random(uid)
        self._powered_at: float | None = None
        self._unpowered_at = float("-inf")

    def power(self, on: bool, now: float) -> None:
        if on and self._powered_at is None:
            self._powered_at = now
            if now - self._unpowered_at >= RESET_TIME:
                self._reset()
        elif not on and self._powered_at is not None:
            self._powered_at, self._unpowered_at = None, now

    def hear(self, frame: Frame, began: float) -> Frame | None:
        """The answer to a frame that began at that time, or None for silence."""
        if self._powered_at is None or began - self._powered_at < WAKE_TIME:
            return None
        if self.state in (State.IDLE, State.HALT):
            return self._hear_at_rest(frame)
        if self.state is State.READY:
            return self._hear_when_ready(frame)
        halts = frame == HLTA
        self.state = State.HALT if halts else self._resting_state
        return None

    def _reset(self) -> None:
        self.state = State.IDLE
        if len(self.uid) == 4 and self.uid[0] == RANDOM_UID_MARK:
            self.uid = self.uid[:1] + self._random.randbytes(3)

    def _hear_at_rest(self, frame: Frame) -> Frame | None:
        if frame == WUPA or (frame == REQA and self.state is State.IDLE):
            self._resting_state, self.state, self._level = self.state, State.READY, 0
            return Frame.of(ATQA[len(self.uid)])
        return None

    def _hear_when_ready(self, frame: Frame) -> Frame | None:
        code, part = SELECT_CODES[self._level], self._uid_part()
        if frame == Frame.of(with_crc(bytes([code, WHOLE_UID]) + part)):
            return self._be_selected()
        whole_bytes, extra_bits = divmod(frame.length, 8)
        header = bytes([code, whole_bytes << 4 & 0xFF | extra_bits])
        if 2 <= whole_bytes < 7 and bytes(frame).startswith(header):
            known, mine = frame.after(16), Frame.of(part)
            return mine.after(known.length) if mine.first(known.length) == known else None
        self.state = self._resting_state
        return None

    def _be_selected(self) -> Frame:
        if self._on_last_level():
            self.state, sak = State.ACTIVE, SAK[len(self.uid)]
        else:
            self._level, sak = self._level + 1, SAK_MORE_LEVELS
        return Frame.of(with_crc(bytes([sak])))

    def _on_last_level(self) -> bool:
        return len(self.uid) - 3 * self._level == 4

    def _uid_part(self) -> bytes:
        """The four bytes of this cascade level, and their XOR."""
        rest = self.uid[3 * self._level :]
        part = rest if self._on_last_level() else CASCADE_TAG + rest[:3]
        return part + bytes([reduce(xor, part)])


def overlay(replies: list[Frame]) -> tuple[Frame, int | None]:
    """What a reader hears when tags answer at once, and the first bit on which they differ."""
    ones = zeros = 0
    for reply in replies:
        ones |= reply.value
        zeros |= reply.value ^ (1 << reply.length) - 1
    heard = Frame(ones, max(reply.length for reply in replies))
    clashes = ones & zeros
    return heard, (clashes & -clashes).bit_length() - 1 if clashes else None
