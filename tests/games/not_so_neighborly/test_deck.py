import re

import pytest
from click.testing import CliRunner

from tabletop.cli import main
from tabletop.errors import Malformed
from tabletop.games import find_game
from tabletop.games.not_so_neighborly import GAME
from tabletop.table.decks import load_deck, own_deck_path
from tests.games.not_so_neighborly.playing import NAME

SHIPPED = own_deck_path(GAME).read_text()


@pytest.fixture
def edited(tmp_path):
    def write(*edits):
        text = SHIPPED
        for pattern, instead in edits:
            text, found = re.subn(pattern, instead, text, flags=re.MULTILINE)
            assert found
        path = tmp_path / "my-deck.toml"
        path.write_text(text)
        return path

    return write


def check(path):
    return CliRunner().invoke(main, ["check", str(path)])


def test_check_prints_the_deck_and_marks_what_is_assumed(edited):
    lines = [" ".join(line.split()) for line in check(edited()).output.splitlines()]
    assert lines[0] == "Not So Neighborly deck, 55 cards"
    assert "4 x Park 1 point assumed: copies" in lines
    assert "3 x Fire Station 0 points assumed: points" in lines
    assert "2 x Fixer-Upper" in lines
    assert lines[-1] == "Best possible score: 51"


def test_names_may_be_written_as_they_are_printed(edited):
    spelt = edited(
        ('"not-so-neighborly"', '"Not So Neighborly"'),
        ("^petty-neighbor", '"Petty Neighbor"'),
        ("^fire-station", "Fire_Station"),
        ("^park", "PARK"),
    )
    assert load_deck(GAME, spelt) == load_deck(GAME)
    renamed = edited(("^cafe", '"Ice Cream Café"'), ("^shop", '"पुस्तकालय"'))
    assert {"ice-cream-café", "पुस्तकालय"} < {kind.card for kind in load_deck(GAME, renamed).deck}


MISTAKES = {
    "cannot be dealt: it has 12 cards": [(r"copies = \d", "copies = 1"), (r"= \d$", "= 0")],
    "cannot be won: all its buildings together score 9": [
        (r"points = \d", "points = 0"),
        ("^park", "garden"),
    ],
    "has 76 buildings. Use at most 64": [
        ("copies = 2", "copies = 8"),
        ("copies = 3", "copies = 4"),
    ],
    "cards. Use at most 128": [(r"= 3$", "= 60")],
    "attack.crime is -1": [("^crime = 3", "crime = -1")],
    "Did you mean demolish?": [("^demolish", "demolsh")],
    'build."fire" is already the name of a card': [("^cafe", "fire")],
    'build."<seat-1>" cannot be a name': [("^cafe", '"<seat-1>"')],
    "at most 24 characters": [("^cafe", "cafe" * 7)],
    "Did you mean not-so-neighborly?": [('"not-so-neighborly"', '"not-so-neighbourly"')],
    "game must name a game with a deck": [("^game = .*", "")],
}


@pytest.mark.parametrize("message", MISTAKES)
def test_check_refuses_a_deck_with_the_cause(edited, message):
    result = check(edited(*MISTAKES[message]))
    assert result.exit_code == 1
    assert "my-deck.toml: " in result.output
    assert message in result.output


def test_a_game_with_fixed_cards_takes_no_deck(edited):
    with pytest.raises(Malformed, match="has no deck file"):
        load_deck(find_game("hello-neighbor"), edited())


def test_a_target_that_the_deck_cannot_reach_is_refused(open_table, edited):
    table = open_table(decks={NAME: load_deck(GAME, edited(("points = 2", "points = 1")))})
    body = {"game": NAME, "cards": "dealt", "seats": [1, 2], "bots": [1, 2]}
    refusal = table.leader.post("/api/games", body | {"rules": {"target_score": 44}})
    assert refusal.status_code == 409
    assert "worth 43 in all" in refusal.json["error"]


def test_a_stored_game_keeps_the_deck_that_it_was_played_with(open_table, edited):
    table = open_table(decks={NAME: load_deck(GAME, edited(("points = 2", "points = 3")))})
    table.start(2, NAME).restart(decks={})
    assert table.act("build", seat=1, card="library")["game"]["seats"][0]["score"] == 3
    table.start(2, NAME)
    assert table.act("build", seat=1, card="library")["game"]["seats"][0]["score"] == 2
