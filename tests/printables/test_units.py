import re
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from tests.english import english_in
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.printables.fonts import width_of
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import KitOrder, PrintSettings, UnitOrder
from zeronine.printables.page import PAPERS, Box, Shape, Words
from zeronine.printables.unit import unit_pages
from zeronine.printables.unit_plans import paper_game
from zeronine.tutor.units.catalogue import LESSONS, PROVENANCE, UNITS
from zeronine.words.languages import speaking

NINE_MILLIMETRES = 25.5
FOR_CHILDREN = ("Warm-up", "Exit tickets", "Check before the unit", "Check after the unit")
every_printing = pytest.mark.parametrize(
    ("number", "paper", "language"),
    [*product(UNITS, PAPERS, ("en", "es")), *product(UNITS, ["letter"], ["en-US"])],
)


@cache
def printed(number, paper="letter", language="en", lesson=""):
    with speaking(language):
        return unit_pages(UnitOrder(str(number), PrintSettings(paper), lesson))


def of_kind(pages, *kinds):
    return [page for page in pages if page.title.template in kinds]


def texts(page):
    return [mark for mark in page.marks if isinstance(mark, Words)]


def words(*pages):
    return " ".join(" ".join(mark.text for page in pages for mark in texts(page)).split())


def outline(mark):
    if isinstance(mark, Words):
        width = width_of(mark.text, mark.font, mark.size)
        return Box(mark.x, mark.y - 0.7 * mark.size, width, 0.85 * mark.size)
    xs, ys = zip(*(step[-2:] for step in mark.steps), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def meet(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def holds(outer, inner):
    corners = (inner.x - outer.x, inner.y - outer.y)
    return min(*corners, outer.right - inner.right, outer.bottom - inner.bottom) >= 0


@every_printing
def test_nothing_leaves_the_page_and_no_words_cross_other_words_or_a_line(number, paper, language):
    for place, page in enumerate(printed(number, paper, language), 1):
        room = page.whole.inset(NINE_MILLIMETRES)
        assert [mark for mark in page.marks if not holds(room, outline(mark))] == [], place
        lines = [(mark.text, outline(mark).inset(0.3)) for mark in texts(page)]
        assert [(a, b) for (a, x), (b, y) in combinations(lines, 2) if meet(x, y)] == [], place
        edges = [outline(mark) for mark in page.marks if isinstance(mark, Shape) and mark.stroke]
        cut = [text for (text, x), y in product(lines, edges) if meet(x, y) and not holds(y, x)]
        assert cut == [], place


@every_printing
def test_the_overview_takes_one_page_and_a_plan_at_most_two(number, paper, language):
    pages = printed(number, paper, language)
    assert len(of_kind(pages, "Overview")) == 1
    plans = Counter(texts(page)[0].text for page in of_kind(pages, "Lesson plan"))
    assert len(plans) == 5
    assert max(plans.values()) <= 2


@every_printing
def test_no_words_are_shrunk_too_small_to_read(number, paper, language):
    marks = [mark for page in printed(number, paper, language) for mark in texts(page)]
    assert [mark.text for mark in marks if mark.size < 7] == []


@pytest.mark.parametrize("number", UNITS)
def test_a_spanish_unit_has_no_english(number):
    assert english_in(words(*printed(number, language="es"))) == []


@pytest.mark.parametrize("unit", UNITS.values(), ids=UNITS)
def test_the_overview_gives_the_page_of_each_lesson_and_of_the_checks(unit):
    overview, *_ = pages = printed(unit.number)
    *starts, checks, _its_own = map(int, re.findall(r"[Pp]age (\d+)", words(overview)))
    for lesson, start in zip(unit.lessons, starts, strict=True):
        assert f"Lesson {lesson.key} {lesson.title}" in words(pages[start - 1])
        assert str(lesson.aim) in words(pages[start - 1])
    assert str(pages[checks - 1].title) == "Check before the unit"
    assert str(PROVENANCE) in words(overview)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_plan_has_every_sentence_of_its_lesson(lesson):
    plan = words(*of_kind(printed(lesson.key[0], lesson=lesson.key), "Lesson plan"))
    warm_up, play, discussion = lesson.warm_up, lesson.play, lesson.discussion
    sentences = [
        *(lesson.aim, *lesson.standards, warm_up.launch, play.purpose, play.watch_for),
        *(each.note for each in warm_up.answers + warm_up.slips),
        *(discussion.pick, *(part for pair in discussion.questions for part in pair)),
        *(lesson.easier.how, lesson.harder.how, PROVENANCE),
    ]
    drawn = [" ".join(str(each).replace("□", " ").split()) for each in sentences]
    assert [each for each in drawn if each not in plan] == []


def cards_accepted(hand, pages):
    """The cards of each line on these pages that the referee takes as a play of this hand."""
    view = hand.view
    verdicts = (view.judge(mark.text) for page in pages for mark in texts(page) if "=" in mark.text)
    return {play.cards for play in verdicts if not isinstance(play, Refusal)}


@pytest.mark.parametrize("unit", UNITS.values(), ids=UNITS)
def test_a_key_has_every_answer_and_no_page_for_children_has_one(unit):
    pages = printed(unit.number)
    asked = [(q.hand, of_kind(pages, "Answer key")) for q in unit.before + unit.after]
    for lesson in unit.lessons:
        plan = of_kind(printed(unit.number, lesson=lesson.key), "Lesson plan")
        asked += [(hand, plan) for hand in (lesson.warm_up.hand, *(q.hand for q in lesson.ticket))]
    for hand, key in asked:
        assert cards_accepted(hand, key) >= {play.cards for play in hand.answers}, hand
        assert cards_accepted(hand, of_kind(pages, *FOR_CHILDREN)) == set(), hand


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_alone_has_its_hand_drawn_large_and_three_tickets(lesson):
    *plan, large, tickets = printed(lesson.key[0], lesson=lesson.key)
    assert plan == of_kind(plan, "Lesson plan")
    hand = lesson.warm_up.hand
    cards = [*hand.position.get("row", ()), *hand.position["hand"]]
    numerals = [t.text for t in texts(large) if t.size > 55 and t.text[-1].isdigit()]
    assert numerals == [design_of(hand.game).card(card).text for card in cards]
    assert words(tickets).count(f"Exit ticket {lesson.key} Name") == 3
    assert sum(isinstance(mark, Shape) and mark.dashed for mark in tickets.marks) == 2


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_kit_that_a_plan_names_has_the_deck_of_its_game(lesson):
    game, kit = lesson.play.game, str(paper_game(lesson).kit)
    level = "to-5" if "cards to 5" in kit else ""
    deck = KitOrder(game.name, half_deck="half deck" in kit, level=level).deck
    assert sorted(deck) == sorted(
        game.rulebook.deck(game.rulebook.read_rules(lesson.play.rules), 2)
    )
    assert f": {len(deck)} cards" in kit
    assert "seats" not in lesson.play.rules  # A plan has no words for them.


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ({}, ["Two A dice.", "Throw both dice.", "A blank ends", "Make 9 "], ["Lucky", "nine"]),
        ({"level": "advanced", "blank": "die"}, ["Two B dice.", "digits", "blank die"], ["ends"]),
        ({"dice": 1, "faces": ["++--??"]}, ["One A die, with ? written"], ["steal with both"]),
        ({"dice": 1, "faces": ["------"], "target": 3}, ["marked −", "Make 3 "], ["Throw"]),
        (
            {"faces": ["******", "+++---"], "refill": True, "rescue": True, "join": True},
            ["marked ×", "+ for 1, 2, 3; − for 4, 5, 6", "Throw the die.", "nine", "Lucky", "join"],
            ["blank", "digits"],
        ),
    ],
)
def test_get_9_on_paper_follows_its_rules(rules, said, unsaid):
    game = GAMES["get9"]
    _, pieces, steps, needs_dice = design_of(game).paper_game(game.rulebook.read_rules(rules))
    told = " ".join(map(str, (*pieces, *steps)))
    assert [each for each in said + unsaid if each in told] == said
    assert needs_dice == ("ordinary" in told)
