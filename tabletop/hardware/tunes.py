"""The buzzer's version of each sound.

An active buzzer has only one pitch, so every tune also has a rhythm of its own.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tabletop.vocabulary import Sound


class Note(NamedTuple):
    hertz: int  # 0 is a rest
    seconds: float


C4, EB4, FS4, G4 = 262, 311, 370, 392
C5, E5, G5, A5, C6, E6, G6, C7 = 523, 659, 784, 880, 1047, 1319, 1568, 2093

GAP = 0.03  # between notes
USUAL_SECONDS = 2.0  # of a stretched sound whose cue gives no length

_TUNES: dict[Sound, list[tuple[int, float]]] = {
    Sound.FANFARE: [(C5, 0.1), (E5, 0.1), (G5, 0.1), (C6, 0.3), (G5, 0.1), (C6, 0.7)],
    Sound.DOOM: [(G4, 0.45), (FS4, 0.45), (EB4, 0.45), (C4, 1.1)],
    Sound.COUNT: [(A5, 0.15)],
    Sound.HEARTBEAT: [(130, 0.09), (0, 0.08), (110, 0.15)],
    Sound.QUESTION: [(E5, 0.07), (A5, 0.22)],
    Sound.CHIME: [(E6, 0.18), (C6, 0.3)],
    Sound.TICK: [(C7, 0.02)],
    Sound.THUD: [(110, 0.25)],
    Sound.JINGLE: [(G6, 0.04), (C7, 0.04), (G6, 0.04), (C7, 0.12)],
    Sound.BOLT: [(G4, 0.03), (C4, 0.03), (0, 0.1), (165, 0.2)],
    Sound.BUZZ: [(150, 0.5)],
}


def tune(sound: Sound, seconds: float | None = None) -> Iterator[Note]:
    if sound in _TUNES:
        for hertz, length in _TUNES[sound]:
            yield Note(hertz, length)
            yield Note(0, GAP)
    else:
        stretched = _slide if sound is Sound.HOLD else _noise
        yield from stretched(USUAL_SECONDS if seconds is None else seconds)


def _slide(seconds: float) -> Iterator[Note]:
    """Pips that climb an octave and a half, and run together as they go."""
    pips = max(1, round(seconds / 0.125))
    for pip in range(pips):
        part = (pip + 1) / pips
        gap = 0.7 * (1 - part)
        yield Note(round(G4 * 2 ** (1.5 * part)), seconds / pips * (1 - gap))
        yield Note(0, seconds / pips * gap)


def _noise(seconds: float) -> Iterator[Note]:
    pitches = Random(0)  # the same every night, so that it says nothing about this one
    notes = max(1, round(seconds / 0.04))
    for _ in range(notes):
        yield Note(pitches.randrange(100, 900), seconds / notes)
