"""How Not So Neighborly's bots play. An argument sets the number of games."""

import sys
import time
from itertools import islice

from benchmarks.measures import report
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
    half = max(1, games // 2)
    first, second = play(["smart", "blind"], half), play(["blind", "smart"], half)
    smart_wins = (first["wins"]["1"] + second["wins"]["2"]) / (2 * half)
    blind = {players: play(["blind"] * players, games) for players in GAME.players}
    smart = {players: play(["smart"] * players, games) for players in GAME.players}
    matches = [first, second, *blind.values(), *smart.values()]
    targets = {
        "every game ends": not any(match["unfinished"] for match in matches),
        "smart beats blind in 70% of two-player games": smart_wins >= 0.7,
    }
    return {"smart_beats_blind": round(smart_wins, 4), "blind": blind, "smart": smart}, targets


if __name__ == "__main__":
    report(*measure(*map(int, sys.argv[1:2])))
