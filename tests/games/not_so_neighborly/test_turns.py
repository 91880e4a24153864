import pytest

from tabletop.errors import IllegalAction
from tabletop.games.not_so_neighborly import actions, events
from tabletop.games.not_so_neighborly.board import HouseRules
from tabletop.games.play import Party
from tabletop.games.rules import Setup
from tests.games.not_so_neighborly.playing import DEALT, DECK, Round, cards, setup_for

JAMMED = "fire fire crime crime fixer steal petty"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_is_dealt_five_of_the_55_cards(players):
    state, _ = DEALT.start(setup_for(players), seed=1)
    assert [len(hand) for hand in state.hands.values()] == [5] * players
    assert len(state.draw) == 55 - 5 * players
    assert state.draw != DEALT.start(setup_for(players), seed=2)[0].draw


def test_the_lowest_seat_starts_and_play_goes_clockwise_past_gaps():
    state, _ = DEALT.start(Setup((2, 5, 9), HouseRules(), DECK), seed=0)
    turns = []
    for _ in range(4):
        turns.append(state.board.turn)
        state, _ = DEALT.apply(state, actions.EndTurn(), turns[-1], seed=0)
    assert turns == [2, 5, 9, 2]


def test_the_table_names_who_goes_first():
    assert Round(["", "", ""], first=3).turn == 3
    with pytest.raises(IllegalAction, match="Seat 3 cannot go first"):
        Round(["", ""], first=3)


def test_a_turn_is_two_actions_which_may_be_the_same():
    game = Round(["", "park house"])
    assert game.draw().turn == 1
    assert game.draw().turn == 2
    assert game.play("park").play("house").turn == 1


def test_a_player_may_stop_early():
    assert Round(["", ""]).draw().end_turn().turn == 2


def test_only_the_player_whose_turn_it_is_acts():
    game = Round(["park", "house"])
    assert game.refused(actions.Play("house"), actor=2).startswith("Not now.")
    assert "own seat" in game.refused(actions.Draw(), actor=Party.TABLE)
    assert "own seat" in game.refused(actions.Draw(), actor=7)
    assert game.cannot_play("house") == "You do not hold that card."


def test_a_drawn_card_can_be_played_at_once():
    assert Round(["", ""], draw="library").draw().play("library").score(1) == 2


def test_no_drawing_at_seven_cards():
    game = Round(["park park park house house house", ""]).draw()
    assert "full hand" in game.refused(actions.Draw())


def test_no_drawing_with_both_piles_empty():
    assert Round(["park", ""], draw="").refused(actions.Draw()) == "Both piles are empty."


def test_the_discards_are_reshuffled_only_when_a_draw_needs_it():
    game = Round(["", ""], draw="park", discard="skip fire trade").draw()
    assert game.state.discard == cards("skip fire trade")
    game.draw()
    assert events.Reshuffled() in game.events
    assert game.state.discard == ()
    assert sorted(game.state.draw + game.hand(1)) == ["fire", "park", "skip", "trade"]


def test_skip_passes_over_the_next_player():
    game = Round(["skip", "", ""]).play("skip").end_turn()
    assert game.turn == 3
    assert game.end_turn(2).turn == 2


def test_skips_add_up_on_the_next_player():
    game = Round(["skip skip", "", ""]).play("skip").play("skip")
    assert [game.turn, *(game.end_turn().turn for _ in range(4))] == [3, 1, 3, 1, 2]


def test_with_two_players_a_skip_gives_another_turn():
    game = Round(["skip", ""]).play("skip").draw()
    assert (game.turn, game.state.actions_left) == (1, 2)


def test_a_player_who_can_neither_draw_nor_play_may_discard_as_an_action():
    game = Round([JAMMED, ""]).do(actions.Discard("fire"))
    assert (game.state.discard, game.state.actions_left) == (("fire",), 1)
    assert "neither draw nor play" in game.refused(actions.Discard("fire"))


def test_after_two_full_rounds_in_which_nobody_acts_the_highest_score_wins():
    game = Round(["", "", ""], ["park", "library", ""])
    assert game.end_turn(5).winner is None
    assert game.end_turn().winner == 2


def test_any_action_restarts_the_two_rounds():
    game = Round(["", ""], ["park"]).end_turn(3).draw().end_turn()
    assert game.end_turn(3).winner is None
    assert game.end_turn().winner == 1


def test_of_equal_scores_the_one_reached_first_wins():
    game = Round(["park", "house"]).end_turn().play("house").end_turn().play("park")
    assert game.end_turn(5).winner == 2


def test_the_table_may_move_on_from_a_silent_player_but_not_at_once():
    game = Round(["", ""])
    assert "longer" in game.refused(actions.MoveOn(), Party.TABLE)
    assert game.time_up().turn == 1
    assert game.do(actions.MoveOn(), Party.TABLE).turn == 2
    assert "longer" in game.refused(actions.MoveOn(), Party.TABLE)


def test_moving_on_from_a_discard_picks_the_cards_and_keeps_the_turn():
    game = Round(["discard", "park house cafe"]).play("discard", 2)
    game.time_up().do(actions.MoveOn(), actor=1)
    assert (len(game.hand(2)), game.state.waiting_for, game.state.actions_left) == (1, 1, 1)
