"""The rules, one folder a game. Pure: no clock, I/O, threads, Flask or GPIO.

A folder is a game if its package has a `GAME`.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from tabletop.errors import Malformed
from tabletop.games.rules import Game


@cache
def catalogue() -> Mapping[str, Game]:
    packages = (import_module(f"{__name__}.{m.name}") for m in iter_modules(__path__) if m.ispkg)
    return {p.GAME.name: p.GAME for p in packages if hasattr(p, "GAME")}


def find_game(name: str) -> Game:
    games = catalogue()
    if name not in games:
        raise Malformed(f"This rig plays {' and '.join(games)}, and no other game.")
    return games[name]
