"""What players do. A building is named by its seat and its lot: its place in the street, from 0."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.games.not_so_neighborly.cards import MAX_BUILDINGS, MAX_NAME, MAX_POINTS, Harm
from tabletop.games.play import Action, Seat

CardName = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Lot = Annotated[int, Meta(ge=0, lt=MAX_BUILDINGS)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]


class EndTurn(Action, frozen=True):
    pass


# With physical cards


class Build(Action, frozen=True):
    seat: Seat
    card: CardName
    points: Points | None = None  # as printed, where the deck file does not know or is wrong


class Attack(Action, frozen=True):
    seat: Seat
    lot: Lot
    card: Harm


class Repair(Action, frozen=True):
    seat: Seat
    lot: Lot


class Demolish(Action, frozen=True):
    """Also a Petty Neighbor's revenge."""

    seat: Seat
    lot: Lot


class Steal(Action, frozen=True):
    seat: Seat
    lot: Lot
    by: Seat


class Trade(Action, frozen=True):
    seat: Seat
    lot: Lot
    by: Seat
    own_lot: Lot


class Skip(Action, frozen=True):
    pass


class GiveTurn(Action, frozen=True):
    seat: Seat


class NameWinner(Action, frozen=True):
    """For a table that does not keep the streets up."""

    seat: Seat


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    card: CardName
    points: Points | None = None
    attack: Harm | None = None


class Fix(Action, frozen=True):
    """Make a street what the cards on the table say, whatever led there."""

    seat: Seat
    buildings: Annotated[tuple[Entry, ...], Meta(max_length=MAX_BUILDINGS)]


class Undo(Action, frozen=True):
    pass


# With dealt cards


class Draw(Action, frozen=True):
    pass


class Play(Action, frozen=True):
    card: CardName
    seat: Seat | None = None  # the target
    lot: Lot | None = None
    own_lot: Lot | None = None  # what a Trade gives


class Discard(Action, frozen=True):
    card: CardName


class LetItGo(Action, frozen=True):
    """Do not strike back."""


class MoveOn(Action, frozen=True):
    """The table stops waiting for a player."""


class TimeUp(Action, frozen=True):
    pass
