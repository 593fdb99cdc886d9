"""Links, forms and printing on the static site, where one document shows every page."""

import json
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.deals import deal_zero_sum
from tests.browser.player import LAPTOP, PHONE
from tests.browser.sites import stored
from tests.pdfs import page_sizes_and_texts
from zeronine.games import GAMES
from zeronine.offline.routes import route_for

on_the_site = pytest.mark.parametrize("server", ["site"], indirect=True)

# Each of these routes has dozens of pages of one kind, or one for every past day.
ALIKE = {
    *("stage", "region_try", "region_game", "share", "album_ways", "clear"),
    *("unit_lesson", "unit_step", "pair_game"),
    *("daily_day", "daily_puzzle", "one_puzzle"),
}
RELEASED = Path(__file__).parents[1] / "promises" / "saved_files" / "0.1.0" / "fox.json"


def printed_by(player, button):
    player.page.evaluate("() => { window.hasPrinted = false; print = () => (hasPrinted = true) }")
    player.tap(button)
    player.page.wait_for_function("() => hasPrinted")
    return page_sizes_and_texts(player.page.pdf(prefer_css_page_size=True))


def open_progress(player, file):
    player.page.goto(f"{player.url}/progress/open")
    player.page.locator("[type=file]").set_input_files(file)
    player.tap("Open the file")


@on_the_site
def test_back_forward_reload_and_bookmarks_work_and_only_a_reload_starts_python(player):
    page = player.page
    player.begin("Zero-Sum")
    before, board, [worker] = player.view(), page.url, page.workers
    page.go_back()
    expect(player.button("Play")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Continue Zero-Sum")).to_be_visible()
    page.go_forward()
    page.go_forward()
    assert (player.view(), page.workers) == (before, [worker])
    page.goto("about:blank")
    page.goto(board)
    assert player.view() == before
    page.goto(f"{player.url}/units/")
    expect(page.get_by_role("heading", name="Lessons to teach")).to_be_visible()
    page.goto(f"{player.url}/t/gone")
    expect(page.get_by_text("That game is not here")).to_be_visible()
    page.goto(f"{player.url}/teach")
    expect(page.get_by_text("There is no page here")).to_be_visible()


@on_the_site
def test_a_double_tap_on_play_deals_one_game(player):
    player.set_up("Get 9")
    player.button("Play").evaluate("button => { button.click(); button.click() }")
    player.page.wait_for_url("**/t/*")
    assert sum(key.startswith("table/") for key in stored(player.page)) == 1


@on_the_site
@pytest.mark.repeat
def test_every_link_leads_to_a_page_and_none_offers_what_needs_a_server(player, axe):
    player.post("/who", [("animal", "fox")])
    page, seen, waiting, visits = player.page, set(), ["#/"], Counter()
    while waiting:
        if (address := waiting.pop()) in seen or address.endswith("/export"):
            continue
        path = address[1:].partition("?")[0]
        route, _ = route_for("GET", path)
        visits[route.name] += 1
        if "unit=" in address and any(each.startswith(f"#{path}?unit=") for each in seen):
            continue  # The print page, with another unit or lesson chosen.
        if route.name in ALIKE and visits[route.name] > 1:
            continue
        seen.add(address)
        page.goto(player.url + address[1:])
        words = page.locator("body").text_content()
        for unwanted in (
            "Oh dear",
            "Friend on another device",
            "Invite",
            "For teachers",
            "Join with a code",
        ):
            assert unwanted not in words, address
        page.set_viewport_size(PHONE)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], address
        page.set_viewport_size(LAPTOP | {"height": 3000})  # So that no sticky button covers a link.
        assert axe(page) == [], address
        waiting += page.eval_on_selector_all('a[href^="#"]', "all => all.map(a => a.hash)")
    assert {"#/about", "#/progress", *(f"#/print/{name}/worksheet" for name in GAMES)} <= seen
    assert {"trail", "stage_list", "stage", "share"} <= set(visits)


@on_the_site
def test_every_bot_plays(player, server):
    bots = ["buddy", "easy", "medium", "hard", "expert", "greedy", "random"]
    view = player.sit_down("zero-sum", ["person", *bots])
    player.act(view)
    while not (view := player.view())["actions"]:
        player.wait_for_seq(view["seq"] + 1)
    assert [move.seat for move in server.table(player.table_id).moves] == [*range(8)]


@on_the_site
@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_worksheets_print_from_the_page_one_to_a_sheet(player, paper, size):
    page = player.page
    page.goto(f"{player.url}/print/get9/worksheet")
    page.get_by_text("Names and seed").click()
    page.get_by_label("Names, one on each line").fill("Ada\n<b>Ben</b>")
    page.keyboard.press("Tab")
    page.get_by_role("radio", name=paper).check()
    expect(page.locator("#summary")).to_contain_text("This prints 3 pages")
    sheets = printed_by(player, "Print")
    assert [each for each, _ in sheets] == [pytest.approx(size, abs=1)] * 3
    assert "<b>Ben</b>" in sheets[1][1]
    assert not any("Names and seed" in text for _, text in sheets)
    expect(page.get_by_label("Names, one on each line")).to_have_value("Ada\n<b>Ben</b>")


@on_the_site
def test_a_unit_prints_whole_or_one_lesson_at_a_time(player):
    page = player.page
    page.goto(f"{player.url}/print/get9/unit?unit=3")
    expect(page.locator("#summary")).to_contain_text("This prints")
    sheets = printed_by(player, "Print")
    expect(page.locator("#summary")).to_contain_text(f"This prints {len(sheets)} pages")
    assert "Class tally" in sheets[-1][1]
    page.get_by_role("combobox", name="Lesson").select_option("3.2")
    expect(page.locator("#summary")).to_contain_text("This prints 4 pages")
    assert ["3.2" in text for _, text in printed_by(player, "Print")] == [True] * 4


@on_the_site
def test_a_childs_own_worksheet_prints(player, server):
    player.post("/who", [("animal", "fox")])
    deal_zero_sum(player, server, ("fox", "greedy"))
    player.move("Draw")
    player.page.goto(f"{player.url}/progress")
    (_, sheet), _ = printed_by(player, "Worksheet from what was missed")
    assert "My puzzles" in sheet


@pytest.mark.both_hosts
@pytest.mark.journey
def test_progress_that_the_release_saved_opens_once_and_saves_again(player):
    page, player.expects_network_errors = player.page, True
    open_progress(player, {"name": "cut.json", "mimeType": "text/plain", "buffer": b'{"format'})
    expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
    for _ in range(2):
        open_progress(player, RELEASED)
        expect(page.locator("[type=file]")).to_have_count(0)
    page.goto(f"{player.url}/progress")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save everything to a file").click()
    assert download.value.suggested_filename == "zeronine-fox.json"
    saved, released = (json.loads(file.read_bytes()) for file in (download.value.path(), RELEASED))
    assert saved["turns"] == released["turns"]
