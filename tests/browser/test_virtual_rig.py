import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    SETTLE_MS,
    centre,
    drag,
    hold,
    key,
    pad,
    says,
    seat,
    skip_to_powers,
    tap,
)
from tests.browser.screens import press, prompt


def test_a_whole_game_by_gestures(screens, service):
    page = screens.open()
    reader = page.get_by_role("button", name="Door reader", exact=True)
    for number in range(1, 6):
        tap(page, str(number), until=seat(page, number).and_(page.locator("[data-light=seated]")))
    hold(page, "d", until="Deal one role")
    expect(page.get_by_role("list", name="Roles")).to_contain_text("3 Kid")
    hold(page, "d", until="Eyes shut")
    expect(page.get_by_role("log")).to_contain_text("shut your eyes")
    press(page, "Skip the rest of the night")
    expect(prompt(page)).to_contain_text("Trade")
    hold(page, "d", until="Who has a power?")

    page.wait_for_timeout(SETTLE_MS)
    tap(page, "3", until=page.get_by_role("list", name="So far").get_by_text("3 takes the floor"))
    drag(page, key(page, 1), onto=reader)
    expect(prompt(page)).to_have_text("Who gets this key?")
    page.wait_for_timeout(SETTLE_MS)
    tap(page, "3", until=seat(page, 3).get_by_role("img", name="Holds a key"))
    drag(page, key(page, 1), onto=prompt(page))

    tap(page, "v", until=says(page, "Who is nominated?"))
    tap(page, "3", until=says(page, "Do you trust Seat 3?"))
    expect(page.get_by_role("timer")).to_be_hidden()
    hold(page, "d", until="open a lock, or refuse")
    drag(page, key(page, 1), onto=reader)

    expect(prompt(page)).to_contain_text("The Kids win!")
    expect(page.get_by_role("img", name="The Door: 1 of 1 lock open")).to_be_visible()
    expect(page.get_by_role("region", name="Recap")).to_contain_text("Seat 3 gets a key")
    assert service.view()["game"]["winner"] == "kids"


def test_two_fingers_race_and_a_window_that_loses_focus_lets_go(screens, service):
    skip_to_powers(service, lever_seconds=15)
    page = screens.open(has_touch=True)
    sent = []
    page.on("request", lambda r: "mock/touch" in r.url and sent.append(r.post_data_json))
    page.wait_for_timeout(SETTLE_MS)
    points = [centre(pad(page, f"Wedge {number}").locator("text")) for number in (2, 6)]
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    touch = {"type": "touchStart", "touchPoints": fingers}
    page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", touch)
    expect(page.locator(".pad[aria-pressed=true]")).to_have_text(["2", "6"])

    with page.expect_response(
        lambda r: "mock" in r.url and r.request.post_data_json == {"pad": "seat-6", "down": False}
    ):
        page.evaluate("dispatchEvent(new Event('blur'))")

    expect(page.locator(".pad[aria-pressed=true]")).to_have_count(0)
    expect(page.get_by_role("list", name="So far")).to_contain_text("Seat 2 takes the floor")
    assert [(touch["pad"], touch["down"]) for touch in sent] == [
        ("seat-2", True),
        ("seat-6", True),
        ("seat-2", False),
        ("seat-6", False),
    ]


@pytest.mark.parametrize("build", ["starter"])
def test_one_pad_a_bank_card_and_an_unplugged_reader(screens, service):
    skip_to_powers(service)
    page = screens.open()
    expect(page.locator(".pad")).to_have_text(["DOOR"])

    press(page, "Bank card")
    expect(page.get_by_role("log")).to_contain_text("not one of this rig's keys")
    press(page, "Bank card")
    key(page, 2).press("Enter")
    expect(prompt(page)).to_have_text("Who gets this key?")
    seat(page, 4).get_by_role("button").click()
    expect(seat(page, 4)).to_contain_text("Holds a key")

    press(page, "Break something")
    reader = page.get_by_role("group", name="Door reader")
    reader.get_by_role("button", name="Unplug").click()
    expect(page.locator(".notices")).to_contain_text("Not working: Door reader")
    reader.get_by_role("button", name="Plug in").click()
    expect(page.locator(".notices")).to_be_empty()


@pytest.mark.parametrize("build", ["full"])
def test_a_key_rests_on_a_mat_and_is_still_there_after_a_reload(screens, service):
    skip_to_powers(service)
    page = screens.open()
    key(page, 1).press("Enter")
    page.get_by_role("button", name="Seat 5's mat", exact=True).press("Enter")
    expect(seat(page, 5)).to_contain_text("Holds a key")

    page.reload()
    expect(key(page, 1)).to_have_accessible_name(re.compile("on Seat 5's mat"))
