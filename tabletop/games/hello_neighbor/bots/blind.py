"""A bot that never looks at a role, not even its own: the baseline for how often each side wins."""

from random import Random

from tabletop.games.bots import Sight
from tabletop.games.hello_neighbor.board import Object, Phase
from tabletop.games.hello_neighbor.bots import habits
from tabletop.games.hello_neighbor.dealt import actions
from tabletop.games.play import Action

NOMINATE_CHANCE = 0.15


def blind(sight: Sight, chance: Random) -> Action | None:
    plays = [action for action in sight.legal if not isinstance(action, actions.Claim)]
    if not plays:
        return None
    match sight.game.phase:
        case Phase.TRADING if habits.must_wish(sight):
            return habits.wish(sight, chance, {Object.MAGNET: bool(sight.game.keys_in_supply)})
        case Phase.TRADING:
            return habits.trade(sight, chance)
        case Phase.POWERS if sight.game.floor is None:
            return _speak_up(sight, chance)
        case Phase.REFILL:
            return habits.refill(sight, chance)
    return chance.choice(plays)


def _speak_up(sight: Sight, chance: Random) -> Action | None:
    if eager := [*habits.of_kind(sight, actions.Declare), *habits.of_kind(sight, actions.Second)]:
        return chance.choice(eager)
    if actions.Pass() not in sight.legal:
        return None
    nominations = habits.of_kind(sight, actions.Nominate)
    if nominations and chance.random() < NOMINATE_CHANCE:
        return chance.choice(nominations)
    return actions.Pass()
