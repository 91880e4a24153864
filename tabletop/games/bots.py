"""What a bot is: a function from one seat's view to a move."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tabletop.games.play import Action


class Sight:
    """All that a bot may know: what its seat's phone would be sent, worked out on demand."""

    def __init__(
        self,
        seat: int,
        legal: Sequence[Action],
        game: Callable[[], Any],
        me: Callable[[], Any],
    ) -> None:
        self.seat = seat
        self.legal = legal
        self._look_at_game, self._look_at_me = game, me
        self._game = self._me = None

    # Not `cached_property`: on Python 3.11 it takes a lock, which a simulation feels.
    @property
    def game(self) -> Any:
        if self._game is None:
            self._game = self._look_at_game()
        return self._game

    @property
    def me(self) -> Any:
        if self._me is None:
            self._me = self._look_at_me()
        return self._me


# A bot keeps no memory of its own, so a restart or a handover loses nothing. None is "not now".
Bot = Callable[[Sight, Random], Action | None]
