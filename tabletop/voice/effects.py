"""The loudspeaker's version of each sound: the buzzer's tunes on a softer instrument, and wind."""

from array import array
from collections.abc import Iterator
from functools import cache
from itertools import chain, cycle, islice
from math import exp, sin, tau
from random import Random

from tabletop.hardware.tunes import USUAL_SECONDS, Note, tune
from tabletop.vocabulary import Sound
from tabletop.voice.pcm import FULL, RATE, Samples, frames

NOTE_LEVEL = 0.25 * FULL
ATTACK_FRAMES = 60  # a note that begins or ends at once clicks
HARMONICS = (0.6, 0.25, 0.15)  # a small speaker has no bass, and gives only a low note's overtones
WIND_LEVEL = 0.07 * FULL  # about 9 dB under speech
WIND_LOOP_SECONDS = 4


def effect(sound: Sound, seconds: float | None = None) -> Iterator[int]:
    """Each note is made only when it is reached."""
    if sound is Sound.MASKING:
        return islice(cycle(wind()), frames(USUAL_SECONDS if seconds is None else seconds))
    return chain.from_iterable(map(_note, tune(sound, seconds)))


def _note(note: Note) -> Iterator[int]:
    length = frames(note.seconds)
    wave = _one_cycle()
    stride = note.hertz * len(wave) / RATE
    for frame in range(length):
        edge = min(frame, length - frame, ATTACK_FRAMES) / ATTACK_FRAMES
        yield int(wave[int(frame * stride) % len(wave)] * edge * exp(-1.5 * frame / length))


@cache
def _one_cycle(steps: int = 1024) -> list[float]:
    return [
        NOTE_LEVEL * sum(part * sin(tau * n * step / steps) for n, part in enumerate(HARMONICS, 1))
        for step in range(steps)
    ]


@cache
def wind() -> Samples:
    """A rumble that swells, with a steady hiss: rustling sleeves are high-pitched."""
    chance = Random(0)  # the same every night, so that it says nothing about this one
    length = frames(WIND_LOOP_SECONDS)
    samples = array("h")
    rumble = 0.0
    for frame in range(length):
        hiss = chance.uniform(-1, 1)
        rumble += 0.08 * (hiss - rumble)
        swell = 3 + sin(tau * frame / length)
        samples.append(int(WIND_LEVEL * (swell * rumble + 0.4 * hiss)))
    return samples
