"""The deal, the night, Trading and the refill, rule by rule."""

from collections import Counter

import pytest

from tabletop.errors import NotAllowed
from tabletop.games.hello_neighbor.dealt.rules import DealtHouseRules
from tabletop.games.hello_neighbor.dealt.state import set_in
from tabletop.games.rules import Setup
from tests.games.hello_neighbor.dealt.sitting import RULES, TABLE, Sitting, in_powers


def dealt(players, seed):
    return RULES.start(Setup(tuple(range(1, players + 1)), DealtHouseRules()), seed)[0]


@pytest.mark.parametrize(
    ("players", "kids", "neighbors"),
    [(5, 3, 1), (6, 4, 1), (7, 5, 1), (8, 5, 2), (9, 6, 2), (10, 7, 2)],
)
def test_roles_are_dealt_by_player_count(players, kids, neighbors):
    roles = Counter(dealt(players, seed=1).roles.values())
    assert roles == {"kid": kids, "neighbor": neighbors, "secret-neighbor": 1}


@pytest.mark.parametrize(
    "counts",
    [
        (4, 4, 4, 4, 4),
        (4, 5, 5, 5, 5),
        (5, 5, 6, 6, 6),
        (6, 6, 6, 7, 7),
        (6, 6, 8, 8, 8),
        (7, 7, 8, 9, 9),
    ],
)
def test_objects_are_dealt_by_player_count_four_each_with_no_draw_pile(counts):
    game = Sitting(sum(counts) // 4)
    names = ("lever", "box", "magnet", "trash-can", "flashlight")
    assert game.cards == dict(zip(names, counts, strict=True))
    assert set(game.game.hand_sizes.values()) == {4}


def test_the_shuffle_favours_no_seat_and_deals_sets_at_the_exact_rate():
    deals = [dealt(5, seed) for seed in range(2000)]
    secret = Counter(s for deal in deals for s, r in deal.roles.items() if r == "secret-neighbor")
    sets = sum(bool(set_in(hand)) for deal in deals for hand in deal.hands.values())
    assert [secret[seat] for seat in range(1, 6)] == pytest.approx([400] * 5, abs=72)
    assert sets / 10_000 == pytest.approx(65 / 969, abs=0.01)


def test_the_night_begins_when_everyone_is_ready():
    game = Sitting(5)
    for seat in game.seats:
        assert game.game.phase == "setup"
        game.act(seat, "ready")
    assert game.game.phase == "night"


def test_a_player_who_joins_in_setup_brings_a_fresh_deal():
    game = Sitting(5).act(1, "ready").act(TABLE, "sit", seat=6)
    assert (len(game.hand(6)), game.cards.total(), game.state.done) == (4, 24, ())


def test_regular_neighbors_learn_each_other_and_who_the_secret_neighbor_is():
    game = Sitting(8)
    assert game.me(6).allies == ()
    game.skip_to("night")
    assert (game.me(6).allies, game.me(6).secret_neighbor) == ((7, 8), 8)


@pytest.mark.parametrize("seat", [1, 8])
def test_kids_and_the_secret_neighbor_learn_nothing(seat):
    me = Sitting(8).skip_to("trading").me(seat)
    assert (me.allies, me.secret_neighbor) == ((), None)


def test_the_night_ends_by_itself_and_no_seat_can_be_seen_to_linger():
    game = Sitting().skip_to("night")
    assert not any(map(game.legal, game.seats))
    assert game.run_out_timer().game.phase == "trading"


@pytest.fixture
def market():
    game = Sitting().skip_to("trading")
    return game.give(1, "box", "box", "lever", "magnet").give(2, *["trash-can"] * 3, "box")


def test_trades_are_one_card_for_one_by_consent(market):
    market.act(1, "offer", to=2, card="lever").act(2, "offer", to=1, card="box")
    assert market.hand(1) == ["box", "box", "lever", "magnet"]
    market.refused(2, "accept", seat=1)
    market.act(1, "accept", seat=2)
    assert market.hand(1) == ["box", "box", "box", "magnet"]
    assert market.hand(2) == ["lever", "trash-can", "trash-can", "trash-can"]


def test_a_trade_cannot_be_a_gift_or_two_for_one(market):
    market.act(1, "offer", to=2, card="lever")
    market.refused(1, "accept", seat=2)
    market.refused(2, "accept", seat=1)
    market.refused(1, "offer", to=2, card="magnet")


def test_an_answer_with_the_card_that_was_asked_for_closes_the_trade(market):
    market.act(1, "wish", card="box").act(1, "offer", to=2, card="lever")
    assert market.act(2, "offer", to=1, card="box").me(1).set == "box"


@pytest.mark.parametrize(("seat", "other"), [(1, 2), (2, 1)])
def test_nobody_has_to_trade(market, seat, other):
    hands = market.state.hands
    market.act(1, "offer", to=2, card="lever").act(seat, "decline", seat=other)
    assert (market.state.hands, market.me(1).trades) == (hands, ())
    assert "said no" in market.me(other).trade_news


def test_trades_are_private_to_the_two_players(market):
    seen = market.game, market.me(3), market.legal(3)
    market.act(1, "offer", to=2, card="lever").act(2, "offer", to=1, card="box")
    market.act(1, "accept", seat=2)
    assert (market.game, market.me(3), market.legal(3)) == seen
    assert market.events == ()


def test_a_card_can_be_offered_only_once_and_only_by_its_holder(market):
    market.act(1, "offer", to=2, card="lever")
    assert "another trade" in market.refused(1, "offer", to=3, card="lever")
    assert "do not hold" in market.refused(1, "offer", to=3, card="flashlight")
    assert "another player" in market.refused(1, "offer", to=1, card="box")
    assert "seat 9" in market.refused(1, "offer", to=9, card="box")


def test_a_player_who_has_sat_down_only_answers_offers(market):
    market.act(2, "sit_down", seat=2)
    market.refused(2, "offer", to=1, card="box")
    market.act(1, "offer", to=2, card="lever").act(2, "offer", to=1, card="box")
    assert market.legal(1, "accept")


def test_trading_ends_when_everyone_is_seated(market):
    market.act(1, "offer", to=2, card="lever")
    market.refused(1, "sit_down", NotAllowed, seat=2)
    for seat in market.seats:
        market.act(seat, "sit_down", seat=seat)
    assert (market.game.phase, market.me(1).trades) == ("powers", ())
    market.refused(1, "offer", to=2, card="lever")


def test_trading_ends_on_the_timer_unless_the_house_has_none():
    game = Sitting(trade_seconds=45).skip_to("trading")
    assert game.timer.seconds == 45
    assert game.run_out_timer().game.phase == "powers"
    assert not RULES.timers(Sitting(trade_seconds=0).skip_to("trading").state)


def test_each_player_keeps_or_discards_all_and_the_discards_refill_every_hand():
    game = Sitting().skip_to("refill")
    hands, cards = game.state.hands, game.cards
    for seat in game.seats:
        game.act(seat, "keep" if seat < 3 else "discard")
    assert (game.game.phase, game.game.round) == ("trading", 2)
    assert [game.state.hands[seat] == hands[seat] for seat in (1, 2, 3)] == [True, True, False]
    assert (game.cards, game.state.discards) == (cards, ())


@pytest.mark.parametrize(("choice", "left"), [("keep", 1), ("discard", 0)])
def test_after_a_power_the_last_card_may_be_kept_or_discarded(choice, left):
    game = in_powers().use(1, "magnet").skip_to("refill").act(1, choice)
    assert len(game.hand(1)) == left
    game.refused(1, "discard")
    assert len(game.skip_to("trading").hand(1)) == 4


def test_the_table_can_order_a_full_redeal_but_only_between_rounds():
    game = in_powers(5)
    hands = game.state.hands
    game.refused(TABLE, "redeal")
    game.skip_to("refill").act(1, "keep").act(TABLE, "redeal")
    assert all(game.state.hands[seat] != hands[seat] for seat in (1, 2))
    assert (game.game.round, game.cards.total()) == (2, 20)
