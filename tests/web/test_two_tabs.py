"""At home, a page acts for the animal that it shows, whichever was tapped in another tab since."""

import pytest

from tests.pdfs import pages_of
from tests.teaching import addresses_on, browser_at


@pytest.fixture
def browser(server):
    with browser_at(server) as client:
        yield client


def frogs_page(browser, path):
    browser.post("/who", data={"animal": "frog"})
    page = browser.get(path)
    browser.post("/who", data={"animal": "pig"})
    return page


def follow(browser, page, start, **fields):
    method, address = next(each for each in addresses_on(page) if each[1].startswith(start))
    return browser.request(method, address, data=fields or None)


def test_frogs_progress_page_gives_frogs_worksheet(browser):
    sheet = follow(browser, frogs_page(browser, "/progress"), "/progress/worksheet")
    assert "Frog" in pages_of(sheet.content)[0].words
    assert "Pig" in pages_of(browser.get("/progress/worksheet").content)[0].words


@pytest.mark.parametrize(
    "way",
    [
        ("/", "/progress"),
        ("/", "/puzzles", "/puzzles/get9"),
        ("/progress", "/puzzles", "/puzzles/zero-sum", "/progress"),
    ],
)
def test_frogs_links_lead_to_frogs_pages_and_pig_stays_chosen(browser, way):
    page = frogs_page(browser, way[0])
    for start in way[1:]:
        page = follow(browser, page, start)
        assert ">Frog</bdi>" in page.text
        assert ">Frog</bdi>" in browser.get(page.url).text
    assert ">Pig</bdi>" in browser.get("/").text


def test_frogs_home_page_sets_up_a_game_for_frog(browser):
    form = follow(browser, frogs_page(browser, "/"), "/new/get9")
    assert 'name="seat" value="frog"' in form.text


def test_frog_joins_a_friend_as_frog(server, browser):
    with browser_at(server) as friend:
        table = friend.post("/new/get9", data={"seat": ["person", "guest"]}).url.path[3:]
    form = follow(browser, frogs_page(browser, "/"), "/join")
    follow(browser, form, "/join", code=server.table(table).setup.code)
    assert server.table(table).seats[1].animal == "frog"


def test_the_language_switch_on_frogs_page_is_frogs(browser):
    page = frogs_page(browser, "/progress")
    browser.headers["referer"] = str(page.url)
    switched = follow(browser, page, "/language", language="es")
    assert 'lang="es" data-sprite' in switched.text
    assert ">Rana</bdi>" in switched.text
    assert 'lang="en" data-sprite' in browser.get("/").text


def test_deleting_frog_leaves_pig_chosen_and_frogs_pages_say_so(browser):
    page = frogs_page(browser, "/progress")
    follow(browser, page, "/progress/frog/delete")
    assert ">Pig</bdi>" in browser.get("/").text
    assert "has changed" in follow(browser, page, "/progress/worksheet").text
