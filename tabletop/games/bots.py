"""What a bot is: a function from one seat's view to a move."""

from collections.abc import Callable, Sequence
from functools import cached_property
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
        self._game = game
        self._me = me

    @cached_property
    def game(self) -> Any:
        return self._game()

    @cached_property
    def me(self) -> Any:
        return self._me()


# A bot keeps no memory of its own, so a restart or a handover loses nothing. None is "not now".
Bot = Callable[[Sight, Random], Action | None]
