"""A person at the virtual rig, with a mouse and a keyboard."""

from contextlib import suppress

from playwright.sync_api import expect

from tests.browser.screens import prompt

SETTLE_MS = 1100  # the table ignores the pads for a second after each step
TRIES = 5


def seat(page, number):
    return page.locator(f'.seat[data-seat="{number}"]')


def pad(page, name):
    return page.get_by_role("button", name=name, exact=True)


def key(page, number):
    return page.get_by_role("button", name=f"Key {number}").and_(page.locator(".token"))


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, thing, onto):
    thing.hover()
    page.mouse.down()
    page.mouse.move(*centre(onto), steps=2)
    page.mouse.up()


def hold(page, shortcut, until):
    """Keep a pad down until the prompt says so."""
    page.wait_for_timeout(SETTLE_MS)
    page.keyboard.down(shortcut)
    expect(prompt(page)).to_contain_text(until)
    page.keyboard.up(shortcut)


def tap(page, shortcut, until):
    """On a busy machine a tap can last too long to be one, so try again as a person would."""
    for _ in range(TRIES):
        page.keyboard.press(shortcut)
        with suppress(AssertionError):
            return expect(until).to_be_visible(timeout=SETTLE_MS)
    return expect(until).to_be_visible()


def says(page, words):
    return prompt(page).filter(has_text=words)


def skip_to_powers(service, seats=7, **rules):
    service.start_game(seats, **rules)
    for _ in ("setup", "night", "trading"):
        service.act("next_phase")
