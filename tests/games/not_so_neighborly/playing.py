"""A dealt game whose cards a test lays out."""

import pytest
from msgspec.structs import replace

from tabletop.errors import UserError
from tabletop.games.not_so_neighborly import GAME, actions
from tabletop.games.not_so_neighborly.board import HouseRules
from tabletop.games.not_so_neighborly.cards import points_of
from tabletop.games.not_so_neighborly.street import Building, score
from tabletop.games.play import Party
from tabletop.games.rules import Setup
from tabletop.table.decks import load_deck

NAME = GAME.name
DEALT, PHYSICAL = GAME.modes["dealt"], GAME.modes["physical"]
DECK = load_deck(GAME)
SHORT = {
    "watch": "neighborhood-watch",
    "station": "fire-station",
    "petty": "petty-neighbor",
    "nosy": "nosy-neighbor",
    "fixer": "fixer-upper",
}
NINE = "park house apartment library school"


def setup_for(players, **house_rules):
    return Setup(tuple(range(1, players + 1)), HouseRules(**house_rules), DECK)


def cards(words):
    return tuple(SHORT.get(word, word) for word in words.split())


def street(words):
    """`park house:fire` is a Park, and a House on fire."""
    lots = ((SHORT.get(n, n), harm) for n, _, harm in (w.partition(":") for w in words.split()))
    return tuple(Building(card, points_of(DECK.deck, card), harm or None) for card, harm in lots)


class Round:
    """`hands` and `streets` are words for seats 1, 2 and on. Seat 1 is to play."""

    def __init__(self, hands, streets=(), draw="cafe shop bakery", discard="", **house_rules):
        state, _ = DEALT.start(setup_for(len(hands), **house_rules), seed=0)
        built = state.board.streets | dict(enumerate(map(street, streets), 1))
        self.state = replace(
            state,
            board=replace(state.board, streets=built),
            hands=dict(enumerate(map(cards, hands), 1)),
            draw=cards(draw),
            discard=cards(discard),
        )
        self.seed = 0

    def do(self, action, actor=None):
        actor = actor or self.state.waiting_for
        self.state, self.events = DEALT.apply(self.state, action, actor, self.seed)
        return self

    def play(self, card, *target):
        return self.do(actions.Play(*cards(card), *target))

    def refused(self, action, actor=None):
        """The reason, having checked that the action is not on offer either."""
        actor = actor or self.state.waiting_for
        assert action not in DEALT.legal(self.state, actor)
        with pytest.raises(UserError) as refusal:
            DEALT.apply(self.state, action, actor, 0)
        return str(refusal.value)

    def cannot_play(self, card, *target):
        return self.refused(actions.Play(*cards(card), *target))

    def draw(self):
        return self.do(actions.Draw())

    def end_turn(self, times=1):
        for _ in range(times):
            self.do(actions.EndTurn())
        return self

    def let_it_go(self):
        return self.do(actions.LetItGo())

    def time_up(self):
        (timer,) = DEALT.timers(self.state)
        return self.do(timer.action, Party.RIG)

    def hand(self, seat):
        return self.state.hands[seat]

    def street(self, seat):
        return self.state.board.streets[seat]

    def score(self, seat):
        return score(self.street(seat))

    @property
    def turn(self):
        return self.state.board.turn

    @property
    def asked(self):
        return self.state.reaction and self.state.reaction.seat

    @property
    def winner(self):
        return self.state.board.winner and self.state.board.winner.seat
