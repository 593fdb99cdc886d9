"""The map, and the piece of it on the home page."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import check_fit
from tests.browser.player import LAPTOP, PHONE, TABLET, ZOOMED
from tests.trail_files import saved_file, up_to
from zeronine.tutor.trail.route import REGIONS

NEXT = REGIONS["caves"].stages[2]
OFF_THE_PATH = """() => [...document.querySelectorAll("li.stop")].filter(stop => {
    const track = stop.closest(".region").querySelector(".track");
    const [box, frame] = [stop, track.ownerSVGElement].map(each => each.getBoundingClientRect());
    const unit = frame.width / 1600, turn = stop.closest(".mirrored") ? -1 : 1;
    const x = (turn * (box.x + box.width / 2 - frame.x - frame.width / 2)) / unit;
    const y = (box.y + box.height / 2 - frame.y) / unit - 140;
    return !track.isPointInStroke(new DOMPoint(x, y));
}).map(stop => stop.textContent)"""
PLACES = """links => links.map(link => JSON.stringify(link.getBoundingClientRect()))"""


def walk_to_the_caves(player):
    page, content = player.page, saved_file(up_to("caves", 2))
    page.goto(f"{player.url}/progress/open")
    file = {"name": "fox.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    player.tap("Open the file")
    expect(page.get_by_role("link", name="My progress")).to_be_visible()
    player.post("/who", [("animal", "fox")])


@pytest.mark.both_hosts
@pytest.mark.journey
def test_the_map_opens_at_her_animal_and_its_big_button_leads_there(player, axe):
    page = player.page
    walk_to_the_caves(player)
    check_fit(player, may_scroll=True)
    for size in (PHONE, ZOOMED, TABLET, LAPTOP):
        page.set_viewport_size(size)
        player.press(page.get_by_role("link", name="The trail The Caves"))
        expect(page.locator('[aria-current="step"] .walker')).to_be_in_viewport(ratio=1)
        expect(page.locator(".dock .onward")).to_be_in_viewport(ratio=1)
        assert page.evaluate(OFF_THE_PATH) == [], size
        player.press(page.get_by_role("link", name="zeronine"))
        expect(page.locator(".glimpse")).to_be_visible()
    player.press(page.get_by_role("link", name="The trail The Caves"))
    expect(page.locator(".land")).to_be_visible()
    assert axe(page) == []
    check_fit(player, may_scroll=True)
    player.press(page.get_by_role("link", name="Up next"))
    page.wait_for_url(f"**/trail/{NEXT.key}*")


@pytest.mark.parametrize("server", ["site"], indirect=True)
def test_nothing_at_home_moves_when_python_brings_her_place_and_her_games(player):
    page, held = player.page, []
    walk_to_the_caves(player)
    player.sit_down("zero-sum")
    page.evaluate("caches.keys().then(names => Promise.all(names.map(it => caches.delete(it))))")
    page.goto("about:blank")
    page.route("**/machine-*", held.append)
    with page.expect_request("**/machine-*"):
        player.goto_at_once(player.url)
    expect(page.locator(".glimpse .in-meadow")).to_be_attached()
    links = page.locator(":is(.ways, .tiles) a")
    page.evaluate("document.fonts.ready.then(() => {})")
    before = links.evaluate_all(PLACES)
    held[0].continue_()
    expect(page.locator(".glimpse .in-caves")).to_be_attached()
    expect(page.get_by_role("link", name="Continue Zero-Sum")).to_be_in_viewport()
    assert links.evaluate_all(PLACES) == before
