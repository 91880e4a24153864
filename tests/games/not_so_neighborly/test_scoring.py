import pytest

from tabletop.games.not_so_neighborly.street import Building, score
from tests.games.not_so_neighborly.playing import DEALT, NINE, Round, street

ROWS = {
    "park, house and apartment": ("park house apartment", 5),
    "the same and a second park": ("park house apartment park", 6),
    "two full sets": ("park house apartment apartment house park", 10),
    "one set with the house on fire": ("park house:fire apartment", 2),
    "fire station and watch": ("station watch", 3),
    "the same with crime on the station": ("station:crime watch", 0),
    "both combos": ("park station house watch apartment", 8),
    "a guard alone is worth nothing": ("station", 0),
    "a card counts in one set": ("park house apartment house apartment station watch watch", 10),
    "a spare house stands in for a burning one": ("park house:fire apartment house", 5),
    "other buildings score their printed points": ("cafe library hospital:crime", 3),
}


@pytest.mark.parametrize(("buildings", "points"), ROWS.values(), ids=ROWS)
def test_scoring(buildings, points):
    assert score(street(buildings)) == points


def test_a_set_never_costs_points_in_a_corrected_deck():
    assert score((Building("fire-station", 2), Building("neighborhood-watch", 2))) == 4


def test_a_score_is_explained_and_protection_is_shown():
    game = Round(["", ""], ["park library house shop:fire apartment watch station:crime"])
    seat = DEALT.view(game.state, {1: "Moth", 2: "Wren"}).seats[0]
    assert [(part.text, part.points) for part in seat.parts] == [
        ("Community set", 5),
        ("Library", 2),
        ("Shop on fire", 0),
        ("Neighborhood Watch", 0),
        ("Fire Station hit by crime", 0),
    ]
    assert (seat.score, seat.parts[0].lots, seat.safe_from) == (7, (0, 2, 4), ("crime",))


@pytest.mark.parametrize("card", ["cafe", "market"])
def test_ten_or_more_wins_at_once(card):
    game = Round([f"{card} skip", ""], [NINE]).play(card)
    assert game.winner == 1
    assert game.cannot_play("skip") == "The game is over."


def test_target_score_is_a_house_rule():
    assert Round(["library", ""], target_score=2).play("library").winner == 1


def test_a_trade_can_hand_the_other_player_the_win():
    assert Round(["trade", ""], ["market", f"{NINE} station"]).play("trade", 2, 5, 0).winner == 2


@pytest.mark.parametrize("player", [1, 2])
def test_if_a_trade_lifts_both_players_to_ten_its_player_wins(player):
    streets = [
        "park park house library school market",
        "apartment apartment house library school market",
    ]
    game = Round(["trade", "trade"], streets, first=player).play("trade", 3 - player, 0, 0)
    assert (game.score(1), game.score(2), game.winner) == (11, 11, player)
