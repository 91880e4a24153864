"""The board's actions. With dealt cards, the card layer makes these moves for the seats."""

from typing import Annotated, Literal, Self

from msgspec import Meta, field, structs

from tabletop.games.play import Action, Seat
from tabletop.vocabulary import MAX_SEATS

Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
Tag = Annotated[int, Meta(ge=1, le=1_000_000)]


class Sit(Action, frozen=True):
    """Join the game in Setup."""

    seat: Seat


class Leave(Action, frozen=True):
    seat: Seat


class NextPhase(Action, frozen=True):
    pass


class BackToSetup(Action, frozen=True):
    pass


class SitDown(Action, frozen=True):
    """Finish trading."""

    seat: Seat


class Declare(Action, frozen=True):
    seat: Seat


class StartWindow(Action, frozen=True):
    """A power is declared, and a single pad cannot tell by whom."""


class Lever(Action, frozen=True):
    seat: Seat


class CloseWindow(Action, frozen=True):
    pass


class CancelFloor(Action, frozen=True):
    """The last declaration or Lever was a hand brushing a wedge."""


class EndPower(Action, frozen=True):
    pass


class GiveKey(Action, frozen=True):
    to: Seat
    giver: Seat | None = field(default=None, name="from")
    tag: Tag | None = None

    def as_button(self) -> Self:
        return structs.replace(self, tag=None)


class RecogniseKey(Action, frozen=True):
    """A key that was given on a screen has turned up on its holder's mat."""

    seat: Seat
    tag: int


class Bar(Action, frozen=True):
    seat: Seat


class CallVote(Action, frozen=True):
    seat: Seat


class VoteResult(Action, frozen=True):
    passed: bool


class Unlock(Action, frozen=True):
    tag: Tag | None = None

    def as_button(self) -> Self:
        return structs.replace(self, tag=None)


class Refuse(Action, frozen=True):
    pass


class Undo(Action, frozen=True):
    pass


class Fix(Action, frozen=True):
    """Fix the table. What is left out stays as it is."""

    holders: Seats | None = None
    unlocked_by: Seats | None = None
    barred: Seats | None = None
    phase: Literal["setup", "trading", "powers"] | None = None
    left: Seat | None = None
    neighbor: Seat | None = None  # whoever opened this lock, or is nominated, was a Neighbor
