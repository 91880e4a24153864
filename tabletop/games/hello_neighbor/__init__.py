"""Hello Neighbor: The Secret Neighbor Party Game."""

from tabletop.games.hello_neighbor import text
from tabletop.games.hello_neighbor.board import PLAYERS
from tabletop.games.hello_neighbor.physical.rules import PhysicalRules
from tabletop.games.hello_neighbor.view import NAME
from tabletop.games.rules import PHYSICAL, Game

GAME = Game(
    name=NAME,
    title=text.TITLE,
    players=PLAYERS,
    modes={PHYSICAL: PhysicalRules()},
    reference=text.REFERENCE,
    phrases=text.PHRASES,
)
