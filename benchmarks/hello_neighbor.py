"""How Hello Neighbor's bots play, and how fast. An argument sets the number of games."""

import sys
import time
from functools import partial
from itertools import islice
from math import comb, sqrt

from benchmarks.measures import report
from tabletop.games.hello_neighbor import GAME
from tabletop.games.hello_neighbor.board import PLAYERS, Role, Side, keys_for, roles_for
from tabletop.games.simulation import simulate

SEED = 1
BLIND, SMART = GAME.bots["blind"], GAME.bots["smart"]
MATCHES = {  # Kids, then Neighbors
    "blind_v_blind": (BLIND, BLIND),
    "smart_v_blind": (SMART, BLIND),
    "no_claims_v_blind": (partial(SMART, claims=False), BLIND),
    "smart_v_smart": (SMART, SMART),
}


def exact_rate(players):
    """The chance that every key ends with a Kid, when play ignores roles."""
    keys = keys_for(players)
    return comb(roles_for(players)[Role.KID], keys) / comb(players, keys)


def play(players, kids, neighbors, games):
    bots = {Side.KIDS: kids, Side.NEIGHBORS: neighbors}
    began = time.process_time()
    results = list(islice(simulate(GAME, players, bots, SEED), games))
    return {
        "kids_win": sum(result.winner == Side.KIDS for result in results if result) / games,
        "unfinished": results.count(None),
        "games_per_second": round(games / (time.process_time() - began), 1),
    }


def measure_table(players, games):
    matches = {name: play(players, *bots, games) for name, bots in MATCHES.items()}
    rate = {name: match["kids_win"] for name, match in matches.items()}
    exact = exact_rate(players)
    standard_error = sqrt(exact * (1 - exact) / games)
    targets = {
        "every game ends": not any(match["unfinished"] for match in matches.values()),
        "blind is within 4 standard errors": abs(rate["blind_v_blind"] - exact)
        <= 4 * standard_error,
        "smart Kids gain 20 points": rate["smart_v_blind"] - exact >= 0.2,
        "claims gain 10 points": rate["smart_v_blind"] - rate["no_claims_v_blind"] >= 0.1,
    }
    if players == 7:
        targets["30 blind games a second"] = matches["blind_v_blind"]["games_per_second"] >= 30
    print(f"{players} players: {matches}", file=sys.stderr)
    named = {f"{players} players: {target}": met for target, met in targets.items()}
    return {"exact": round(exact, 4), **matches}, named


def measure(games=2000):
    tables, targets = {}, {}
    for players in PLAYERS:
        tables[players], own = measure_table(players, games)
        targets |= own
    return {"games": games, "players": tables}, targets


if __name__ == "__main__":
    report(*measure(*map(int, sys.argv[1:2])))
