"""What the bots do. How often they win is measured in benchmarks/hello_neighbor.py."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from tabletop.games.hello_neighbor import GAME
from tabletop.games.hello_neighbor.bots import beliefs
from tabletop.games.hello_neighbor.dealt import actions
from tabletop.games.simulation import play_out, simulate
from tests.games.hello_neighbor.dealt.sitting import RULES, Sitting, in_powers

BLIND, SMART = GAME.bots["blind"], GAME.bots["smart"]


def ask(game, seat, bot=SMART, seed=0):
    return bot(RULES.sight(game.state, seat), Random(seed))


@pytest.mark.parametrize("players", [5, 8, 10])
@pytest.mark.parametrize("bot", [BLIND, SMART])
def test_bots_finish_their_games(players, bot):
    assert all(islice(simulate(GAME, players, dict.fromkeys(GAME.sides, bot), seed=0), 3))


def test_blind_bots_play_the_same_whoever_has_which_role_and_claim_nothing():
    state = Sitting(5).state
    swapped = replace(state, roles={seat: state.roles[6 - seat] for seat in state.roles})
    ends = [play_out(RULES, s, dict.fromkeys(s.roles, BLIND), Random(4)) for s in (state, swapped)]
    assert (ends[0].hands, ends[0].votes) == (ends[1].hands, ends[1].votes)
    game = in_powers().use(1, "box").act(1, "peek", seats=[2, 3, 4])
    assert ask(game, 1, BLIND) == actions.Pass()


@pytest.mark.parametrize(("seat", "neighbors"), [(1, 1), (6, 0)])
def test_a_kid_shares_what_it_saw_and_a_neighbor_lies(seat, neighbors):
    game = in_powers().use(seat, "box").act(seat, "peek", seats=[2, 3, 7])
    assert ask(game, seat) == actions.Claim(0, neighbors)


def test_a_kid_works_out_a_role_that_it_has_not_seen():
    game = in_powers(5).use(1, "box").act(1, "peek", seats=[3, 4, 5])
    trust = beliefs.trust(game.game, 1, game.me(1), claims=True)
    assert trust == pytest.approx({1: 1, 2: 1, 3: 1 / 3, 4: 1 / 3, 5: 1 / 3})


def test_a_claim_that_a_kid_knows_to_be_false_exposes_the_liar():
    game = in_powers(5).use(4, "box").act(4, "peek", seats=[1, 2, 3])
    game.act(4, "claim", peek=0, neighbors=0)
    believed = beliefs.trust(game.game, 1, game.me(1), claims=True)
    assert believed[2] > 0.5 > believed[4]


def test_a_kid_votes_by_what_it_saw_and_a_neighbor_for_its_ally():
    game = in_powers().keys(2, 3, 7).use(1, "box").act(1, "peek", seats=[5, 6, 7])
    game.act(1, "claim", peek=0, neighbors=2)
    for nominee, ballots in ((7, [False, True]), (2, [True, False])):
        vote = Sitting()
        vote.state = game.state
        vote.act(3, "nominate", seat=nominee).act(4, "second", seat=nominee)
        assert [ask(vote, seat).yes for seat in (1, 6)] == ballots


def test_a_bot_that_has_sat_down_answers_an_offer_at_once_with_what_was_asked_for():
    game = Sitting().skip_to("trading").give(1, "lever").give(2, "magnet", "magnet", "box", "lever")
    game.act(2, "wish", card="magnet").act(2, "sit_down", seat=2)
    game.act(1, "wish", card="box").act(1, "offer", to=2, card="lever")
    assert ask(game, 2) == actions.Offer(1, "box")


def test_a_bot_does_not_break_up_its_set():
    game = Sitting().skip_to("trading").give(1, "lever").give_set(2, "box")
    game.act(2, "sit_down", seat=2).act(1, "wish", card="box").act(1, "offer", to=2, card="lever")
    assert ask(game, 2) == actions.Decline(1)


@pytest.mark.parametrize("bot", [BLIND, SMART])
def test_when_a_bot_sits_down_owes_nothing_to_its_hand(bot):
    def sits(*hand):
        game = Sitting().skip_to("trading").give(1, *hand).act(1, "wish", card="box")
        return [type(ask(game, 1, bot, seed)).__name__ == "SitDown" for seed in range(30)]

    assert sits("box", "box", "box", "box") == sits("box", "lever", "magnet", "flashlight")
    assert len(set(sits("box"))) == 2


def test_bots_leave_people_time_to_declare_and_to_play_levers():
    game = in_powers()
    assert RULES.pace(game.state, people=True).least >= 3
    window = RULES.pace(game.declare(1, "box").state, people=True)
    assert 1.5 < window.least < window.most < game.timer.seconds


@pytest.mark.parametrize("seconds", [0.5, 3, 120])
def test_bots_have_time_for_several_trades_however_short_the_timer(seconds):
    game = Sitting(trade_seconds=seconds).skip_to("trading")
    assert 6 * RULES.pace(game.state, people=True).most <= game.timer.seconds
