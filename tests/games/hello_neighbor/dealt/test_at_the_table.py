"""Dealt games on a running table: the Door, phones, bots and power cuts."""

import pytest

from tests.support.service import Service


def seat_five(table, **house_rules):
    phones = {seat: table.take_seat(seat) for seat in range(1, 6)}
    table.start(5, cards="dealt", **house_rules)
    return phones


def me(phone):
    return phone.view["me"]


def collect(phones, seat, card):
    """Trade until a seat holds three of a card."""
    while (hand := me(phones[seat])["hand"]).count(card) < 3:
        other = next(s for s in phones if s != seat and card in me(phones[s])["hand"])
        phones[seat].act("offer", to=other, card=next(c for c in hand if c != card))
        phones[other].act("offer", to=seat, card=card)
        phones[seat].act("accept", seat=other)


@pytest.mark.parametrize(("role", "winner"), [("kid", "kids"), ("neighbor", "neighbors")])
def test_a_whole_game_with_the_door_and_phones(table, role, winner):
    phones = seat_five(table, tag_the_door=True)
    hero = next(seat for seat, phone in phones.items() if me(phone)["role"] == role)
    table.hold("door")
    assert table.light(hero) == "night"
    assert table.wait(12).settle().phase == "trading"
    collect(phones, hero, "magnet")
    for seat in phones:
        table.tap(seat)
    table.settle().slap(hero)
    phones[hero].act("declare", card="magnet")
    assert table.wait(3.1).light(hero) == "key"

    phones[1].act("nominate", seat=hero)
    phones[2].act("second", seat=hero)
    for seat in (1, 2, 3):
        phones[seat].act("vote", yes=True)
    table.settle().hold("door")
    assert table.wait(10.1).settle().phase == "unlock"
    table.place(table.keys[0])
    assert table.wait(1.6).game["winner"] == winner
    assert table.view["recap"]["roles"][str(hero)] == role.title()
    assert any("Hands up" in line["text"] for line in table.view["recap"]["timeline"])


def test_a_wedge_claims_the_floor_whatever_the_hand_holds_and_the_claim_lapses(table):
    phones = seat_five(table, tag_the_door=True)
    table.skip_to("trading")
    collect(phones, 1, "box")
    table.skip_to_powers().slap(2)
    assert (table.floor, table.light(2)) == (2, "floor")
    phones[1].refused("declare", card="box")
    assert table.wait(6.1).floor is None
    assert phones[1].act("declare", card="box")["game"]["floor"] == 1


def test_tag_the_door_is_off_by_default_so_the_first_phone_has_the_floor(table):
    seat_five(table)
    table.skip_to_powers().slap(2)
    assert table.floor is None


def test_keys_and_votes_change_only_through_the_seats_and_there_is_no_undo(table):
    seat_five(table)
    table.skip_to_powers().hand_key(0, to=2)
    assert table.holders == []
    assert "after a vote has passed" in table.hint
    table.refused("give_key", to=2)
    table.refused("undo")
    table.refused("pass", status=403)


def test_a_wedge_or_a_phone_seats_a_latecomer_but_only_in_setup(table):
    seat_five(table)
    table.tap(8)
    assert len(me(table.take_seat(9))["hand"]) == 4
    assert "hand" not in me(table.skip_to("night").take_seat(10))
    assert [player["seat"] for player in table.game["seats"]] == [1, 2, 3, 4, 5, 8, 9]


def test_a_player_who_leaves_is_replaced_by_a_bot_and_the_game_goes_on_unattended(table):
    table.take_seat(1)
    table.start(5, cards="dealt", bots=[2, 3, 4, 5])
    table.act("hand_to_bot", seat=1)
    for _ in range(100):
        if table.wait(30).phase == "over":
            break
    assert table.game["winner"]


def test_timers_and_play_go_on_when_the_device_that_started_the_game_goes_away(table):
    phones = {seat: table.take_seat(seat) for seat in range(1, 6)}
    phones[1].ok("/api/games", {"game": "hello-neighbor", "cards": "dealt", "seats": list(phones)})
    phones[1].act("next_phase")
    table.leader.ok("/api/seats/1/release")
    table.wait(12).wait(121)
    assert phones[2].act("pass")["game"]["done"] == [2]


def test_a_power_cut_brings_back_the_same_hands_roles_trades_and_seats(tmp_path):
    with Service(tmp_path) as service:
        tokens = [service.post(f"/api/seats/{s}", {"name": f"P{s}"})["token"] for s in range(1, 6)]
        service.start_game(5, cards="dealt")
        service.act("next_phase")
        service.act("next_phase")
        cards = [service.view(token)["me"]["hand"][0] for token in tokens]
        service.act("offer", tokens[0], to=2, card=cards[0])
        service.act("offer", tokens[1], to=1, card=cards[1])
        before = [service.view(token) for token in tokens]

        service.restart()
        for token, earlier in zip(tokens, before, strict=True):
            view = service.view(token)
            assert (view["me"], view["game"]) == (earlier["me"], earlier["game"])
        assert cards[1] in service.act("accept", tokens[0], seat=2)["me"]["hand"]
