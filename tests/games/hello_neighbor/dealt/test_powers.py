"""The five Objects, rule by rule."""

import pytest

from tabletop.errors import NotAllowed
from tests.games.hello_neighbor.dealt.sitting import RULES, TABLE, Sitting, in_powers


def with_nothing_to_peek_at(**house_rules):
    """Seven players, of whom only seat 7 has not been seen."""
    game = in_powers(**house_rules)
    game.use(7, "box").act(7, "peek", seats=[1, 2, 3])
    return game.use(7, "box")


# Declaring


def test_a_power_takes_three_matching_cards_which_are_shown_and_discarded():
    game = in_powers().give(1, "box", "box", "lever", "magnet")
    assert game.refused(1, "declare", card="box") == "That takes three Boxes."
    game.give(1, *["box"] * 4).act(1, "declare", card="box")
    assert (game.hand(1), game.game.power.card, game.game.floor) == (["box"], "box", 1)


def test_powers_are_used_only_in_the_powers_phase_and_only_by_their_seat():
    game = Sitting().skip_to("trading").give_set(1, "box")
    game.refused(1, "declare", card="box")
    game.skip_to("powers").refused(TABLE, "declare", NotAllowed, card="box")


def test_powers_go_in_the_order_declared_and_the_others_must_declare_again():
    game = in_powers().give_set(2, "magnet").declare(1, "magnet")
    game.refused(2, "declare", card="magnet")
    assert game.run_out_timer().game.floor is None
    assert game.legal(2, "declare")


@pytest.mark.parametrize("card", ["flashlight", "trash-can"])
def test_flashlights_and_trash_cans_cannot_be_used_defensively(card):
    game = in_powers().give_set(2, card).declare(1, "box")
    game.refused(2, "declare", card=card)
    game.run_out_timer().refused(2, "declare", card=card)


def test_targets_are_chosen_after_the_lever_window():
    game = in_powers().declare(1, "trash-can")
    game.refused(1, "trash", seat=2)
    game.run_out_timer().refused(2, "trash", seat=3)
    assert game.legal(1, "trash")


def test_a_power_with_nothing_to_act_on_is_warned_of_and_spent_with_no_effect():
    game = in_powers(5).keys(1).give_set(1, "magnet")
    assert game.me(1).set_is_idle
    game.use(1, "magnet")
    assert (game.hand(1), game.holders, game.game.floor) == (["lever"], [1], None)


def test_powers_ends_when_everyone_has_passed_and_a_power_clears_the_passes():
    game = in_powers(5)
    for seat in (1, 2, 3, 4):
        game.act(seat, "pass")
    game.use(5, "magnet")
    for seat in game.seats:
        assert game.game.phase == "powers"
        game.act(seat, "pass")
    assert game.game.phase == "refill"


def test_no_phase_ends_early_because_nobody_holds_a_set():
    game = Sitting(5).skip_to("trading")
    for seat in game.seats:
        game.give(seat, "box", "lever", "magnet", "flashlight")
    assert game.skip_to("powers").legal(1) == [{"type": "pass"}]


def test_the_table_cannot_end_the_round_over_a_power_but_can_make_a_last_call():
    game = in_powers().use(1, "trash-can")
    game.refused(TABLE, "next_phase")
    game.act(TABLE, "hurry").refused(TABLE, "hurry")
    assert game.legal(1, "trash")
    assert game.run_out_timer().game.floor is None


# Lever


def test_levers_steal_a_power_and_both_sets_are_spent():
    game = in_powers().give_set(2, "lever").declare(1, "magnet").act(2, "lever").run_out_timer()
    assert game.holders == [2]
    assert sorted(game.state.discards) == ["lever"] * 3 + ["magnet"] * 3


def test_levers_can_be_used_defensively():
    game = in_powers().give_set(2, "lever").declare(1, "trash-can").act(2, "lever")
    assert game.run_out_timer().act(2, "trash", seat=1).hand(1) == []


def test_levers_come_in_threes_and_only_in_answer_to_a_declaration():
    game = in_powers().give_set(2, "lever").give(3, "lever", "lever", "box", "box")
    game.refused(2, "lever")
    game.refused(2, "declare", card="lever")
    game.declare(1, "box").refused(3, "lever")
    game.run_out_timer().refused(2, "lever")


def test_the_window_runs_in_full_even_when_nobody_could_play_levers():
    game = in_powers(lever_seconds=5)
    for seat in game.seats:
        game.give(seat, "box")
    assert (game.declare(1, "magnet").timer.seconds, game.holders) == (5, [])


def test_a_lever_can_be_levered_with_a_fresh_window():
    game = in_powers(8).give_set(2, "lever").give_set(3, "lever").declare(1, "magnet")
    first = game.timer
    assert game.act(2, "lever").timer.serial != first.serial
    assert game.act(3, "lever").run_out_timer().holders == [3]


def test_without_lever_on_lever_the_first_lever_counts():
    game = in_powers(8, lever_on_lever=False).give_set(2, "lever").give_set(3, "lever")
    game.declare(1, "magnet").act(2, "lever").refused(3, "lever")
    assert game.holders == [2]


def test_every_limit_of_a_stolen_power_is_judged_from_the_thief_s_seat():
    game = in_powers().keys(2).give_set(2, "lever").declare(1, "magnet").act(2, "lever")
    assert [pull["to"] for pull in game.run_out_timer().legal(2)] == [1, 3, 4, 5, 6, 7]


# Flashlight and Trash Can


def test_a_flashlight_looks_at_one_hand_and_steals_a_chosen_card_but_no_key():
    game = in_powers().keys(2).give(2, "box", "magnet").use(1, "flashlight")
    assert game.act(1, "shine", seat=2).me(1).lit_hand == ("box", "magnet")
    game.refused(1, "take", card="lever")
    game.refused(1, "shine", seat=3)
    game.act(1, "take", card="box")
    assert (game.hand(1), game.hand(2), game.holders) == (["box", "lever"], ["magnet"], [2])


def test_only_the_two_players_see_the_stolen_card():
    game = in_powers().give(2, "magnet").use(1, "flashlight").act(1, "shine", seat=2)
    assert game.me(3).lit_hand == ()
    game.act(1, "take", card="magnet")
    assert ["Magnet" in "".join(game.me(seat).notes) for seat in (1, 2, 3)] == [True, True, False]
    assert "magnet" not in repr(game.events).lower()


def test_a_trash_can_discards_a_whole_hand_but_no_key_until_the_next_deal():
    game = in_powers().keys(2).use(1, "trash-can").act(1, "trash", seat=2)
    assert (game.hand(2), game.holders) == ([], [2])
    assert game.skip_to("refill").legal(2) == []
    assert len(game.skip_to("trading").hand(2)) == 4


@pytest.mark.parametrize(("card", "kind"), [("flashlight", "shine"), ("trash-can", "trash")])
def test_flashlight_and_trash_can_need_another_player_who_has_cards(card, kind):
    game = in_powers().give(2).use(1, card)
    game.refused(1, kind, seat=1)
    game.refused(1, kind, seat=2)


# Box


def test_a_box_shows_three_roles_unordered_to_its_user_alone():
    game = in_powers().use(1, "box").act(1, "peek", seats=[7, 2, 6])
    assert game.me(1).glimpses[0].roles == ("kid", "neighbor", "secret-neighbor")
    assert (game.game.peeks[0].seats, game.me(2).glimpses) == ((2, 6, 7), ())


def test_a_box_cannot_check_its_user_a_revealed_kid_or_a_role_seen_before():
    game = in_powers(10).keys(used=[5]).use(1, "box").act(1, "peek", seats=[2, 3, 4])
    game.use(6, "box").refused(6, "peek", seats=[1, 7, 7])
    assert {seat for peek in game.legal(6) for seat in peek["seats"]} == {1, 7, 8, 9, 10}


def test_three_unchecked_roles_including_your_own_give_the_second_power():
    game = in_powers(6).use(4, "box").act(4, "peek", seats=[1, 2, 3]).use(4, "box")
    assert game.legal(4, "banish")
    assert not game.legal(4, "peek")


def test_whoever_peeked_may_lie_tell_the_truth_or_say_nothing_but_claims_once():
    game = in_powers().use(1, "box").act(1, "peek", seats=[2, 3, 4])
    assert [claim["neighbors"] for claim in game.legal(1, "claim")] == [0, 1, 2]
    game.refused(2, "claim", peek=0, neighbors=0)
    game.skip_to("refill").act(1, "claim", peek=0, neighbors=2)
    assert game.game.peeks[0].claim == 2
    game.refused(1, "claim", peek=0, neighbors=0)


def test_the_box_s_second_power_bars_any_other_player_until_the_round_ends():
    game = with_nothing_to_peek_at().use(1, "box")
    game.refused(1, "banish", seat=1)
    game.act(1, "banish", seat=2).use(2, "magnet").refused(2, "pull", to=2)
    assert game.act(2, "pull", to=3).barred == [2]
    assert game.skip_to("trading").barred == []


def test_a_box_that_names_a_barred_player_is_announced_as_wasted():
    game = in_powers(8)
    game.use(1, "box").act(1, "peek", seats=[2, 3, 4])
    game.use(1, "box").act(1, "peek", seats=[5, 6, 7])
    game.use(1, "box").act(1, "banish", seat=3)
    game.use(2, "box").act(2, "banish", seat=3)
    assert [RULES.announce(event).text for event in game.events] == ["<seat-2>'s Box does nothing."]


def test_the_box_moves_a_named_holder_s_key_to_another_who_is_not_the_user():
    game = with_nothing_to_peek_at().keys(2, 3).use(1, "box")
    for receiver in ({}, {"to": 1}, {"to": 2}, {"to": 3}):
        game.refused(1, "banish", seat=2, **receiver)
    game.act(1, "banish", seat=2, to=4)
    assert (game.holders, game.barred, game.game.keys_in_supply) == ([3, 4], [2], 1)


def test_without_box_bans_it_only_moves_a_key_and_never_the_user_s():
    game = with_nothing_to_peek_at(box_bans=False).keys(1, 2).use(1, "box")
    assert {action["seat"] for action in game.legal(1)} == {2}
    assert (game.act(1, "banish", seat=2, to=4).holders, game.barred) == ([1, 4], [])


# Magnet


def test_a_magnet_takes_a_key_from_the_supply():
    game = in_powers().keys(3).use(1, "magnet")
    assert (game.holders, game.game.keys_in_supply) == ([1, 3], 1)


@pytest.mark.parametrize(("holder", "used"), [(1, 2), (2, 1)])
def test_a_magnet_user_who_holds_or_has_used_a_key_picks_an_eligible_player(holder, used):
    game = in_powers().keys(holder, used=[used]).use(1, "magnet")
    assert [pull["to"] for pull in game.legal(1)] == [3, 4, 5, 6, 7]


def test_with_every_key_found_a_magnet_steals_one_for_its_user():
    game = in_powers().keys(2, 3, used=[4]).use(1, "magnet")
    assert game.legal(1) == [{"type": "pull", "to": 1, "from": giver} for giver in (2, 3)]
    assert game.act(1, "pull", to=1, **{"from": 3}).holders == [1, 2]


def test_with_every_key_found_a_magnet_does_nothing_for_someone_who_cannot_take_one():
    game = in_powers().keys(2, 3, used=[1]).use(1, "magnet")
    assert (game.holders, game.game.floor) == ([2, 3], None)


def test_with_magnet_pass_on_they_may_steal_one_for_someone_else():
    game = in_powers(magnet_pass_on=True).keys(1, 2, 3).use(1, "magnet")
    game.refused(1, "pull", to=4, **{"from": 1})
    assert game.act(1, "pull", to=4, **{"from": 2}).holders == [1, 3, 4]
    assert game.use(1, "magnet").act(1, "forgo").holders == [1, 3, 4]
