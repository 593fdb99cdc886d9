"""The full rules under the tiles: the referee checks every example on the page."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.home.coaching import Position

TOPICS = {
    "zero-sum": [
        "Guide 2C, chapter 8, page 51",
        "Getting ready",
        "With an ordinary pack",
        "Making a play",
        "Winning",
        "More players",
    ],
    "get9": [
        "The aim",
        "78 cards",
        "An A die",
        "A B die",
        "Wild and blank",
        "dealer’s left",
        "A turn",
        "hand over the dice",
        "Stealing with the spare die",
        "The end, and ties",
        "The three levels",
        "Combining numbers",
        "Using zeros",
        "The half deck",
        "Multiplication chart",
    ],
}
HOUSE_RULES = {
    "zero-sum": ["Cards to 5", "You must play", "Make it even"],
    "get9": [
        "Draw up to nine",
        "Lively",
        "Lucky turns",
        "Another target",
        "Safe from steals",
        "Make it even",
    ],
}
each_game = pytest.mark.parametrize("name", GAMES)
each_language = pytest.mark.parametrize("language", ["en", "es"])


def rules_page(client, name, language="en"):
    page = client.get(f"/rules/{name}", headers={"accept-language": language}).text
    assert f'<html lang="{language}"' in page
    return page


def marked(kind, html):
    return [unescape(text) for text in re.findall(f'class="{kind}[a-z ]*">([^<]*)', html)]


def examples(page):
    """Each one's HTML, link and fields."""
    for html in re.findall(r'<figure class="example">.*?</figure>', page, re.DOTALL):
        if link := re.search(r'href="(/cards/[^"]+)"', html):
            address = unescape(link[1])
            yield html, address, dict(parse_qsl(urlsplit(address).query))


@each_game
@each_language
def test_the_referee_agrees_with_every_example(client, name, language):
    found = list(examples(rules_page(client, name, language)))
    assert len(found) >= 4
    for html, _, fields in found:
        view, answers = Position.typed_in(GAMES[name], fields).view, marked("answer", html)
        assert view.has_play() == bool(answers), fields
        for text in answers + marked("first", html):
            assert not isinstance(view.judge(text), Refusal), text


@each_game
def test_every_example_opens_the_board_with_the_cards_and_dice_that_it_shows(client, name):
    for html, address, fields in examples(rules_page(client, name)):
        linked = " ".join(fields.get(place, "") for place in ("row", "hand", "dice"))
        assert marked("card", html) + marked("die", html) == linked.split()
        assert client.get(address).status_code == 200


def test_the_steal_uses_the_die_that_the_first_play_left(client):
    [(html, _, fields)] = [e for e in examples(rules_page(client, "get9")) if marked("first", e[0])]
    view = Position.typed_in(GAMES["get9"], fields).view
    plays = [view.judge(marked(kind, html)[0]) for kind in ("first", "answer")]
    assert [play.dice for play in plays] == [1, 2]


def test_the_dice_shown_are_those_that_are_thrown(client):
    shown = "".join(face or "_" for face in marked("die", rules_page(client, "get9")))
    for faces in GAMES["get9"].menu.usual_dice.values():
        assert faces.translate(str.maketrans("-*/", "−×÷")) in shown


@each_game
def test_the_published_rules_come_under_the_tiles_and_before_ours(client, name):
    _, published, house = re.split("The full rules|Our house rules", rules_page(client, name))
    assert [topic for topic in TOPICS[name] if topic not in published] == []
    assert [rule for rule in HOUSE_RULES[name] if rule not in house] == []
    assert [rule for rule in HOUSE_RULES[name] if rule in published] == []
    assert "Our ruling" in published


@each_language
def test_a_cross_sum_is_never_written_as_a_record_has_it(client, language):
    assert "cs(" not in rules_page(client, "get9", language)


def tiles_at_a_table(client, name, **answers):
    form = {"seat": ["person", "person"], **answers}
    page = client.post(f"/new/{name}", data=form, follow_redirects=True).text
    return page[page.index('id="rules"') :].split("</ol>")[0]


@pytest.mark.parametrize(("highest", "play"), [("5", "5 − 3 − 2 = 0"), ("10", "8 − 6 − 2 = 0")])
def test_the_tiles_at_a_table_show_only_cards_of_its_deck(client, highest, play):
    tiles = tiles_at_a_table(client, "zero-sum", highest=highest)
    assert play in tiles
    assert max(int(card[1:]) for card in marked("card", tiles) if card) <= int(highest)


def test_the_tiles_at_a_table_name_its_target_unless_that_is_9(client):
    assert "make 10 in place of 9" in tiles_at_a_table(client, "get9", target="10")
    assert "in place of 9" not in tiles_at_a_table(client, "get9", target="9")
