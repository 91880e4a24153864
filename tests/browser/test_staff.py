"""The staff page and the table card, used as staff would."""

import re

import pytest
from playwright.sync_api import expect

from tabletop.appliance.power import REQUEST_VARIABLE
from tabletop.hardware.mock import KEYS
from tests.browser.screens import PHONE, TABLET, axe_violations, overflow, press
from tests.staff.evenings import edit, stock
from tests.support.evening import STAFF_PIN, TABLE_CODE
from tests.support.service import Service


@pytest.fixture
def service(tmp_path):
    """An installed rig with mats, which makes a new code for each group."""
    env = {"TABLETOP_TABLE_CODE": "", REQUEST_VARIABLE: str(tmp_path / "shutdown")}
    running = Service(tmp_path, "--build", "full", "--mock", env=env)
    running.start()
    running.token = running.login(STAFF_PIN)
    yield running
    running.kill()


def status(service):
    return service.request("GET", "/api/staff")[1]


def enter_pin(page, pin):
    page.get_by_label("Staff PIN").fill(pin)
    page.keyboard.press("Enter")


def sign_in(screens, path="/staff", size=PHONE):
    page = screens.open(path, size, code=None)
    enter_pin(page, STAFF_PIN)
    return page


def says(page, words):
    expect(page.get_by_text(words)).to_be_visible()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def agree(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def assert_sound(page):
    assert axe_violations(page) == []
    assert overflow(page)[0] == 0


def test_between_two_groups(screens, service):
    service.start_game(6)
    code = status(service)["code"]
    page = screens.open("/staff", PHONE, code=None)
    enter_pin(page, TABLE_CODE)
    says(page, "not right")
    enter_pin(page, code)
    says(page, "That is the table code")
    assert_sound(page)
    enter_pin(page, STAFF_PIN)
    says(page, "6 are playing Hello Neighbor")

    press(page, "Reset for the next group")
    agree(page, "Reset")
    says(page, "Ready for the next group")
    assert status(service)["code"] != code
    says(page, status(service)["code"])

    for reader, uid, verdict in [
        ("door", KEYS[1], "Still to see: keys 1 and 3"),
        ("door", "deadbeef", "not one of this table's keys"),
        ("door", KEYS[0], "Still to see: key 3"),
        ("seat-4", KEYS[2], "Every key is back"),
    ]:
        service.post("/api/mock/tag", {"reader": reader, "uid": uid})
        says(page, verdict)
    assert_sound(page)


def test_settings_by_keyboard(screens, service):
    page = sign_in(screens, "/staff#settings")
    page.get_by_label("Brightness").press("Home")
    page.get_by_label("Explain the rules").press("Space")
    page.get_by_label("Demo when idle").select_option("After 5 min")
    page.get_by_text("Hello Neighbor", exact=True).press("Enter")
    seconds = page.get_by_role("spinbutton").first
    seconds.fill("5")
    seconds.press("Tab")
    service.until(lambda: status(service)["preferences"]["house_rules"])
    assert status(service)["preferences"] == {
        "brightness": 0.05,
        "volume": 0.8,
        "lessons": False,
        "demo_after_seconds": 300,
        "house_rules": {"hello-neighbor": {"lever_seconds": 5}},
    }
    assert_sound(page)

    press(page, "Back to the usual rules")
    expect(seconds).to_have_value("3")
    press(page, "This device")
    service.until(lambda: service.view()["speaker"] not in (None, "rig"))


def test_a_backup_is_restored_and_its_history_read(screens, service, tmp_path):
    file = tmp_path / "backup.db"
    file.write_bytes(stock(tmp_path / "stock"))
    edit(
        file,
        """UPDATE games SET players = replace(players, 'Moth', '<img src=x>');
        INSERT INTO settings VALUES ('several-pieces', json_quote(hex(zeroblob(99999))))""",
    )
    page = sign_in(screens, "/staff#rig", TABLET)
    for data, outcome in (file.read_bytes()[:-1], "cut short"), (file.read_bytes(), "2 games"):
        with page.expect_file_chooser() as asked:
            press(page, "Restore a backup")
        asked.value.set_files({"name": "b.db", "mimeType": "application/x-db", "buffer": data})
        agree(page, "Restore")
        says(page, outcome)
    with page.expect_download() as saved:
        press(page, "Download a backup")
    assert re.fullmatch(r"tabletop-[\d-]+\.db", saved.value.suggested_filename)
    assert b"<img src=x>" in saved.value.path().read_bytes()
    assert_sound(page)

    follow(page, "History")
    expect(page.get_by_role("img", name="Wins by side")).to_contain_text("100% (1)")
    page.get_by_text("As a table").first.click()
    expect(page.get_by_role("row")).to_have_text(["PlayersKidsNeighbors", "510"])
    with page.expect_download() as saved:
        press(page, "Export as CSV")
    assert saved.value.suggested_filename == "tabletop-history.csv"
    assert_sound(page)
    press(page, re.compile("Kids.* won"))
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_have_text("<img src=x>")
    assert_sound(page)


def test_closing_time_and_the_venues_screen(screens, service, tmp_path):
    page = sign_in(screens, "/staff#rig")
    press(page, "Shut down")
    agree(page, "Shut down")
    says(page, "Shutting down")
    assert (tmp_path / "shutdown").exists()

    press(page, "Make it the table's screen")
    agree(page, "Make it the screen")
    page.wait_for_url(screens.url("/"))
    service.post("/api/staff/reset")
    page.goto(screens.url("/staff"))
    expect(page.get_by_label("Staff PIN")).to_be_visible()
    assert page.evaluate("fetch('/api/join').then((answer) => answer.ok)")


def test_the_card_prints_on_one_sheet_and_has_the_code_only_if_asked(screens, service):
    page, code = sign_in(screens, "/card"), status(service)["code"]
    card = page.get_by_role("article")
    page.get_by_label("Wi-Fi").fill("Mothlight / cocoa")
    expect(card).to_contain_text("Mothlight / cocoa")
    expect(card).not_to_contain_text(f"is {code}")
    page.get_by_label("Print the code").check()
    expect(card).to_contain_text(f"is {code}")
    assert_sound(page)
    assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1
