"""Hello Neighbor: The Secret Neighbor Party Game."""

from tabletop.games.hello_neighbor import text
from tabletop.games.hello_neighbor.board import PLAYERS, Side
from tabletop.games.hello_neighbor.bots.blind import blind
from tabletop.games.hello_neighbor.bots.smart import smart
from tabletop.games.hello_neighbor.dealt import text as dealt_text
from tabletop.games.hello_neighbor.dealt.rules import DealtRules
from tabletop.games.hello_neighbor.physical.rules import PhysicalRules
from tabletop.games.hello_neighbor.view import NAME
from tabletop.games.rules import DEALT, PHYSICAL, Game

GAME = Game(
    name=NAME,
    title=text.TITLE,
    players=PLAYERS,
    modes={PHYSICAL: PhysicalRules(), DEALT: DealtRules()},
    reference=text.REFERENCE,
    phrases=(*text.PHRASES, *dealt_text.PHRASES),
    bots={"blind": blind, "smart": smart},
    sides=tuple(Side),
    seat_names=dealt_text.SEAT_NAMES,
)
