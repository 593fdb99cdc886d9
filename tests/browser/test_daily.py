"""Today's puzzle, and links with their QR codes, by taps on both hosts."""

import base64
import subprocess
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.static_site import ROOT
from tests.browser.fitting import check_fit
from tests.pdfs import page_sizes_and_texts
from zeronine.tutor.daily import SIZES, daily_puzzle
from zeronine.tutor.puzzles import answers

pytestmark = pytest.mark.both_hosts

ONLY_HERE = "This link works only on this computer."
PIXELS = """async png => {
    const bytes = Uint8Array.from(atob(png), each => each.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height)?.data;
}"""


def scanned(player, code="#poster .qr"):
    """What a camera would read from the screen."""
    reader = subprocess.check_output(["node", "-p", "require.resolve('jsqr')"], cwd=ROOT, text=True)
    png = player.page.locator(code).screenshot()
    player.page.evaluate(Path(reader.strip()).read_text("utf-8"))
    return player.page.evaluate(PIXELS, base64.b64encode(png).decode())


def follow(player, name):
    player.press(player.page.get_by_role("link", name=name))


def on_the_board(player):
    expect(player.page.locator("#board[data-puzzle]")).to_be_visible()


def test_today_is_the_devices_day_and_solving_marks_it(new_player):
    player = new_player(timezone_id="America/Los_Angeles")  # In UTC it is 2040 already.
    page = player.page
    page.clock.set_fixed_time("2040-01-01T01:00:00Z")
    page.goto(f"{player.url}/daily")
    expect(page.locator(".day")).to_contain_text("December 31, 2039")
    follow(player, "Small")
    player.tap("Fox")
    on_the_board(player)
    single = daily_puzzle(date(2039, 12, 31), "small")
    for count, play in enumerate(answers(*single)):
        expect(page.locator(".news .found")).to_have_count(count)
        if single.game.name == "get9":
            player.pick_get9(play.to_json()["calculations"])
        else:
            player.pick_zero_sum(play.row_card, play.hand_cards)
        player.press(player.main)
    player.tap("Next")
    expect(page.locator(".looking-back")).to_contain_text("You did it!")
    player.press(page.locator(".looking-back").get_by_role("link", name="Calendar"))
    expect(page.locator(".size", has_text="Solved")).to_contain_text("Small")
    expect(page.get_by_role("heading", name="Today’s puzzle")).to_be_visible()
    check_fit(player, may_scroll=True)
    follow(player, "The month before")
    expect(page.locator("#month")).to_have_text("November 2039")
    player.press(page.get_by_role("link", name="30", exact=True))
    expect(page.locator(".day")).to_contain_text("November 30, 2039")


@pytest.mark.journey
def test_every_type_of_puzzle_is_the_one_that_this_python_deals(player):
    player.post("/who", [("animal", "fox")])
    ask = """async address => {
        const { transport } = document.documentElement;
        const response = await (transport ? transport.request(address, 0, {}) : fetch(address));
        const page = new DOMParser().parseFromString(await response.text(), "text/html");
        return JSON.parse(page.querySelector("#given").textContent).view.exact_position;
    }"""
    prefix = "#" if player.url.endswith("#") else ""
    for day in (date(2027, 3, number) for number in range(1, 7)):
        for size in SIZES:
            position = daily_puzzle(day, size).puzzle.to_json()["position"]
            assert player.page.evaluate(ask, f"{prefix}/daily/{day}/{size}?who=fox") == position


def test_the_qr_code_of_a_free_puzzle_opens_it_on_another_device(new_player):
    parent, friend = new_player(), new_player()
    parent.post("/who", [("animal", "fox")])
    parent.post("/puzzles/get9", [("kind", "gap")])
    on_the_board(parent)
    number = int(parent.page.locator("#board").get_attribute("data-puzzle"))
    parent.tap("Skip")
    expect(parent.page.locator(f'#board[data-puzzle="{number + 1}"]')).to_be_visible()
    cards, line = parent.page.locator(".hand").inner_text(), parent.tray.inner_text()
    parent.tap("Menu")
    follow(parent, "Share this puzzle")
    expect(parent.page.get_by_text(ONLY_HERE)).to_be_visible()
    link = scanned(parent)
    assert link.startswith(f"{parent.url}/puzzle/get9.gap.")
    friend.page.goto(link)
    friend.tap("Panda")
    on_the_board(friend)
    assert (friend.page.locator(".hand").inner_text(), friend.tray.inner_text()) == (cards, line)


def test_a_stage_is_copied_and_printed_by_the_name_that_reached_it(new_player, server):
    player = new_player(url=server.url.replace("127.0.0.1", "school.test"))
    page, link = player.page, f"{player.url}/trail/make-ten"
    page.goto(link)
    player.tap("Fox")
    on_the_board(player)
    player.tap("Menu")
    follow(player, "Share this stage")
    player.tap("Copy link")
    expect(page.locator("#status")).to_contain_text(link)
    assert scanned(player) == link
    expect(page.get_by_text(ONLY_HERE)).to_be_hidden()
    check_fit(player, may_scroll=True)
    page.evaluate("window.print = () => {}")
    for button, copies in (("Print 8 slips", 8), ("Print a poster", 1)):
        player.tap(button)
        [(_, text)] = page_sizes_and_texts(page.pdf(format="Letter"))
        assert text.count("Make ten") == copies
