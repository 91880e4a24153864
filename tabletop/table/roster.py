"""Who sits where."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tabletop.games.play import Names

_MENTION = re.compile(r"<seat-([1-9]|10)>")


class Roster(Struct, frozen=True):
    taken: tuple[int, ...] = ()
    names: dict[int, str] = {}

    def seating(self, seats: Iterable[int]) -> "Roster":
        return replace(self, taken=tuple(sorted(set(seats))))

    def naming(self, seat: int, name: str) -> "Roster":
        names = {other: old for other, old in self.names.items() if other != seat}
        return replace(self, names=names | {seat: name} if name else names)

    def tidied(self) -> "Roster":
        """Without the names of those who left. A game keeps them, since leaving can be undone."""
        return replace(self, names={s: name for s, name in self.names.items() if s in self.taken})


def with_names(sentence: str, names: Names) -> str:
    """Put names in place of a sentence's mentions, in one pass, so that a name stays a name."""
    return _MENTION.sub(lambda mention: _isolated(names[int(mention[1])]), sentence)


def _isolated(name: str) -> str:
    """Two right-to-left names in one sentence would otherwise change places."""
    if name.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in name):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
