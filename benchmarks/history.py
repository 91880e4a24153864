"""Whether a long history or a long game slows the table down."""

import sqlite3
import time
from contextlib import ExitStack, closing
from statistics import median

from benchmarks.measures import report, scratch_folder
from benchmarks.serving import key_move, relaunch, start_powers
from tests.support.service import Service

USUAL_MOVES = 100
STORED_GAMES = 10_000
ROUNDS = 10
ACTIONS_A_ROUND = 10  # once round the table, so that each round starts alike


def play(service, moves):
    start_powers(service)
    for number in range(moves):
        service.post("/api/actions", key_move(number))


def store_games(service):
    """Play one game of the usual length, and copy its rows."""
    play(service, USUAL_MOVES)
    service.act("end_game")
    service.kill()
    with closing(sqlite3.connect(service.data / "tabletop.db")) as db, db:
        for table in ("games", "moves", "lines"):
            rows = db.execute(f"SELECT * FROM {table}").fetchall()
            copies = ((game, *row[1:]) for game in range(2, STORED_GAMES + 1) for row in rows)
            db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", copies)
    service.start()


def action_seconds(service):
    for number in range(ACTIONS_A_ROUND):
        began = time.perf_counter()
        service.post("/api/actions", key_move(number))
        yield time.perf_counter() - began


def measure():
    """Start-up is timed to the first view of the resumed game, so it includes resuming."""
    with ExitStack() as stack:
        services = {
            name: stack.enter_context(Service(stack.enter_context(scratch_folder())))
            for name in ("usual", "10000_games", "long_game")
        }
        store_games(services["10000_games"])
        for name, service in services.items():
            play(service, USUAL_MOVES * (10 if name == "long_game" else 1))
        starts, actions = ({name: [] for name in services} for _ in range(2))
        for _ in range(ROUNDS):
            for name, service in services.items():
                service.kill()
                starts[name].append(relaunch(service))
                actions[name] += action_seconds(service)
        sizes = {n: (s.data / "tabletop.db").stat().st_size for n, s in services.items()}
    return {
        name: {
            "database_mb": round(sizes[name] / 1e6, 1),
            "start_and_resume_seconds": round(median(starts[name]), 3),
            "action_ms": round(median(actions[name]) * 1000, 2),
            "start_ratio": round(median(starts[name]) / median(starts["usual"]), 2),
            "action_ratio": round(median(actions[name]) / median(actions["usual"]), 2),
        }
        for name in services
    }


if __name__ == "__main__":
    figures = measure()
    targets = {
        f"{name}: {ratio} at most 1.5": case[ratio] <= 1.5
        for name, case in figures.items()
        for ratio in ("start_ratio", "action_ratio")
    }
    report(figures, targets)
