"""A bot that never looks at a role, not even its own: the baseline for how often each side wins."""

from random import Random

from tabletop.games.bots import Sight
from tabletop.games.hello_neighbor.board import Object
from tabletop.games.hello_neighbor.bots import habits
from tabletop.games.hello_neighbor.dealt import actions
from tabletop.games.play import Action

NOMINATE_CHANCE = 0.35


def blind(sight: Sight, chance: Random) -> Action | None:
    # Going by what is legal, it seldom needs a view, which is most of what a simulation costs.
    kinds = set(map(type, sight.legal))
    if habits.must_wish(sight):
        return habits.wish(sight, chance, {Object.MAGNET: bool(sight.game.keys_in_supply)})
    if kinds & habits.TRADING:
        return habits.trade(sight, chance)
    if actions.Keep in kinds:
        return habits.refill(sight, chance)
    if actions.Nominate in kinds and actions.Pass in kinds and chance.random() < NOMINATE_CHANCE:
        return chance.choice(habits.of_kind(sight, actions.Nominate))
    if eager := kinds - {actions.Claim, actions.Nominate, actions.Pass}:
        return chance.choice([action for action in sight.legal if type(action) in eager])
    return actions.Pass() if actions.Pass in kinds else None
