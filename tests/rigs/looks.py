"""How a player tells one light from another, by brightness alone.

These are stated afresh, and not taken from the patterns, so that a wrong pattern fails a test.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

DIM = 0.15


class Look(NamedTuple):
    seconds: float  # how long it takes to be sure
    fits: Callable[[Sequence[float]], bool]


def steady(low, high):
    return Look(0.1, lambda levels: low <= min(levels) == max(levels) <= high)


def swing(levels):
    return max(levels) - min(levels)


def turns(levels):
    """How often the light changes from rising to falling, or back."""
    rising = [after > before for before, after in pairwise(levels) if after != before]
    return sum(one != other for one, other in pairwise(rising))


def blinks(levels):
    return sum(after > before for before, after in pairwise(levels))


LOOKS = {
    "off": steady(0, 0),
    "seated": steady(0.01, DIM),
    "night": steady(DIM, 0.5),
    "key": steady(1, 1),
    "open": steady(1, 1),  # a lock lamp
    "used": Look(0.4, lambda levels: 0 < sorted(levels)[len(levels) // 2] < DIM),
    "floor": Look(0.8, lambda levels: swing(levels) > 0.4 and turns(levels) <= 1),
    "nominee": Look(0.8, lambda levels: swing(levels) > 0.8 and turns(levels) >= 3),
    "asking": Look(0.8, lambda levels: max(levels) < 0.7 and turns(levels) >= 2),
    "mismatch": Look(1.6, lambda levels: set(levels) == {0, 1} and blinks(levels) == 2),
    "win": Look(2, lambda levels: swing(levels) > 0.8),
}
