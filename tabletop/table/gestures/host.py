"""What gestures need from the table."""

from typing import Protocol

from tabletop.games.controls import Hold, KeyPlaced, Meaning
from tabletop.games.play import Action


class Host(Protocol):
    def gesture(self, action: Action, touched: str | None = None) -> bool:
        """Perform an action. If the rules refuse it, give their reason as a hint and be false."""

    def prelude(self, action: Action) -> None:
        """Perform an action that comes with a question, and so does not close it."""

    def key_meaning(self, key: KeyPlaced) -> Meaning | Hold | None: ...

    def let_go(self, pad: str) -> None: ...

    def reveal_code(self) -> None: ...
