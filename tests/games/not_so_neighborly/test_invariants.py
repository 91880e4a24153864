from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.errors import IllegalAction
from tabletop.games.not_so_neighborly import GAME, actions
from tabletop.games.not_so_neighborly.physical.play import UNDO_DEPTH
from tabletop.games.not_so_neighborly.street import score
from tabletop.games.play import Party
from tests.games.not_so_neighborly.playing import DEALT, DECK, PHYSICAL, setup_for

BOX = {kind.card: kind.copies for kind in DECK.deck}
games = given(players=st.integers(2, 4), chance=st.randoms(use_true_random=True))


def every_card(state):
    lots = [building for street in state.board.streets.values() for building in street]
    on_board = [card for b in lots for card in (b.card, b.attack) if card]
    held = [card for hand in state.hands.values() for card in hand]
    return Counter([*on_board, *held, *state.draw, *state.discard])


def check_board(rules, state, happened):
    board = state.board
    there = [s for s, street in board.streets.items() if score(street) >= board.rules.target_score]
    assert not there or board.winner.seat in there
    stored = msgspec.json.encode(state)
    assert msgspec.json.decode(stored, type=rules.state_type) == state
    assert len(stored) < 12_000
    for cue in map(rules.announce, happened):
        assert cue.text
        assert {cue.speech, cue.lesson} <= {"", *GAME.phrases}


@settings(max_examples=15)
@games
def test_dealt_play_conserves_cards_and_never_passes_seven_in_a_hand(players, chance):
    setup = setup_for(players, petty_on_actions=chance.random() < 0.5)
    state, _ = DEALT.start(setup, chance.getrandbits(32))
    while not state.board.winner:
        seat = state.waiting_for
        legal = DEALT.legal(state, seat)
        assert all(DEALT.label(state, action) for action in legal)
        outcomes = [DEALT.apply(state, action, seat, chance.getrandbits(32)) for action in legal]
        for after, _ in outcomes:
            assert every_card(after) == BOX
            assert max(map(len, after.hands.values())) <= 7
        target = [chance.choice([None, *range(low, 5)]) for low in (1, 0, 0)]
        wild = actions.Play(chance.choice(state.hands[seat] or ["park"]), *target)
        if wild not in legal:
            with pytest.raises(IllegalAction):
                DEALT.apply(state, wild, seat, 0)
        state, happened = chance.choice(outcomes)
        check_board(DEALT, state, happened)


@settings(max_examples=15)
@games
def test_every_listed_physical_entry_is_accepted_and_can_be_undone(players, chance):
    state, _ = PHYSICAL.start(setup_for(players, target_score=20), 0)
    for _ in range(50):
        by_kind = {}
        for action in PHYSICAL.legal(state, Party.TABLE):
            by_kind.setdefault(type(action), []).append(action)
        action = chance.choice(chance.choice(list(by_kind.values())))
        assert PHYSICAL.label(state, action)
        after, happened = PHYSICAL.apply(state, action, Party.TABLE, 0)
        check_board(PHYSICAL, after, happened)
        assert len(after.earlier) <= UNDO_DEPTH
        if action != actions.Undo():
            undone, _ = PHYSICAL.apply(after, actions.Undo(), Party.TABLE, 0)
            names = dict.fromkeys(state.board.seats, "")
            assert PHYSICAL.view(undone, names) == PHYSICAL.view(state, names)
        state = after
