import pytest

from tabletop.games.not_so_neighborly import actions
from tests.games.not_so_neighborly.playing import DEALT, NINE, Round, cards, street

GUARDS = [("fire", "station"), ("crime", "watch")]
FORTRESS = "station watch library"


@pytest.mark.parametrize("harm", ["fire", "crime"])
def test_crime_and_fire_stay_on_a_rivals_building_and_stop_it_scoring(harm):
    game = Round([harm, ""], ["park", "library cafe"])
    assert "rival's" in game.cannot_play(harm, 1, 0)
    game.play(harm, 2, 0)
    assert (game.street(2), game.score(2)) == (street(f"library:{harm} cafe"), 1)
    assert game.state.discard == ()


@pytest.mark.parametrize(("harm", "guard"), GUARDS)
def test_a_working_guard_protects_the_street_and_itself(harm, guard):
    game = Round([harm, ""], ["", f"park {guard}"])
    assert "needs" in game.cannot_play(harm, 2, 0)
    assert "needs" in game.cannot_play(harm, 2, 1)


@pytest.mark.parametrize(("harm", "guard"), [("crime", "station"), ("fire", "watch")])
def test_a_guard_falls_to_the_other_attack_and_then_guards_nothing(harm, guard):
    blocked = "fire" if harm == "crime" else "crime"
    game = Round(["fire crime", ""], ["", f"park {guard}"])
    assert game.play(harm, 2, 1).let_it_go().play(blocked, 2, 0).score(2) == 0


@pytest.mark.parametrize(("harm", "guard"), GUARDS)
def test_a_new_guard_clears_no_earlier_attack(harm, guard):
    game = Round([guard, ""], [f"park:{harm}"]).play(guard)
    assert game.street(1) == street(f"park:{harm} {guard}")


def test_a_building_carries_one_attack_at_most():
    assert "undamaged" in Round(["crime", ""], ["", "park:fire"]).cannot_play("crime", 2, 0)


def test_demolish_discards_a_building_with_its_attack():
    game = Round(["demolish", ""], ["", "park:fire cafe"]).play("demolish", 2, 0)
    assert (game.street(2), game.state.discard) == (street("cafe"), cards("park fire demolish"))


def test_demolish_can_hit_your_own_building_and_provokes_nobody():
    game = Round(["demolish", ""], ["park"]).play("demolish", 1, 0)
    assert (game.street(1), game.asked) == ((), None)


@pytest.mark.parametrize("lot", [0, 1, 2], ids=FORTRESS.split())
@pytest.mark.parametrize("card", ["demolish", "steal", "trade"])
def test_nothing_blocks_demolish_steal_or_trade_and_guards_are_buildings(card, lot):
    game = Round([card, ""], ["park", FORTRESS]).play(card, 2, lot, 0 if card == "trade" else None)
    assert street(FORTRESS)[lot] not in game.street(2)


def test_steal_moves_a_building_with_its_attack():
    game = Round(["steal", ""], ["station", "park:fire"])
    assert "rival's" in game.cannot_play("steal", 1, 0)
    game.play("steal", 2, 0)
    assert (game.street(1), game.street(2)) == (street("station park:fire"), ())


def test_trade_swaps_buildings_with_their_attacks_and_needs_no_consent():
    game = Round(["trade", ""], ["cafe:crime", "library:fire"]).play("trade", 2, 0, 0)
    assert (game.street(1), game.street(2)) == (street("library:fire"), street("cafe:crime"))
    assert game.state.waiting_for == 1


@pytest.mark.parametrize("streets", [["", "park"], ["park", ""]])
def test_trade_needs_a_building_on_each_side(streets):
    assert "Trade needs" in Round(["trade", ""], streets).cannot_play("trade", 2, 0, 0)


def test_fixer_upper_restores_points_and_combos_and_both_cards_are_discarded():
    game = Round(["fixer", ""], ["park house:fire apartment"]).play("fixer", 1, 1)
    assert (game.score(1), game.state.discard) == (5, cards("fire fixer"))


def test_fixer_upper_restores_a_guard():
    game = Round(["fixer", "fire"], ["station:crime"]).play("fixer", 1, 0).end_turn()
    assert "Fire Station" in game.cannot_play("fire", 1, 0)


def test_fixer_upper_repairs_only_your_own_damaged_buildings():
    game = Round(["fixer", ""], ["park", "park:fire"])
    assert game.cannot_play("fixer", 1, 0) == game.cannot_play("fixer", 2, 0)


def test_nosy_neighbor_takes_a_random_card_that_only_the_two_players_learn():
    taken = set()
    for seed in range(20):
        game = Round(["nosy", "park house", ""])
        game.seed = seed
        (card,) = game.play("nosy", 2).hand(1)
        taken.add(card)
        notes = [DEALT.private_view(game.state, seat).notes for seat in (1, 2, 3)]
        assert [card.title() in "".join(each) for each in notes] == [True, True, False]
        assert card not in game.hand(2)
    assert taken == {"park", "house"}


def test_nosy_neighbor_needs_another_player_who_has_cards():
    game = Round(["nosy park", ""])
    assert game.cannot_play("nosy", 1) == game.cannot_play("nosy", 2)


def test_discard_lets_its_victim_pick_two_cards():
    game = Round(["discard", "park house cafe"]).draw().play("discard", 2)
    assert game.refused(actions.Play("park")).startswith("Not now")
    assert game.refused(actions.Discard("shop")) == "You do not hold that card."
    assert game.do(actions.Discard("cafe")).turn == 1
    assert game.do(actions.Discard("park")).hand(2) == ("house",)
    assert (game.turn, game.state.actions_left) == (2, 2)


@pytest.mark.parametrize("hand", ["park", "park house"])
def test_discard_takes_all_that_a_small_hand_has(hand):
    game = Round(["discard", hand]).play("discard", 2)
    assert (game.hand(2), game.state.waiting_for) == ((), 1)


def test_discard_can_name_anyone_who_has_cards_its_player_too():
    assert "has cards" in Round(["discard", ""]).cannot_play("discard", 2)
    assert "has cards" in Round(["discard", ""]).cannot_play("discard", 1)
    assert Round(["discard park", ""]).play("discard", 1).hand(1) == ()


# Petty Neighbor


@pytest.mark.parametrize("hand", ["petty", "park", ""])
@pytest.mark.parametrize("attack", ["fire", "crime", "demolish"])
def test_the_victim_is_asked_after_every_attack_whatever_they_hold(attack, hand):
    game = Round([attack, hand], ["cafe", "park"], reaction_seconds=7).play(attack, 2, 0)
    assert (game.asked, DEALT.timers(game.state)[0].seconds) == (2, 7)
    assert game.refused(actions.Draw(), actor=1).startswith("Not now")
    assert game.time_up().state.waiting_for == 1


def test_petty_neighbor_destroys_any_building_of_the_attacker_after_the_attack_has_landed():
    game = Round(["fire", "petty", ""], [FORTRESS, "park", "cafe"]).play("fire", 2, 0)
    assert "attacker's" in game.cannot_play("petty", 3, 0)
    assert "attacker's" in game.cannot_play("petty", 1)
    game.play("petty", 1, 2)
    assert (game.street(1), game.street(2)) == (street("station watch"), street("park:fire"))


def test_petty_neighbor_is_free():
    game = Round(["fire", "petty"], ["cafe", "park"]).play("fire", 2, 0).play("petty", 1, 0)
    assert (game.let_it_go().turn, game.state.actions_left) == (1, 1)
    assert game.end_turn().state.actions_left == 2


def test_petty_neighbor_takes_a_card_from_an_attacker_with_no_building():
    game = Round(["fire library", "petty"], ["", "park"]).play("fire", 2, 0).play("petty", 1)
    assert (game.hand(1), game.hand(2), game.asked) == ((), ("library",), 1)


def test_petty_neighbor_is_kept_when_the_attacker_has_nothing_to_lose():
    game = Round(["fire", "petty"], ["", "park"]).play("fire", 2, 0)
    assert DEALT.legal(game.state, 2) == [actions.LetItGo()]


def test_petty_neighbor_can_answer_another_and_the_turn_waits_for_the_chain():
    game = Round(["fire petty", "petty"], ["cafe", "park shop"]).draw().play("fire", 2, 0)
    game.play("petty", 1, 0).play("petty", 2, 1)
    assert (game.street(1), game.street(2), game.asked, game.turn) == (
        (),
        street("park:fire"),
        2,
        1,
    )
    assert game.let_it_go().turn == 2


def test_petty_neighbor_is_only_a_reaction():
    game = Round(["petty", ""], ["", "park"])
    assert game.cannot_play("petty", 2, 0) == "Nobody has just attacked you."


@pytest.mark.parametrize("touchy", [False, True])
@pytest.mark.parametrize("play", [("steal", 2, 0), ("trade", 2, 0, 0)], ids=["steal", "trade"])
def test_steal_and_trade_provoke_only_with_petty_on_actions(play, touchy):
    game = Round(["steal trade", "petty"], ["cafe", "park"], petty_on_actions=touchy).play(*play)
    assert game.asked == (2 if touchy else None)


def test_a_win_comes_before_any_revenge():
    game = Round(["steal", "petty"], [NINE, "cafe"], petty_on_actions=True).play("steal", 2, 0)
    assert (game.winner, game.asked) == (1, None)
