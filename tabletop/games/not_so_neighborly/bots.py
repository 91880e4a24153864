"""Bots. Each sees what a phone in its seat would show, and remembers nothing."""

from math import sqrt
from random import Random

from tabletop.games.bots import Sight
from tabletop.games.not_so_neighborly import cards
from tabletop.games.not_so_neighborly.actions import Discard, Draw, EndTurn, Play
from tabletop.games.not_so_neighborly.board import Board
from tabletop.games.not_so_neighborly.cards import Kind
from tabletop.games.not_so_neighborly.dealt.effects import on_board
from tabletop.games.not_so_neighborly.street import COMBOS, Street, tally
from tabletop.games.play import Action

# Everything is weighed in points. A move has to beat doing nothing, which is worth 0.
WIN = 100
DRAW = 0.6
GUARD = 0.4  # a street that is safe from one kind of attack
DAMAGED = 0.2  # of a building's points, since it may yet be repaired
NEAR_SET = 0.6  # a set that lacks one card
DANGER = 1.5  # a rival who could win on their next turn
DANGER_POINTS = 3
CYCLE = 0.1  # making room in a full hand
ON_HANDS = {cards.NOSY: 0.9, cards.DISCARD: 0.8}
SKIP = 1.2
KEEP = {cards.STEAL: 3.5, cards.DEMOLISH: 2, cards.PETTY: 1.8, cards.TRADE: 1.6}


def blind(sight: Sight, random: Random) -> Action | None:
    """Any legal move, but it never stops a turn early."""
    moves = [move for move in sight.legal if not isinstance(move, EndTurn)] or sight.legal
    return random.choice(moves) if moves else None


def smart(sight: Sight, random: Random) -> Action | None:
    """The move that does most for its own street and least for the strongest rival's."""
    if not sight.legal:
        return None
    judge = _Judge(sight)
    moves = random.sample(list(sight.legal), len(sight.legal))  # so that ties favour no seat
    return max(moves, key=judge.worth)


class _Judge:
    def __init__(self, sight: Sight) -> None:
        game = sight.game
        self.seat = sight.seat
        self.hand: tuple[str, ...] = sight.me.hand
        self.hand_sizes: dict[int, int] = game.piles.hands
        self.board = Board(
            rules=game.rules,
            deck=tuple(Kind(kind.card, kind.copies, kind.points) for kind in game.deck),
            streets={each.seat: each.buildings for each in game.seats},
            turn=game.turn,
            arrivals=(),
        )
        self.values = {seat: self._value(seat, s) for seat, s in self.board.streets.items()}

    def worth(self, move: Action) -> float:
        match move:
            case Draw():
                return DRAW
            case Discard(card):
                return 1 / (1 + self._keep(card))
            case Play(cards.SKIP):
                return SKIP * self._threat(self.board.after(self.seat))
            case Play(card, int(seat), None):
                if seat == self.seat:
                    return self._room() / 2
                return ON_HANDS.get(card, DRAW) * self._hurt(card, seat) + self._room()
            case Play():
                return self._gain(move) + self._room()
        return 0

    def _gain(self, play: Play) -> float:
        after, _ = on_board(self.board, self.seat, play)
        if after.winner:
            return WIN if after.winner.seat == self.seat else -WIN
        gain = 0.0
        for seat, street in after.streets.items():
            if street is not self.board.streets[seat]:
                change = self._value(seat, street) - self.values[seat]
                gain += change if seat == self.seat else -change * self._threat(seat)
        return gain

    def _value(self, seat: int, street: Street) -> float:
        counted = tally(street)
        spare = {street[lot].card for lot in counted.single if not street[lot].attack}
        value = counted.score + GUARD * len(counted.safe_from)
        value += DAMAGED * sum(building.points for building in street if building.attack)
        for combo in COMBOS:
            missing = set(combo.cards) - spare
            if len(missing) == 1:
                held = seat == self.seat and missing <= set(self.hand)
                value += NEAR_SET * (2 if held else 1)
        return value

    def _threat(self, rival: int) -> float:
        """What a point of this rival's is worth, against one of its own."""
        if self.values[rival] >= self.board.rules.target_score - DANGER_POINTS:
            return DANGER
        rivals = [value for seat, value in self.values.items() if seat != self.seat]
        return (1 if self.values[rival] == max(rivals) else 0.6) / sqrt(len(rivals))

    def _hurt(self, card: str, rival: int) -> float:
        if card == cards.DISCARD:
            return self._threat(rival) * min(self.hand_sizes[rival], 2) / 2
        return (1 + self._threat(rival)) / 2

    def _room(self) -> float:
        return CYCLE if len(self.hand) >= cards.HAND_LIMIT else 0

    def _keep(self, card: str) -> float:
        if cards.points_of(self.board.deck, card) is None:
            return KEEP.get(card, 1)
        return 1 + self._gain(Play(card))
