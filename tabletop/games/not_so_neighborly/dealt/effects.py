"""What a played card does to the board. Bots use it to look ahead."""

from tabletop.games.not_so_neighborly import board as moves
from tabletop.games.not_so_neighborly import cards
from tabletop.games.not_so_neighborly.actions import Play
from tabletop.games.not_so_neighborly.board import Board, Move
from tabletop.games.not_so_neighborly.street import Building


def on_board(board: Board, player: int, play: Play) -> Move:
    """`play` must be legal. One that touches only hands leaves the board as it is."""
    match play:
        case Play(cards.CRIME | cards.FIRE as harm, int(seat), int(lot)):
            return moves.attack(board, player, seat, lot, harm)
        case Play(cards.DEMOLISH | cards.PETTY, int(seat), int(lot)):
            return moves.destroy(board, player, seat, lot)
        case Play(cards.STEAL, int(seat), int(lot)):
            return moves.steal(board, player, seat, lot)
        case Play(cards.TRADE, int(seat), int(lot), int(own_lot)):
            return moves.trade(board, player, own_lot, seat, lot)
        case Play(cards.FIXER, int(seat), int(lot)):
            return moves.repair(board, seat, lot)
        case Play(cards.SKIP):
            return moves.skip(board)
    points = cards.points_of(board.deck, play.card)
    return (
        (board, ()) if points is None else moves.build(board, player, Building(play.card, points))
    )


def spent(board: Board, play: Play) -> tuple[str, ...]:
    """The cards that go to the discard pile, the played one on top."""
    if play.card in cards.GUARDS or cards.points_of(board.deck, play.card) is not None:
        return ()  # it stays on the board
    if play.seat is None or play.lot is None or play.card in (cards.STEAL, cards.TRADE):
        return (play.card,)
    target = board.building(play.seat, play.lot)
    harm = (target.attack,) if target.attack else ()
    return (*harm, play.card) if play.card == cards.FIXER else (target.card, *harm, play.card)
