from playwright.sync_api import expect

from tests.browser.hands import centre, seat, skip_to_powers
from tests.browser.screens import HIDE, LAPTOP, PHONE, axe_violations, press, prompt
from tests.support.evening import TABLE_CODE


def test_a_guest_types_the_code_and_a_name_while_the_table_fills(screens, service):
    page = screens.open("/play", PHONE, code=None)
    assert axe_violations(page) == []
    page.get_by_label("Table code").fill("wrong")
    press(page, "Come in")
    expect(page.get_by_role("alert")).not_to_be_empty()
    page.get_by_label("Table code").fill(TABLE_CODE)
    press(page, "Come in")

    page.get_by_label("Your name").press_sequentially("Juni")
    service.post("/api/seats/1", {"name": "Moth"})
    expect(page.get_by_role("button", name="Moth")).to_be_disabled()
    page.keyboard.type("per")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")

    expect(prompt(page)).to_contain_text("Juniper")
    assert service.view()["places"][1]["name"] == "Juniper"
    assert axe_violations(page) == []
    press(page, "Give up my seat")
    page.get_by_role("dialog").get_by_role("button", name="Give up my seat").click()
    expect(page.get_by_role("button", name="Seat 2 Free")).to_be_visible()


def test_a_phone_keeps_its_seat_through_sleep_a_restart_and_a_refused_stream(screens, service):
    page = screens.sit("Moth", 3)
    with page.expect_event("requestfailed", lambda request: "/api/stream" in request.url):
        page.evaluate(HIDE, True)
    skip_to_powers(service)
    service.act("give_key", to=3)
    page.evaluate(HIDE, False)
    expect(seat(page, 3)).to_contain_text("Holds a key")
    assert axe_violations(page) == []

    service.act("next_phase")
    service.kill()
    expect(page.get_by_role("status")).to_contain_text("Out of touch")
    service.start()
    expect(page.get_by_role("status")).to_have_text("Paused: the clocks wait for your next move.")

    busy = {"status": 503, "headers": {"Retry-After": "1"}}
    page.route("**/api/stream", lambda route: route.fulfill(**busy), times=1)
    page.reload()
    expect(seat(page, 3)).to_contain_text("Moth")


def test_a_stream_that_dies_in_silence_is_replaced(screens, service):
    page = screens.open("/lead", PHONE)
    page.clock.install()
    page.route("**/api/stream*", lambda route: None, times=1)
    with page.expect_request("**/api/stream*"):
        page.evaluate(HIDE, False)
    service.start_game()
    page.clock.run_for(13_000)
    expect(prompt(page)).to_contain_text("Deal one role")


def test_one_window_is_enough_against_bots_and_the_table_screen_shows_no_hand(screens, service):
    page = screens.sit("Moth", 1, LAPTOP)
    press(page, "Hello Neighbor 5 to 10")
    press(page, "Start Hello Neighbor")
    expect(page.get_by_role("img", name="The Door")).to_be_visible()
    expect(page.get_by_role("region", name="The table").locator(".is-bot")).to_have_count(4)

    page.goto(screens.url("/"))
    press(page, "Controls")
    press(page, "Players")
    moth = page.get_by_role("form", name="Seat 1")
    with page.expect_response("**/api/actions*") as handed:
        moth.get_by_role("button", name="Hand to a bot").click()
    assert handed.value.json()["me"] is None

    page.goto(screens.url("/play"))
    press(page, "Take the seat back")
    expect(page.get_by_role("region", name="The table").locator(".is-bot")).to_have_count(4)
    assert not service.view()["places"][0]["bot"]


def test_a_small_phone_is_back_at_the_prompt_after_sitting_and_after_starting(screens):
    page = screens.sit("Moth", 10, (320, 480))
    expect(prompt(page)).to_be_in_viewport()
    page.get_by_role("button", name="Give up my seat").scroll_into_view_if_needed()
    expect(prompt(page)).not_to_be_in_viewport()
    press(page, "Start Hello Neighbor")
    expect(prompt(page)).to_contain_text("Peek at your role")
    expect(prompt(page)).to_be_in_viewport()
    expect(page.get_by_text("Hold DOOR")).to_have_count(0)  # this table has no Door to hold

    press(page, "Change my name")
    offered = page.get_by_label("Your name").evaluate("(input) => input.list.options.length")
    assert offered > 0


def test_a_double_tap_on_a_seat_does_not_start_the_game(screens, service):
    page = screens.open("/play", PHONE)
    main = page.locator(".button.main")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.mouse.click(*centre(main))
    service.until(lambda: page.clock.run_for(1) or main.inner_text().startswith("Start"))
    page.mouse.click(*centre(main))
    page.clock.run_for(500)
    expect(main).to_be_enabled()
    assert service.view()["game"] is None
