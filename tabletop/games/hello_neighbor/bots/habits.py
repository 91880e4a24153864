"""What every bot does alike: collecting a set."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

from tabletop.games.bots import Sight
from tabletop.games.hello_neighbor.actions import SitDown
from tabletop.games.hello_neighbor.board import Object
from tabletop.games.hello_neighbor.dealt import actions
from tabletop.games.hello_neighbor.dealt.view import DealtView, Me, TradeView
from tabletop.games.play import Action

SIT_DOWN_CHANCE = 0.3
KEEP_CHANCE = 0.8  # never certain, or two collectors of one Object would block each other for ever
RIVAL_COST = 2  # in cards, for each player who has asked for the same Object

TRADING = frozenset({SitDown, actions.Decline})  # whoever has trading to do has one of these

Kind = TypeVar("Kind", bound=Action)
Worth = Mapping[Object, float]  # in cards: how much an Object is preferred


def of_kind(sight: Sight, kind: type[Kind]) -> list[Kind]:
    return [action for action in sight.legal if isinstance(action, kind)]


def wish(sight: Sight, chance: Random, worth: Worth) -> Action:
    game: DealtView = sight.game
    me: Me = sight.me
    asked_for = list(game.wishes.values())

    def appeal(card: Object) -> float:
        rivals = RIVAL_COST * asked_for.count(card)
        return me.hand.count(card) + worth.get(card, 0) - rivals + chance.random() / 2

    return actions.Wish(max(Object, key=appeal))


def must_wish(sight: Sight) -> bool:
    return list(map(type, sight.legal)).count(actions.Wish) == len(Object)


def trade(sight: Sight, chance: Random) -> Action | None:
    """Swap spare cards for the Object that this bot has asked the table for."""
    if chance.random() < SIT_DOWN_CHANCE and SitDown(sight.seat) in sight.legal:
        return SitDown(sight.seat)
    me: Me = sight.me
    wishes: Mapping[int, Object] = sight.game.wishes
    wanted = me.set or wishes.get(sight.seat) or max(me.hand, key=me.hand.count)
    for open_trade in me.trades:
        if open_trade.get and open_trade.give:
            if (accept := actions.Accept(open_trade.seat)) in sight.legal:
                return accept if open_trade.give is not wanted else actions.Decline(accept.seat)
        elif open_trade.get:
            return _answer(open_trade, _spare(sight.legal, wanted), wanted, wishes, chance)
    offers = _spare(sight.legal, wanted)
    welcome = [offer for offer in offers if wishes.get(offer.to) is offer.card]
    if not (welcome or me.set):
        welcome = [offer for offer in offers if wishes.get(offer.to) is not wanted]
    return chance.choice(welcome) if welcome else None


def _spare(legal: Iterable[Action], wanted: Object) -> list[actions.Offer]:
    return [a for a in legal if isinstance(a, actions.Offer) and a.card is not wanted]


def _answer(
    offered: TradeView,
    spare: list[actions.Offer],
    wanted: Object,
    wishes: Mapping[int, Object],
    chance: Random,
) -> Action:
    replies = [offer for offer in spare if offer.to == offered.seat and offer.card != offered.get]
    theirs = wishes.get(offered.seat)
    for reply in replies:
        if reply.card is theirs:
            return reply
    if replies and (offered.get is wanted or theirs is None):
        return chance.choice(replies)
    return actions.Decline(offered.seat)


def refill(sight: Sight, chance: Random, useful: Iterable[Object] = Object) -> Action:
    promising = any(sight.me.hand.count(card) > 1 for card in useful)
    return actions.Keep() if promising and chance.random() < KEEP_CHANCE else actions.Discard()
