from playwright.sync_api import expect

from tests.browser.hands import centre, seat, skip_to_powers
from tests.browser.screens import PHONE, axe_violations, overflow, press, prompt


def pick(page, question, name):
    page.get_by_role("group", name=question).get_by_role("button", name=name).click()


def test_a_whole_game_on_the_leaders_phone(screens, service):
    page = screens.open("/play", PHONE)
    page.get_by_role("link", name="Leader").click()
    press(page, "Hello Neighbor 5 to 10")
    press(page, "More players")
    page.get_by_text("House rules").click()
    page.get_by_label("Lever window").fill("15")
    assert axe_violations(page) == []
    press(page, "Start Hello Neighbor")
    expect(page.get_by_role("list", name="Roles")).to_contain_text("4 Kid")
    for label in ("begin the night", "Skip the rest", "Seat 2 has sat down"):
        press(page, label)
    expect(seat(page, 2)).to_contain_text("Sat down")
    for label in ("End Trading", "Seat 1 declares", "Seat 2 plays Levers"):
        press(page, label)
    expect(seat(page, 2)).to_contain_text("Has the floor")
    assert page.locator(".progress").evaluate("(phase) => phase.scrollWidth <= phase.clientWidth")
    for label in ("Give a key to Seat 2", "Give a key to Seat 3", "Move Seat 3's key"):
        press(page, label)
    pick(page, "Who gets it?", "Seat 6")
    expect(seat(page, 6)).to_contain_text("Holds a key")
    assert axe_violations(page) == []
    assert overflow(page)[0] == 0

    for label in ("Vote: Vote on Seat 2", "The vote passed", "Open a lock"):
        press(page, label)
    for label in ("Vote: Vote on Seat 6", "The vote passed", "Refuse"):
        press(page, label)
    page.get_by_role("dialog").get_by_role("button", name="Refuse").click()
    expect(prompt(page)).to_contain_text("The Neighbors win!")
    game = service.view()["game"]
    assert (game["winner"], game["locks_open"]) == ("neighbors", 1)
    assert game["rules"]["lever_seconds"] == 15

    press(page, "Undo the refusal by Seat 6")
    expect(prompt(page)).to_contain_text("Seat 6: open a lock, or refuse")
    press(page, "End the game")
    page.get_by_role("dialog").get_by_role("button", name="End the game").click()
    expect(prompt(page)).to_contain_text("6 seats taken")


def test_fixing_the_table_and_being_told_why_not(screens, service):
    skip_to_powers(service, seats=5)
    page = screens.open("/lead", PHONE)
    press(page, "Fix the table")
    pick(page, "Who holds a key?", "Seat 1")
    pick(page, "Who holds a key?", "Seat 4")
    press(page, "Fix it")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("only 1 key")
    assert axe_violations(page) == []

    pick(page, "Who holds a key?", "Seat 1")
    page.get_by_label("Phase").select_option("Trading")
    press(page, "Fix it")
    expect(page.get_by_role("dialog")).to_be_hidden()
    game = service.view()["game"]
    assert game["phase"] == "trading"
    assert [player["seat"] for player in game["seats"] if player["has_key"]] == [4]


def test_neither_a_double_tap_nor_a_late_one_skips_a_phase(screens, service):
    service.start_game()
    service.act("next_phase")
    service.act("next_phase")
    page = screens.open("/lead", PHONE)
    main = page.locator(".button.main")
    expect(main).to_have_text("End Trading")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    page.mouse.click(*centre(main))
    service.until(lambda: service.view()["game"]["phase"] == "powers")
    service.until(lambda: page.clock.run_for(1) or main.inner_text() == "End the round")
    page.mouse.click(*centre(main))
    page.clock.run_for(500)
    expect(main).to_be_enabled()
    assert service.view()["game"]["round"] == 1

    # Someone else ends the round while this thumb is on its way down.
    page.mouse.down()
    service.act("next_phase")
    page.mouse.up()
    service.until(lambda: page.clock.run_for(1) or page.get_by_role("alert").inner_text())
    expect(page.get_by_role("alert")).to_contain_text("The table has changed")
    assert service.view()["game"]["phase"] == "trading"
