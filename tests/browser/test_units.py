"""A unit's lesson from a projector with no account, on both hosts."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_daily import scanned
from zeronine.tutor.units.catalogue import LESSONS

pytestmark = pytest.mark.both_hosts


@pytest.mark.journey
def test_a_lesson_goes_from_the_front_door_to_its_key(player):
    page, lesson = player.page, LESSONS["1.1"]
    plays = page.locator(".big-play")

    def follow(name):
        player.press(page.get_by_role("link", name=name).first)

    page.goto(f"{player.url}/")
    player.for_grown_ups("Lessons to teach")
    follow(str(lesson.title))
    follow("Teach this lesson")
    expect(page.locator(".qr svg")).to_be_visible()
    expect(plays).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(plays.locator(".drawings svg.frames")).to_have_count(1)

    follow("Game time")
    expect(page.locator(".purpose")).to_be_visible()
    pairs_link = scanned(player, ".qr")
    follow("With paper cards")
    expect(page.locator(".with-paper")).to_be_visible()
    player.tap("Class against the bot")
    expect(page.locator("#board .hand")).to_be_visible()
    follow("Back to the lesson")

    follow("Next: Discussion")
    for key in ("5", "+", "5", "Next play", "9", "+", "2", "Take the last one back", "1"):
        player.press(page.get_by_role("button", name=key, exact=True))
    player.tap("Put them side by side")
    expect(plays.locator(".written")).to_have_text(["5 + 5 = 10", "9 + 1 = 10"])
    # A server's projector is refreshed in place, which empties the pictures.
    page.evaluate("document.querySelector('[data-play]').replaceChildren()")
    expect(plays.locator(".drawings svg.frames")).to_have_count(2)

    follow("Exit ticket")
    follow("Show the key")
    answer = lesson.ticket[0].hand.answers[0].to_json()["shown"]
    expect(page.locator(".right-answers").first).to_contain_text(answer)
    page.goto(f"{player.url}/units")
    expect(page.locator(".place")).to_contain_text("Exit ticket")

    page.goto(pairs_link)
    player.tap("Play")
    expect(page.locator("#board .hand")).to_be_visible()
