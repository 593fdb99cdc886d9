from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE
from tests.classes import Classroom
from tests.pdfs import page_sizes_and_texts, pages_of
from tests.turns import A_WEDNESDAY, A_WEEK, TURNED, add_lesson, give, go

FOUND = '[data-pupil="all"] [data-figure="found"]'


@pytest.fixture
def room(server):
    server.clock.time = A_WEDNESDAY + A_WEEK
    room = Classroom(server)
    give(room, "Ada L.", [go(wrong=[TURNED])] * 9, lesson=add_lesson(room))
    later = add_lesson(room, A_WEDNESDAY + A_WEEK)
    give(room, "Ada L.", [go(hints=1), go(None)], A_WEDNESDAY + A_WEEK, later)
    return room


def opened(room, player, query=""):
    room.sign_in(player).page.goto(f"{player.url}{room.path}/report{query}")
    return player.page


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_reports_are_accessible_and_fit_the_screen(room, new_player, axe, size):
    page = opened(room, new_player(size))
    for link in (None, "Ada L."):
        if link:
            page.get_by_role("link", name=link).click()
            page.wait_for_url("**/pupils/*/report")
            page.get_by_text("All the figures").click()
        page.get_by_text("Choose a lesson or dates").click()
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_a_teacher_picks_a_lesson_or_dates(room, player):
    page = opened(room, player)
    expect(page.locator(FOUND)).to_have_text("10")
    page.get_by_text("Choose a lesson or dates").click()
    page.get_by_role("combobox", name="Lesson").select_option(index=1)
    page.get_by_role("button", name="Show lesson").click()
    expect(page.locator(FOUND)).to_have_text("9")
    page.get_by_text("Choose a lesson or dates").click()
    page.get_by_label("First day").fill("2026-09-20")
    page.get_by_role("button", name="Show dates").click()
    expect(page.locator(FOUND)).to_have_text("1")


def test_the_browser_tells_the_report_its_time_zone(room, new_player):
    give(room, "Ben K.", [go()], datetime(2026, 8, 3, 12, 30, tzinfo=UTC).timestamp())
    page = opened(
        room, new_player(timezone_id="Pacific/Auckland"), "?from=2026-08-04&to=2026-08-04"
    )
    expect(page.locator(FOUND)).to_have_text("1")


def test_on_paper_the_figures_stay_and_the_controls_go(room, player):
    page = opened(room, player)
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(FOUND)).to_be_visible()
    expect(page.locator(".button:visible")).to_have_count(0)


def test_a_childs_report_prints_on_one_page_until_its_figures_are_opened(room, player):
    page = opened(room, player)
    page.goto(f"{player.url}/teach/pupils/{room.pupils['Ada L.'].id}/report")
    [(_, text)] = page_sizes_and_texts(page.pdf())
    assert "turns that had one" not in text
    page.get_by_text("All the figures").click()
    expect(page.locator("#in-words")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Family sheet").click()
    assert "For the family" in pages_of(download.value.path().read_bytes())[0].words
