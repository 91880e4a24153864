import json
from random import Random

from click.testing import CliRunner

from tabletop.cli import main
from tabletop.games.not_so_neighborly import GAME, actions
from tests.games.not_so_neighborly.playing import DEALT, NAME, NINE, Round


def choices(kind, game):
    sight = DEALT.sight(game.state, game.state.waiting_for)
    return {GAME.bots[kind](sight, Random(seed)) for seed in range(30)}


def test_blind_plays_anything_but_never_stops_a_turn_early():
    assert choices("blind", Round(["park", ""])) == {actions.Draw(), actions.Play("park")}
    assert choices("blind", Round(["", ""], draw="")) == {actions.EndTurn()}


def test_smart_takes_a_win():
    game = Round(["cafe demolish skip", ""], [NINE, NINE])
    assert choices("smart", game) == {actions.Play("cafe")}


def test_smart_breaks_the_leaders_set():
    game = Round(["fire cafe", "", ""], ["", "library", NINE])
    assert choices("smart", game) == {actions.Play("fire", 3, lot) for lot in (0, 1, 2)}


def test_smart_spares_its_own_street():
    assert choices("smart", Round(["demolish", ""], ["park"], draw="")) == {actions.EndTurn()}


def test_simulate_counts_wins_by_seat_and_smart_beats_blind():
    options = f"--game {NAME} --players 2 --games 30 --bots blind,smart --seed 1 --json"
    counts = json.loads(CliRunner().invoke(main, ["simulate", *options.split()]).stdout)
    assert (counts["games"], counts["unfinished"], sum(counts["wins"].values())) == (30, 0, 30)
    assert counts["wins"]["2"] >= 21
