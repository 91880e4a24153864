import json

import pytest
from click.testing import CliRunner

from tabletop.cli import main
from tabletop.cli.simulate import wilson_interval
from tabletop.games import simulation


def simulate(*args, players="5", games="6"):
    fixed = ["simulate", "--game", "hello-neighbor", "--players", players, "--games", games]
    return CliRunner().invoke(main, [*fixed, *args])


def test_json_has_the_counts_and_nothing_else():
    counts = json.loads(simulate("--bots", "blind", "--json").output)
    assert (counts.keys(), counts["games"]) == ({"games", "unfinished", "wins"}, 6)
    assert counts["wins"]["kids"] + counts["wins"]["neighbors"] == 6


def test_the_seed_that_it_prints_plays_the_same_games_again():
    first = simulate("--bots", "blind", games="12").stdout
    seed = first.splitlines()[0].split()[-1]
    assert simulate("--bots", "blind", "--seed", seed, games="12").stdout == first


def test_kinds_go_to_the_kids_and_then_the_neighbors():
    result = simulate("--bots", "Smart, blind", "--seed", "1", games="20")
    kids, neighbors = (line.split() for line in result.stdout.splitlines()[3:5])
    assert (kids[:2], neighbors[:2]) == (["Kids", "smart"], ["Neighbors", "blind"])
    assert int(kids[2]) >= 16
    assert "Playing" in result.stderr


def test_a_game_that_does_not_end_is_counted_as_unfinished(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_LAPS", 3)
    counts = json.loads(simulate("--json").output)
    assert counts == {"games": 6, "unfinished": 6, "wins": {"kids": 0, "neighbors": 0}}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--game", "chess"], "no other game"),
        (["--players", "4"], "for 5 to 10 players, not 4"),
        (["--games", "0"], "not in the range"),
        (["--games", "1000001"], "not in the range"),
        (["--bots", "clever"], "no 'clever' bot"),
        (["--bots", ""], "no '' bot"),
        (["--bots", "smart,blind,smart"], "at most one each for Kids, Neighbors"),
        (["--deck", "deck.toml"], "has no deck file"),
    ],
)
def test_a_mistake_gets_one_clear_message(args, message):
    result = simulate(*args)
    assert isinstance(result.exception, SystemExit)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_the_interval_is_wilson_s(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)
