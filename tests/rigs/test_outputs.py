"""Mats, pixels, the latch, and the lights after a restart."""

import pytest

from tests.rigs.group import Group
from tests.rigs.tables import WITH_LATCH


def test_a_key_on_a_mat_where_it_may_not_go_blinks_both_seats_until_it_is_put_back(either):
    table = either("full")
    group = Group(table, 6).skip_to_powers().find_keys()
    table.act("bar", seat=3)
    group.lay(0, on=3)
    table.wait(1.6)
    assert table.holders == [5, 6]
    group.check_lights({3: "mismatch", 6: "mismatch"})
    group.lay(0, on=6)
    table.wait(1.6)
    group.check_lights()


def test_pixels_are_gold_for_a_key_green_for_a_lock_and_red_when_the_neighbors_win(wired):
    table = wired("full")
    group = Group(table, 6).skip_to_powers().find_keys()
    key = table.bench.pixel("seat-6")
    assert key.red > key.green > key.blue == 0
    group.finish("neighbors")
    lock = table.bench.pixel("lock-1")
    assert lock.green > lock.blue > lock.red == 0
    table.watch(["seat-1"], 0.1)
    doom = table.bench.pixel("seat-1")
    assert doom.red > doom.green == doom.blue == 0


@pytest.mark.parametrize(("winner", "openings"), [("kids", 1), ("neighbors", 0)])
def test_the_latch_opens_once_and_only_for_the_kids(either, winner, openings):
    table = either()
    table.restart(build=WITH_LATCH)
    group = Group(table, 6).skip_to_powers().find_keys()
    group.vote(0)
    group.unlock(0)
    assert table.latch_openings == 0
    group.finish(winner)
    assert table.latch_openings == openings


def test_the_latch_lets_go_by_itself_and_a_restart_does_not_open_it_again(wired):
    table = wired()
    table.restart(build=WITH_LATCH)
    group = Group(table, 5).skip_to_powers().find_keys()
    group.vote(0)
    group.lay(0, on="door")
    table.wait(1.3).poll(1.5)
    opened, shut = table.bench.history("latch")[-2:]
    assert (opened.level, shut.level) == (1, 0)
    assert shut.time - opened.time == pytest.approx(1, abs=0.05)
    table.restart()
    assert table.wait(3).game["winner"] == "kids"
    assert table.latch_openings == 1


@pytest.mark.parametrize("build", ["starter", "table", "full"])
def test_a_restart_brings_the_lights_back_and_a_key_left_on_the_door_is_no_move(wired, build):
    table = wired(build)
    group = Group(table, 6).skip_to_powers().find_keys()
    group.vote(0)
    group.unlock(0)
    group.vote(1)
    group.lay(1, on="door")
    table.close()
    assert not any(map(table.bench.light, ["seat-5", "lock-1"]))

    table.restart()
    table.poll(0.3).wait(5)
    assert (table.phase, table.view["rig"]["keys"]) == ("unlock", {"door": 2})
    table.lights_are({5: "nominee"}, locks=1)
    group.unlock(1)
    assert table.game["winner"] == "kids"
