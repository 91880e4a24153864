"""The deck as an owner of the box writes it down. A game stores only its `Deck`."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from tabletop.errors import IllegalAction
from tabletop.games.not_so_neighborly import cards, text
from tabletop.games.not_so_neighborly.cards import Deck, Kind
from tabletop.games.not_so_neighborly.street import COMBOS, every_building, score, tally

MAX_BUILD_TYPES = 20

Copies = Annotated[int, Meta(ge=0, le=cards.MAX_BUILDINGS)]


class Printed(Struct, frozen=True):
    copies: Copies
    points: Annotated[int, Meta(ge=0, le=cards.MAX_POINTS)]
    assumed: Annotated[tuple[Literal["name", "copies", "points"], ...], Meta(max_length=3)] = ()


class Protect(Struct, frozen=True):
    neighborhood_watch: Printed
    fire_station: Printed


class Attack(Struct, frozen=True):
    crime: Copies
    fire: Copies
    demolish: Copies
    petty_neighbor: Copies


class Action(Struct, frozen=True):
    discard: Copies
    nosy_neighbor: Copies
    skip: Copies
    steal: Copies
    trade: Copies


class Repair(Struct, frozen=True):
    fixer_upper: Copies


class DeckFile(Struct, frozen=True):
    """Raises `IllegalAction` unless it can be dealt and won. `str` tells how it was read."""

    build: dict[Annotated[str, Meta(max_length=cards.MAX_NAME)], Printed]
    protect: Protect
    attack: Attack
    action: Action
    repair: Repair

    def __post_init__(self) -> None:
        if fault := next(_name_faults(self), None) or next(_size_faults(self), None):
            raise IllegalAction(fault)

    def lines(self) -> Iterator[tuple[str, Printed | int]]:
        others = (self.protect, self.attack, self.action, self.repair)
        for section in (self.build, *map(structs.asdict, others)):
            yield from ((_card_name(name), line) for name, line in section.items())

    @property
    def deck(self) -> Deck:
        return tuple(
            Kind(card, line) if isinstance(line, int) else Kind(card, line.copies, line.points)
            for card, line in self.lines()
        )

    def __str__(self) -> str:
        street = every_building(self.deck)
        made = [each.combo for each in tally(street).sets]
        rows = [f"{text.TITLE} deck, {_size(self.deck)} cards"]
        rows += [_row(card, line) for card, line in self.lines()]
        rows += [f"{text.COMBOS[c.name]}s possible: {made.count(c.name)}" for c in COMBOS]
        return "\n".join([*rows, f"Best possible score: {score(street)}"])


def _row(card: str, line: Printed | int) -> str:
    if isinstance(line, int):
        return f"  {line:2} x {text.title(card)}"
    assumed = f"  assumed: {', '.join(sorted(set(line.assumed)))}" if line.assumed else ""
    worth = text.count(line.points, "point")
    return f"  {line.copies:2} x {text.title(card):{cards.MAX_NAME}} {worth:8}{assumed}".rstrip()


def _card_name(written: str) -> str:
    return "-".join(re.sub("[-_]", " ", unicodedata.normalize("NFC", written).lower()).split())


def _size(deck: Deck) -> int:
    return sum(kind.copies for kind in deck)


def _name_faults(file: DeckFile) -> Iterator[str]:
    if len(file.build) > MAX_BUILD_TYPES:
        yield f"[build] has {len(file.build)} kinds of building. List at most {MAX_BUILD_TYPES}."
    names = [cards.UNNAMED, *(card for card, _ in file.lines())]
    for written in file.build:
        name = _card_name(written)
        if not name or not all(
            c in "-'\u2019&." or unicodedata.category(c)[0] in "LMN" for c in name
        ):
            yield f'build."{written}" cannot be a name. Use letters, digits, spaces and hyphens.'
        if names.count(name) > 1:
            yield f'build."{written}" is already the name of a card. Rename it or delete it.'


def _size_faults(file: DeckFile) -> Iterator[str]:
    size, street = _size(file.deck), every_building(file.deck)
    most_players = cards.PLAYERS[-1]
    if size < (needed := most_players * cards.FIRST_HAND):
        yield (
            f"this deck cannot be dealt: it has {text.count(size, 'card')}, and {most_players} "
            f"players need {needed}. Add copies."
        )
    if size > cards.MAX_CARDS:
        yield f"this deck has {size} cards. Use at most {cards.MAX_CARDS}."
    if len(street) > cards.MAX_BUILDINGS:
        yield f"this deck has {len(street)} buildings. Use at most {cards.MAX_BUILDINGS}."
    if score(street) < cards.TARGET_SCORE:
        yield (
            f"this deck cannot be won: all its buildings together score {score(street)}, and "
            f"winning takes {cards.TARGET_SCORE}. Add buildings or points."
        )
