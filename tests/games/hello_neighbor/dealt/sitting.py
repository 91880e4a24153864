"""A dealt game with no table around it, in which a test can say who holds what."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from tabletop.errors import IllegalAction
from tabletop.games.hello_neighbor import GAME
from tabletop.games.hello_neighbor.board import Key, Object, Role
from tabletop.games.hello_neighbor.dealt.rules import DealtHouseRules
from tabletop.games.play import Party, who
from tabletop.games.rules import DEALT, Setup

RULES = GAME.modes[DEALT]
KINDS = {kind.__struct_config__.tag: kind for kind in RULES.postable}
TABLE = Party.TABLE


class Sitting:
    """The Kids have the low seats, the Neighbors the next, and the Secret Neighbor the last."""

    def __init__(self, players=7, seed=0, **house_rules):
        self.seats = tuple(range(1, players + 1))
        self.seed = seed
        state, self.events = RULES.start(Setup(self.seats, DealtHouseRules(**house_rules)), seed)
        roles = sorted(state.roles.values(), key=list(Role).index)
        self.state = replace(state, roles=dict(zip(self.seats, roles, strict=True)))

    def apply(self, action, actor):
        self.seed += 1
        self.state, self.events = RULES.apply(self.state, action, actor, self.seed)
        return self

    def act(self, actor, kind, **fields):
        return self.apply(msgspec.convert({"type": kind, **fields}, KINDS[kind]), actor)

    def refused(self, actor, kind, error=IllegalAction, **fields):
        assert {"type": kind, **fields} not in self.legal(actor)
        with pytest.raises(error) as refusal:
            self.act(actor, kind, **fields)
        return str(refusal.value)

    def legal(self, actor, kind=None):
        listed = msgspec.json.decode(msgspec.json.encode(RULES.legal(self.state, actor)))
        return [action for action in listed if kind in (None, action["type"])]

    @property
    def timer(self):
        (timer,) = RULES.timers(self.state)
        return timer

    def run_out_timer(self):
        return self.apply(self.timer.action, Party.RIG)

    # Shortcuts

    def skip_to(self, phase):
        while self.game.phase != phase:
            self.act(TABLE, "next_phase")
        return self

    def give(self, seat, *cards):
        hand = tuple(sorted(map(Object, cards)))
        self.state = replace(self.state, hands={**self.state.hands, seat: hand})
        return self

    def give_set(self, seat, card):
        return self.give(seat, card, card, card, "lever" if card != "lever" else "box")

    def keys(self, *holders, used=()):
        keys = [Key(seat) for seat in holders] + [Key(seat, used=True) for seat in used]
        keys += [Key()] * (len(self.state.board.keys) - len(keys))
        self.state = replace(self.state, board=replace(self.state.board, keys=tuple(keys)))
        return self

    def declare(self, seat, card):
        return self.give_set(seat, card).act(seat, "declare", card=card)

    def use(self, seat, card):
        """Declare a power, and let the Lever window close."""
        return self.declare(seat, card).run_out_timer()

    def vote_on(self, nominee, hands):
        self.act(1, "nominate", seat=nominee).act(2, "second", seat=nominee)
        for seat in self.seats:
            self.act(seat, "vote", yes=seat in hands)
        return self

    # What can be seen

    @property
    def game(self):
        return RULES.view(self.state, {seat: who(seat) for seat in self.seats})

    def me(self, seat):
        return RULES.private_view(self.state, seat)

    def hand(self, seat):
        return list(self.me(seat).hand)

    @property
    def holders(self):
        return [player.seat for player in self.game.seats if player.has_key]

    @property
    def barred(self):
        return [player.seat for player in self.game.seats if player.barred]

    @property
    def cards(self):
        return Counter(self.state.discards) + Counter(sum(self.state.hands.values(), ()))


def in_powers(players=7, **house_rules):
    return Sitting(players, **house_rules).skip_to("powers")
