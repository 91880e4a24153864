"""Whatever is played or fixed, the board stays one that could be on a real table."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.errors import IllegalAction
from tabletop.games.controls import Ask, Hold, KeyPlaced
from tabletop.games.hello_neighbor import GAME, actions
from tabletop.games.hello_neighbor.board import HouseRules, Phase, Side
from tabletop.games.play import Action, Party
from tabletop.games.rules import Setup
from tabletop.vocabulary import Parts, place_of

RULES = GAME.modes["physical"]
PARTS = Parts(frozenset({"door", "vote", "seat-1"}), frozenset({"door"}))
SEATS = range(1, 11)

setups = st.builds(
    Setup,
    seats=st.sets(st.sampled_from(SEATS), min_size=5).map(lambda seats: tuple(sorted(seats))),
    house_rules=st.builds(HouseRules, lever_on_lever=st.booleans(), box_bans=st.booleans()),
)


def any_action(chance):
    """Something that a page or a reader could send, legal or not."""
    seat, other = chance.choice(SEATS), chance.choice([None, *SEATS])
    tag = chance.choice([None, 1, 2, 3, 4])
    edits = {
        "holders": tuple(chance.choices(SEATS, k=chance.randrange(4))),
        "unlocked_by": tuple(chance.choices(SEATS, k=chance.randrange(4))),
        "barred": tuple(chance.choices(SEATS, k=chance.randrange(4))),
        "phase": chance.choice(["setup", "trading", "powers"]),
        "left": seat,
        "neighbor": seat,
    }
    fix = actions.Fix(**dict(chance.sample(sorted(edits.items()), chance.randint(1, 2))))
    by_seat = (actions.Sit, actions.Leave, actions.SitDown, actions.Declare, actions.Lever)
    return chance.choice(
        [
            fix,
            fix,
            actions.GiveKey(seat, other, tag),
            actions.Unlock(tag),
            actions.CancelFloor(),
            chance.choice([*by_seat, actions.Bar, actions.CallVote])(seat),
        ]
    )


def check(board, keys_in_play):
    owners = [key.holder for key in board.keys if key.holder]
    tags = [key.tag for key in board.keys if key.tag]
    assert board.keys_in_supply + len(board.holders) + board.locks_open == keys_in_play
    assert len(set(owners)) == len(owners), "somebody has two keys, used or not"
    assert len(set(tags)) == len(tags)
    assert board.phase is not Phase.SETUP or keys_in_play == min(len(board.seats) - 4, 3) > 0
    assert {*owners, *board.barred, *board.seated} <= set(board.seats)
    assert len(board.eligible) > board.keys_in_supply, "a key could have nowhere to go"
    assert (board.phase is Phase.OVER) == (board.winner is not None)
    assert (board.winner is Side.KIDS) == (board.locks_open == keys_in_play)
    assert (board.phase in (Phase.VOTE, Phase.UNLOCK)) == (board.nominee is not None)
    if board.nominee:
        assert board.nominee in board.holders
        assert not board.keys_in_supply
    if board.floor:
        assert board.phase is Phase.POWERS
        assert board.floor.seat in (None, *board.seats)


def answers(meaning):
    """Every action that a question would let somebody choose."""
    if isinstance(meaning, Hold):
        yield from answers(meaning.meaning)
    elif isinstance(meaning, Ask):
        for answer in meaning.answers.values():
            yield from [answer] if isinstance(answer, Action) else answers(answer)


def try_every_answer(state, chance):
    controls = RULES.controls(state, PARTS)
    key = KeyPlaced(chance.choice(["door", *map(place_of, SEATS)]), tag=chance.randint(1, 4))
    for meaning in (
        *controls.taps.values(),
        *controls.holds.values(),
        RULES.key_meaning(state, key),
    ):
        for action in answers(meaning):
            RULES.apply(state, action, Party.RIG, 0)


def show(state, events):
    """Every state can be shown, announced and stored."""
    assert all(RULES.announce(event).text for event in events)
    assert RULES.prompt(state, None)
    RULES.view(state, dict.fromkeys(SEATS, "name"))
    RULES.controls(state, PARTS)
    assert set(RULES.scene(state, {}).seats) <= set(state.board.seats)
    assert msgspec.json.decode(msgspec.json.encode(state), type=RULES.state_type) == state


@settings(max_examples=120)
@given(setups, st.randoms(use_true_random=True))
def test_play_keeps_every_invariant_and_every_listed_action_is_accepted(setup, chance):
    state, _ = RULES.start(setup, 0)
    keys_in_play = len(state.board.keys)
    for _ in range(80):
        listed = RULES.legal(state, Party.TABLE)
        for action in listed:
            assert RULES.label(state, action)
            RULES.apply(state, action, Party.TABLE, 0)
        try_every_answer(state, chance)
        # One kind of action, then one of that kind, or votes would drown among the key moves.
        kinds = {type(action): None for action in listed}
        kind = chance.choice(list(kinds)) if kinds else None
        timed = [timer.action for timer in RULES.timers(state) if timer.action]
        choices = [action for action in listed if type(action) is kind]
        action = chance.choice([*[chance.choice(choices or [any_action(chance)])] * 4, *timed])
        action = any_action(chance) if chance.random() < 0.25 else action
        try:
            after, events = RULES.apply(state, action, Party.TABLE, 0)
        except IllegalAction:
            assert action not in listed
            continue
        if not isinstance(action, actions.Fix | actions.Undo):
            assert set(state.board.unlockers) <= set(after.board.unlockers)
            assert isinstance(action, actions.CancelFloor) or action.as_button() in listed + timed
        dealing = Phase.SETUP in (state.board.phase, after.board.phase)
        state = after
        if dealing or isinstance(action, actions.Undo):
            keys_in_play = len(state.board.keys)
        check(state.board, keys_in_play)
        show(state, events)
