"""One player's neighborhood: what it is worth, and what guards it."""

from functools import lru_cache

from msgspec import Struct

from tabletop.games.not_so_neighborly import cards
from tabletop.games.not_so_neighborly.cards import Deck, Harm


class Building(Struct, frozen=True):
    card: str
    points: int  # as printed
    attack: Harm | None = None


Street = tuple[Building, ...]  # a building's place in it is its lot, counted from 0


class Combo(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]
    points: int


COMBOS = (
    Combo("community", (cards.PARK, cards.HOUSE, cards.APARTMENT), 5),
    Combo("safe", (cards.STATION, cards.WATCH), 3),
)


class Set(Struct, frozen=True):
    combo: str
    lots: tuple[int, ...]
    points: int


class Tally(Struct, frozen=True):
    score: int
    sets: tuple[Set, ...]
    single: tuple[int, ...]  # the lots that are in no set
    safe_from: tuple[Harm, ...]


@lru_cache(maxsize=1024)
def tally(street: Street) -> Tally:
    working: dict[str, list[int]] = {}
    # Cheapest first, so that the dearer of two Parks keeps its own points.
    for lot in sorted(range(len(street)), key=lambda lot: street[lot].points):
        if street[lot].attack is None:
            working.setdefault(street[lot].card, []).append(lot)
    sets = tuple(
        # A set is a bonus, also in a deck whose cards are worth more apart.
        Set(combo.name, lots, max(combo.points, _printed(street, lots)))
        for combo in COMBOS
        for lots in zip(*(working.get(card, ()) for card in combo.cards), strict=False)
    )
    in_sets = {lot for each in sets for lot in each.lots}
    single = tuple(lot for lot in range(len(street)) if lot not in in_sets)
    return Tally(
        score=sum(each.points for each in sets) + _printed(street, single),
        sets=sets,
        single=single,
        safe_from=tuple(harm for harm, guard in cards.GUARDS.items() if guard in working),
    )


def _printed(street: Street, lots: tuple[int, ...]) -> int:
    return sum(street[lot].points for lot in lots if street[lot].attack is None)


def score(street: Street) -> int:
    return tally(street).score


def every_building(deck: Deck) -> Street:
    """The best street that a deck allows."""
    return tuple(
        Building(kind.card, kind.points)
        for kind in deck
        if kind.points is not None
        for _ in range(kind.copies)
    )
