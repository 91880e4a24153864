"""After a restart or a power cut, the game is back where it was."""

import http.client
import threading
from random import Random

from tabletop.hardware import mock
from tests.support.service import Service


def test_the_board_names_log_and_lights_come_back(all_found):
    phone = all_found.take_seat(2, "Zoë")
    all_found.pass_vote(1).act("unlock")
    before = phone.view
    all_found.restart()
    after = phone.view
    for part in ("game", "log", "lights", "me", "places", "actions"):
        assert after[part] == before[part]
    assert after["version"] > before["version"]
    assert [all_found.light(seat) for seat in (1, 2, 4)] == ["used", "key", "seated"]
    assert all_found.act("undo")["game"]["phase"] == "unlock"


def test_the_lobby_comes_back_and_not_the_game_before_it(powers):
    powers.act("end_game")
    powers.settle().tap(9)
    powers.restart()
    assert (powers.game, powers.taken) == (None, [1, 2, 3, 4, 5, 6, 7, 9])


def test_timers_wait_for_a_sign_of_life_and_then_run_in_full(table):
    table.start(trade_seconds=60).skip_to("trading").wait(50)
    table.restart()
    assert (table.wait(1000).phase, table.view["paused"]) == ("trading", True)
    table.tap(1)
    assert table.wait(59.8).phase == "trading"
    assert table.wait(0.2).phase == "powers"


def test_a_button_resumes_the_night_from_its_first_line(table):
    table.start().skip_to("night").wait(20)
    table.restart()
    spoken = [cue["speech"] for cue in table.act("resume")["cues"] if cue["speech"]]
    assert spoken[0].startswith("Night falls")
    assert table.wait(32.1).phase == "trading"


def test_a_pad_or_key_already_there_at_start_up_is_no_gesture(all_found, monkeypatch):
    all_found.pass_vote(1)
    build_hands = mock.Hands.__init__

    def with_things_in_place(hands, *args):
        build_hands(hands, *args)
        hands.touch("seat-1", down=True)
        hands.place("door", all_found.keys[0])

    monkeypatch.setattr(mock.Hands, "__init__", with_things_in_place)
    all_found.restart()
    view = all_found.wait(4).view
    assert (view["game"]["phase"], view["question"]) == ("unlock", None)
    assert view["rig"]["keys"] == {"door": 1}


def test_kill_9_at_any_moment_loses_no_acknowledged_action(tmp_path):
    chance = Random(15)
    with Service(tmp_path) as service:
        service.start_game(seats=10)
        for _ in range(3):
            service.act("next_phase")
        view = service.act("give_key", to=1)
        holder = 1
        for _ in range(5):
            killer = threading.Timer(chance.uniform(0.02, 0.3), service.process.kill)
            killer.start()
            try:
                for _ in range(5000):
                    view = service.act("give_key", **{"from": holder, "to": holder % 10 + 1})
                    holder = holder % 10 + 1
            except (OSError, http.client.HTTPException):
                pass
            killer.join()
            service.restart()
            back = service.view()
            lit = [place for place, light in back["lights"].items() if light == "key"]
            # The move that was in flight may have been written too.
            assert lit in ([f"seat-{holder}"], [f"seat-{holder % 10 + 1}"])
            assert back["version"] > view["version"]
            holder = int(lit[0].removeprefix("seat-"))
