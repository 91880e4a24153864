"""Bots play while nobody else does."""

import pytest

from tabletop.table.preferences import Preferences
from tests.table.test_journal import query


@pytest.fixture
def demo(open_table):
    return open_table(demo=True).wait(5)


def test_the_demo_plays_game_after_game_and_stores_none(demo):
    games, lessons = [], set()
    for _ in range(2000):
        view = demo.wait(5).watcher.view
        lessons |= {cue["lesson"] for cue in view["cues"]}
        if view["recap"] and view["game"]["name"] not in games:
            games.append(view["game"]["name"])
        if len(games) == 2:
            break
    assert games == ["hello-neighbor", "not-so-neighborly"]
    assert len(lessons) > 5
    assert query(demo, "SELECT count(*) FROM games") == [(0,)]


@pytest.mark.parametrize(
    "interruption",
    [
        lambda table: table.press(3),
        lambda table: table.place(table.keys[0]),
        lambda table: table.act("end_game"),
    ],
    ids=["a touch", "a key", "the button"],
)
def test_any_touch_brings_back_an_empty_lobby_at_once(demo, interruption):
    assert demo.view["demo"]
    interruption(demo)
    assert demo.game is None
    demo.release(3)
    assert demo.taken == []


def test_taking_a_seat_ends_the_demo(demo):
    view = demo.take_seat(1, "Kit").view
    assert (view["game"], view["me"]) == (None, {"seat": 1, "name": "Kit"})


def test_nobody_plays_a_demos_cards(demo):
    assert demo.leader.actions == [{"type": "end_game"}]
    assert "demo" in demo.refused("next_phase")


def test_an_idle_lobby_starts_a_demo_and_gives_the_seats_back(table):
    preferences = Preferences(demo_after_seconds=60)
    table.service.call(lambda: table.service.table.prefer(preferences))
    phone = table.wait(50).take_seat(2, "Kit")
    assert not table.wait(59).view["demo"]
    assert table.wait(2).view["demo"]
    assert phone.view["me"] == {"seat": 2, "name": "Kit"}
    table.tap("door")
    assert table.taken == [2]


def test_a_demo_never_interrupts_a_game(demo):
    assert demo.start().wait(10_000).phase == "setup"
