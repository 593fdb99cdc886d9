"""What the map and the home page say of where a child is."""

import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

from tests.trail_files import saved_file, up_to
from zeronine import pages
from zeronine.home.errors import StorageError
from zeronine.home.trail import Trail
from zeronine.pages.trail_map import drawn
from zeronine.tutor.trail.route import REGIONS, STAGES
from zeronine.tutor.trail.standing import PLAYED, Standing

POND, WOODS = REGIONS["pond"], REGIONS["woods"]


def give(client, awards):
    client.post("/progress/open", files={"progress": ("fox.json", saved_file(awards))})
    client.post("/who", data={"animal": "fox"})


def links(html):
    """Each link's path, with the words that a screen reader gets."""
    html = re.sub(r'<span class="stone.*?</span>', "", html)
    return [
        (path, " ".join(unescape(re.sub("<.*?>", "", inside)).split()))
        for path, inside in re.findall(r'(?s)<a [^>]*?href="([^"?]*)[^>]*>(.*?)</a>', html)
    ]


def her_place(html):
    [path] = re.findall(r'href="([^"?]*)[^"]*" aria-current="step"', html)
    return path


def test_with_nobody_chosen_the_map_starts_at_the_first_stage(client):
    response = client.get("/trail")
    assert response.status_code == 200
    assert her_place(response.text) == f"/trail/{next(iter(STAGES))}"


def test_every_stop_is_a_link_in_the_order_of_the_trail(client):
    give(client, up_to(None))
    expected = []
    for region in REGIONS.values():
        expected += [f"/trail/{stage.key}" for stage in region.stages]
        expected.append(f"/trail/game/{region.key}")
    land = client.get("/trail").text.partition('class="land"')[2]
    assert [path for path, _ in links(land)] == [*expected, "/summit"]


@pytest.mark.parametrize(
    ("awards", "path", "words"),
    [
        (up_to("woods", 2), f"/trail/{WOODS.stages[2].key}", str(WOODS.stages[2].title)),
        (up_to("pond", 6), "/trail/game/pond", "A game with Swan"),
        (up_to(None), "/summit", "The summit"),
    ],
    ids=["a stage", "a closing game", "the summit"],
)
def test_her_animal_and_both_big_buttons_agree_on_what_is_next(client, awards, path, words):
    give(client, awards)
    assert her_place(client.get("/trail").text) == path
    for page in ("/", "/trail"):
        assert dict(links(client.get(page).text))["/trail/next"] == f"Up next: {words}"
    assert client.get("/trail/next").headers["location"].partition("?")[0] == path


def test_stars_and_closing_games_are_told_in_words(client):
    give(client, up_to("woods") | {"match:pond": PLAYED})
    names = dict(links(client.get("/trail").text))
    assert names[f"/trail/{POND.stages[0].key}"].endswith("3 stars")
    assert names[f"/trail/{POND.stages[2].key}"].endswith("1 star")
    assert names[f"/trail/{WOODS.stages[1].key}"] == str(WOODS.stages[1].title)
    assert names["/trail/game/meadow"].endswith("You won!")
    assert names["/trail/game/pond"].endswith("You played it.")
    assert names["/trail/game/woods"] == "A game with Badger"


def test_only_the_regions_ahead_offer_a_jump(client):
    give(client, {"open:desert": 1})
    tries = [path for path, _ in links(client.get("/trail").text) if "/try/" in path]
    assert tries == ["/trail/try/glacier", "/trail/try/sky"]


def test_a_link_that_leads_nowhere_gets_a_kind_word(client):
    assert "led nowhere" in client.get("/trail/no-such-stage", follow_redirects=True).text
    assert "led nowhere" not in client.get("/trail").text


def test_grown_ups_see_what_each_stage_teaches_and_can_share_it(client):
    html = unescape(client.get("/stages").text)
    assert [key for key, stage in STAGES.items() if str(stage.idea) not in html] == []
    shared = re.findall(r'href="(/share[^"]*)', html)
    assert [each.rpartition("%2F")[2] for each in shared] == [*STAGES]
    assert str(STAGES[[*STAGES][-1]].title) in client.get(shared[-1]).text


def test_home_carries_the_scenery_of_her_region_alone(client):
    give(client, up_to("woods"))
    assert re.findall(r"region in-(\w+)", client.get("/").text) == ["woods"]


@pytest.mark.parametrize("region", [*REGIONS, None])
def test_home_defines_every_prop_that_its_region_draws(client, region):
    give(client, up_to(region))
    html = client.get("/").text
    assert set(re.findall(r"#(prop-\w+)", html)) <= set(re.findall(r'id="(prop-\w+)', html))


def test_home_shows_the_start_if_her_place_cannot_be_read(client, monkeypatch):
    async def failing(trail, learner):
        raise StorageError

    give(client, up_to("woods"))
    monkeypatch.setattr(Trail, "standing", failing)
    response = client.get("/")
    assert response.status_code == 200
    assert "region in-meadow" in response.text


@pytest.mark.parametrize("count", [4, 5, 6])
def test_the_path_has_a_place_for_each_stone_of_any_region(count):
    styles = Path(pages.__file__).with_name("static") / "css" / "regions.css"
    placed = set(map(int, re.findall(r'data-mark="(\d+)"', styles.read_text("utf-8"))))
    region = drawn(replace(POND, stages=POND.stages[:count]), Standing({}))
    marks = {stone.mark for stone in region.stones} | {region.last_mark}
    assert len(marks & placed) == count + 1
