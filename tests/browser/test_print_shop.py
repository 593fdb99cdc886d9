import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, PHONE
from tests.classes import NAMES, Classroom
from tests.pdfs import pages_of, with_words
from zeronine.store.pupils import Settings


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return pages_of(download.value.path().read_bytes())


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_print_pages_are_accessible_and_fit_the_screen(new_player, axe, size):
    player = new_player(size)
    for path in ("get9/kit", "zero-sum/worksheet"):
        player.page.goto(f"{player.url}/print/{path}")
        player.page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        assert axe(player.page) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_the_preview_follows_a_choice_and_the_pdf_matches_it(player):
    page = player.page
    page.goto(player.url)
    player.for_grown_ups("Print and play")
    expect(page.locator("#summary")).to_contain_text("7 pages")
    page.get_by_label("Patterned").check()
    expect(page.locator("#summary")).to_contain_text("14 pages")
    expect(page.locator("figcaption")).to_have_text(["Rules", "Cards", "Backs", "Recording sheet"])
    assert len(downloaded(page, "Get the PDF")) == 14


def test_one_tap_on_the_report_gives_every_child_a_sheet(server, player):
    room = Classroom(server)
    room.sign_in(player).page.goto(f"{player.url}{room.path}/report")
    pages = downloaded(player.page, "A worksheet for each child")
    assert len(with_words(pages, "My puzzles")) == len(NAMES)


@pytest.mark.parametrize(
    ("game", "choice", "summary"),
    [("zero-sum", "Patterned", "14 pages"), ("get9", "Half deck", "The PDF has")],
)
def test_a_preview_that_cannot_be_had_says_what_to_do(player, game, choice, summary):
    page, player.expects_network_errors = player.page, True
    page.goto(f"{player.url}/print/{game}/kit")
    page.context.set_offline(True)
    page.get_by_label(choice).check()
    expect(page.locator("#summary")).to_contain_text("Check the Wi-Fi, then tap “Preview”")
    page.context.set_offline(False)
    player.tap("Preview")
    expect(page.locator("#summary")).to_contain_text(summary)


@pytest.mark.parametrize(
    ("path", "button", "words"),
    [
        ("/teach", "demonstration class", "being made"),
        ("/lab/get9", "Compare", "bots are playing"),
        ("/print/get9/kit", "Get the PDF", "Making the PDF"),
        ("{room}/report", "A worksheet for each child", "Making the PDF"),
    ],
)
def test_a_slow_button_says_that_it_is_working(server, player, path, button, words):
    room, page = Classroom(server), player.page
    room.sign_in(player).page.goto(player.url + path.format(room=room.path))
    page.evaluate("addEventListener('submit', (event) => event.preventDefault())")
    page.get_by_role("button", name=button).click()
    expect(page.locator("#working")).to_contain_text(words)


def test_a_pupils_preview_stays_in_their_language(server, player):
    room, page = Classroom(server, settings={NAMES[0]: Settings(language="es")}), player.page
    page.goto(f"{player.url}/s/{room.station}")
    player.tap(NAMES[0])
    page.goto(f"{player.url}/print/get9/kit")
    page.locator('[name="backs"]').last.check()
    expect(page.locator("#summary")).to_contain_text("28 páginas")
