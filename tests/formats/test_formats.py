"""What each released format stored still opens, whole.

`N.db` was written by the release that introduced format N, and `N.json` is what that release
showed of it. Neither is ever regenerated. Later releases may show more, and never less.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tabletop.table.storage.records import FORMAT_VERSION
from tests.support.evening import STAFF_PIN, Evening, Phone

HERE = Path(__file__).parent
every_format = pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))


def shown_by(version):
    return json.loads((HERE / f"{version}.json").read_text())


def copy_of(version, folder):
    folder.mkdir()
    shutil.copy(HERE / f"{version}.db", folder / "tabletop.db")
    return folder


def as_far_as(old, new):
    """`new`, without the fields that `old` did not have yet."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


@every_format
def test_its_history_settings_and_tokens_are_all_there(tmp_path, version):
    shown = shown_by(version)
    with Evening(copy_of(version, tmp_path / "data"), table_code=None) as table:
        staff = table.login(STAFF_PIN)
        for path, answer in shown["answers"].items():
            assert as_far_as(answer, staff.get(path).json) == answer, path
        view = Phone(table, shown["seat_token"]).view
        assert as_far_as(shown["seat_view"], view) == shown["seat_view"]
        assert view["warnings"] == []


@every_format
def test_each_of_its_games_resumes_and_the_unfinished_ones_play_on(tmp_path, version):
    games = shown_by(version)["games"]
    assert len({(g["name"], g["cards"], g["winner"] is None) for g in games.values()}) == 8
    chance = Random(0)
    for number, game in games.items():
        folder = copy_of(version, tmp_path / number)
        with closing(sqlite3.connect(folder / "tabletop.db")) as db, db:  # as if it came last
            db.execute("DELETE FROM games WHERE id > ?", (int(number),))
            db.execute(
                "UPDATE settings SET value = json_set(value, '$.game', ?, '$.bots', json('[]'))"
                " WHERE name = 'sitting'",
                (int(number),),
            )
        with Evening(folder) as table:
            assert as_far_as(game, table.game) == game
            if game["winner"] is None:
                if game["cards"] == "dealt":
                    for seat in game["seats"]:
                        table.act("hand_to_bot", seat=seat["seat"])
                    assert any(table.wait(60).view["recap"] for _ in range(200))
                else:
                    for _ in range(20):
                        table.leader.ok("/api/actions", chance.choice(table.leader.actions))
