"""Nominations, votes and the Door, rule by rule."""

import pytest

from tests.games.hello_neighbor.dealt.sitting import RULES, TABLE, Sitting, in_powers


@pytest.fixture
def game():
    """Seats 1 and 2 are Kids, and seat 6 is a Neighbor."""
    return in_powers().keys(1, 2, 6)


def test_there_is_no_vote_until_every_key_is_found_and_a_used_key_counts_as_found():
    in_powers().keys(1, 2).refused(1, "nominate", seat=1)
    assert in_powers().keys(1, 2, used=[3]).legal(1, "nominate")


def test_only_a_key_holder_is_nominated_and_only_in_powers(game):
    game.refused(1, "nominate", seat=3)
    Sitting().skip_to("trading").keys(1, 2, 6).refused(1, "nominate", seat=1)


def test_the_nominator_and_the_seconder_are_two_different_people(game):
    game.refused(3, "second", seat=1)
    game.act(3, "nominate", seat=1).refused(3, "second", seat=1)
    assert game.act(4, "second", seat=1).game.nominee == 1


@pytest.mark.parametrize(("nominator", "seconder"), [(1, 3), (3, 1)])
def test_a_player_may_nominate_or_second_themselves(game, nominator, seconder):
    assert game.act(nominator, "nominate", seat=1).act(seconder, "second", seat=1).game.nominee == 1


def test_a_vote_waits_for_the_present_power_to_finish(game):
    game.act(3, "nominate", seat=1).use(5, "trash-can").refused(4, "second", seat=1)
    assert game.act(5, "trash", seat=1).act(4, "second", seat=1).game.phase == "vote"


def test_a_nomination_lapses_when_its_key_moves(game):
    game.act(3, "nominate", seat=1).use(5, "magnet").act(5, "pull", to=5, **{"from": 1})
    assert game.game.nominations == {}


def test_no_power_starts_inside_a_vote(game):
    game.give_set(5, "box").act(3, "nominate", seat=1).act(4, "second", seat=1)
    game.refused(5, "declare", card="box")


def test_a_vote_is_revealed_all_at_once_and_cannot_be_changed(game):
    game.act(3, "nominate", seat=1).act(4, "second", seat=1)
    for seat in range(1, 7):
        assert (game.act(seat, "vote", yes=seat % 2 == 1).events, game.game.votes) == ((), ())
    game.refused(2, "vote", yes=True)
    assert game.act(7, "vote", yes=True).game.votes[0].hands == (1, 3, 5, 7)


@pytest.mark.parametrize(("players", "hands"), [(5, 3), (6, 4), (7, 4), (8, 5), (9, 5), (10, 6)])
def test_a_vote_passes_with_more_than_half_of_all_players_and_a_tie_fails(players, hands):
    game = in_powers(players).keys(*range(1, min(players - 4, 3) + 1))
    assert game.vote_on(1, range(1, hands)).game.phase == "powers"
    assert game.vote_on(1, range(1, hands + 1)).game.phase == "unlock"


def test_a_failed_vote_clears_the_passes_and_the_same_holder_may_be_nominated_again(game):
    game.act(5, "pass").vote_on(1, hands=[1])
    assert game.legal(5, "pass")
    assert {"type": "nominate", "seat": 1} in game.legal(5)


def test_after_a_last_call_whoever_has_not_voted_has_not_raised_a_hand(game):
    game.act(3, "nominate", seat=1).act(4, "second", seat=1).act(TABLE, "hurry")
    for seat in (1, 2, 3):
        game.act(seat, "vote", yes=True)
    assert not game.run_out_timer().game.votes[0].passed


def test_a_kid_cannot_refuse_and_then_still_trades_uses_powers_and_votes(game):
    game.vote_on(1, game.seats).act(1, "use_key")
    assert (game.game.locks_open, game.holders) == (1, [2, 6])
    assert game.use(1, "trash-can").act(1, "trash", seat=6).hand(6) == []
    assert game.vote_on(2, hands=[1]).game.votes[-1].hands == (1,)
    assert game.skip_to("trading").legal(1, "offer")


@pytest.mark.parametrize("seat", [6, 7])
def test_a_neighbor_secret_or_not_cannot_unlock_and_wins(seat):
    game = in_powers().keys(1, 2, seat)
    assert RULES.result(game.state) is None  # holding a key wins nothing
    game.vote_on(seat, game.seats).act(seat, "use_key")
    assert (game.game.winner, game.game.locks_open) == ("neighbors", 0)


def test_the_kids_win_when_kids_have_used_every_key_and_the_roles_are_revealed():
    game = in_powers(6).keys(1, 2)
    for seat in (1, 2):
        game.vote_on(seat, game.seats).act(seat, "use_key")
    result = RULES.result(game.state)
    assert (result.winner, result.roles[6]) == ("kids", "Secret Neighbor")
    assert not any(map(game.legal, (*game.seats, TABLE)))


def test_no_timeout_unlocks_or_refuses_but_the_table_can_carry_the_key(game):
    game.refused(TABLE, "use_key")
    assert not RULES.timers(game.vote_on(1, game.seats).state)
    assert game.act(TABLE, "use_key").game.locks_open == 1
