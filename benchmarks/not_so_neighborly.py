"""How Not So Neighborly's bots play: `python benchmarks/not_so_neighborly.py [GAMES]`.

It exits with 1 if a target is missed. At 10,000 games it takes about ten minutes of one core.
"""

import json
import sys
import time
from itertools import islice

from tabletop.games.not_so_neighborly import GAME
from tabletop.games.simulation import simulate
from tabletop.table.decks import load_deck

SEED = 1


def play(kinds, games):
    bots = {str(seat): GAME.bots[kind] for seat, kind in enumerate(kinds, 1)}
    began = time.process_time()
    results = list(islice(simulate(GAME, len(kinds), bots, SEED, load_deck(GAME)), games))
    winners = [result.winner for result in results if result]
    figures = {
        "games": games,
        "unfinished": results.count(None),
        "wins": {seat: winners.count(seat) for seat in bots},
        "games_per_second": round(games / (time.process_time() - began), 1),
    }
    print(kinds, figures, file=sys.stderr)
    return figures


def measure(games=10_000):
    half, tenth = max(1, games // 2), max(1, games // 10)
    first, second = play(["smart", "blind"], half), play(["blind", "smart"], half)
    smart_wins = (first["wins"]["1"] + second["wins"]["2"]) / (2 * half)
    blind = {players: play(["blind"] * players, games) for players in GAME.players}
    smart = {players: play(["smart"] * players, tenth) for players in GAME.players}
    matches = [first, second, *blind.values(), *smart.values()]
    targets = {
        "every game ends": not any(match["unfinished"] for match in matches),
        "smart beats blind in 70% of two-player games": smart_wins >= 0.7,
    }
    return {
        "smart_beats_blind": round(smart_wins, 4),
        "blind": blind,
        "smart": smart,
        "missed": [target for target, met in targets.items() if not met],
    }


if __name__ == "__main__":
    figures = measure(*map(int, sys.argv[1:2]))
    print(json.dumps(figures, indent=2))
    sys.exit(bool(figures["missed"]))
