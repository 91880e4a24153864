"""Whole games between bots, with no table and no clock."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from tabletop.games.bots import Bot
from tabletop.games.play import Party
from tabletop.games.rules import DEALT, Game, Result, Rules, Setup

MAX_LAPS = 20_000  # a game that is still going after so many is unfinished


def sides_of(game: Game, players: int) -> tuple[str, ...]:
    """Everyone who can win: the game's teams, or else the seats."""
    return game.sides or tuple(str(seat) for seat in range(1, players + 1))


def simulate(
    game: Game, players: int, bots: Mapping[str, Bot], seed: int, deck: Any = None
) -> Iterator[Result | None]:
    """Game after game, for as long as results are wanted. `bots` has one for each side."""
    rules = game.modes[DEALT]
    setup = Setup(tuple(range(1, players + 1)), rules.house_rules(), deck)
    chance = Random(seed)
    while True:
        state, _ = rules.start(setup, chance.getrandbits(64))
        seated = {seat: bots[rules.side(state, seat)] for seat in setup.seats}
        yield rules.result(play_out(rules, state, seated, chance))


def play_out(rules: Rules[Any], state: Any, bots: Mapping[int, Bot], chance: Random) -> Any:
    """The last state of a game. Bots are asked in laps, and a timer ends when a lap is quiet."""
    order = list(bots)
    for _ in range(MAX_LAPS):
        before = state
        chance.shuffle(order)
        for seat in order:
            sight = rules.sight(state, seat)
            if sight.legal and (action := bots[seat](sight, chance)) is not None:
                state, _ = rules.apply(state, action, seat, chance.getrandbits(64))
                if rules.result(state):
                    return state
        if state is before:
            state = _end_a_timer(rules, state, chance)
        if rules.result(state):
            break
    return state


def _end_a_timer(rules: Rules[Any], state: Any, chance: Random) -> Any:
    for timer in sorted(rules.timers(state), key=lambda timer: timer.seconds):
        if timer.action is not None:
            return rules.apply(state, timer.action, Party.RIG, chance.getrandbits(64))[0]
    return state
