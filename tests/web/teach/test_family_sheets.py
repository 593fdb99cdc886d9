"""The page that goes home, and the plain words that lead a child's report."""

from datetime import UTC

import pytest

from tests.classes import NAMES, Classroom
from tests.english import english_in
from tests.figures import words_of
from tests.pdfs import pages_of
from tests.turns import A_WEDNESDAY, A_WEEK, add_lesson, give
from zeronine.classroom.reports import home_games
from zeronine.classroom.reports.family import family_sheets
from zeronine.classroom.reports.span import Span
from zeronine.games import GAMES
from zeronine.printables.family_sheet import HomeGame
from zeronine.printables.fonts import TEXT, width_of
from zeronine.store import classes
from zeronine.store.pupils import Settings
from zeronine.tutor.turns import Tries, summarise

ADA, BEN, CLEO = NAMES[:3]
GET9 = GAMES["get9"]
ADDING = ("4 + 5", "6 + 3", "7 + 2")
TIMES = ("(3 * 4) - 3", "(5 * 3) - 6", "(2 * 7) - 5")
BRACKETS = ("(1 + 2) * 3", "3 * (7 - 4)", "(8 - 5) * 3")
CROSS_SUMS = ("cs(6 * 6)", "cs(3 * 6)", "cs(cs(9 * 11))")


def played(text, *, hints=0, wrong=(), kind="turn"):
    """From a hand of just its cards."""
    rules = GET9.menu.rules_of_level("advanced")
    cards = tuple(map(int, "".join(c if c.isdigit() else " " for c in text).split()))
    dice = "".join(c for c in text if c in "+-*/").ljust(2, "/")
    view = GET9.rulebook.view_of(rules, {"hand": cards, "dice": dice})
    return summarise(GET9, rules, view, kind, [view.judge(text)], Tries(hints, wrong))


@pytest.fixture
def room(server):
    server.clock.time = A_WEDNESDAY + 3 * A_WEEK
    return Classroom(server, (ADA, BEN, CLEO))


def sheet_of(room, name=ADA):
    def read(db):
        [class_] = classes.of_teacher(db, room.teacher.id)
        return family_sheets(db, class_, [room.pupils[name]], Span(UTC), A_WEDNESDAY)[0]

    return room.read(read)


def said(points):
    return [str(point.what) for point in points]


def printed(room, path=None, language="en", **query):
    with room.client() as teacher:
        asked = {"params": query, "headers": {"accept-language": language}}
        return pages_of(teacher.get(f"{path or room.path}/report/family", **asked).content)


def test_a_skill_is_claimed_from_three_different_hands(room):
    give(room, ADA, map(played, ADDING))
    give(room, BEN, map(played, ADDING[:2] * 3))
    assert said(sheet_of(room).can) == ["Add small numbers"]
    assert said(sheet_of(room, BEN).can) == []
    assert said(sheet_of(room, BEN).working) == ["Add small numbers"]


@pytest.mark.parametrize("how", [{"hints": 1}, {"wrong": ("3 - 12",)}, {"kind": "grow"}])
def test_work_with_help_is_neither_claimed_nor_drawn(room, how):
    give(room, ADA, [played(text, **how) for text in ADDING])
    assert (sheet_of(room).can, sheet_of(room).plays) == ([], [])


def test_an_answer_to_a_hand_on_the_projector_is_not_her_own_alone(room):
    give(room, ADA, map(played, ADDING), lesson=add_lesson(room, kind="together"))
    assert (sheet_of(room).can, sheet_of(room).plays) == ([], [])


def test_the_plays_are_the_first_and_the_last_even_if_the_last_is_smaller(room):
    for week, text in enumerate((TIMES[0], CROSS_SUMS[0], ADDING[0])):
        give(room, ADA, [played(text)], A_WEDNESDAY + week * A_WEEK)
    shown = [(str(play.day), play.ways[0].shown) for play in sheet_of(room).plays]
    assert shown == [("2026-09-16", "(3 × 4) − 3 = 9"), ("2026-09-30", "4 + 5 = 9")]
    words = printed(room)[0].words
    assert "An early play · 16 Sep 2026" in words
    assert "A recent play · 30 Sep 2026" in words
    assert "An early play" not in printed(room, to="2026-09-20")[0].words


def test_one_rule_picks_both_plays(room):
    for week in (0, 1):
        give(
            room, ADA, map(played, (ADDING[0], TIMES[week], ADDING[1])), A_WEDNESDAY + week * A_WEEK
        )
    assert [play.ways[0].shown[:7] for play in sheet_of(room).plays] == ["(3 × 4)", "(5 × 3)"]


def test_plays_of_one_day_are_not_called_early_and_recent(room):
    give(room, ADA, map(played, ADDING))
    assert "Another play · 16 Sep 2026" in printed(room)[0].words


@pytest.mark.parametrize(
    ("plays", "game"),
    [
        (ADDING, "Make 10"),
        (TIMES, "Times to 12 or 24"),
        (BRACKETS, "Any way to 24"),
        ((), "Make 10"),
    ],
)
def test_the_game_for_home_builds_on_what_she_has_shown(room, plays, game):
    give(room, ADA, map(played, plays))
    assert str(sheet_of(room).game.title) == game


def test_each_games_example_is_right():
    games = [each for each in vars(home_games).values() if isinstance(each, HomeGame)]
    assert len(games) == 5
    for game in games:
        sum_, _, answer = game.example.replace("×", "*").replace("−", "-").partition(" = ")
        assert (eval(sum_), answer in str(game.title)) == (int(answer), True)


def test_a_child_with_no_work_gets_a_page_that_says_so(room):
    give(room, BEN, map(played, ADDING))
    [page] = printed(room, f"/teach/pupils/{room.pupils[ADA].id}")
    assert "We have no saved work from your child" in page.words
    assert "A game for home" in page.words


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_each_child_has_one_page_in_their_language_with_no_other_name(server, paper):
    names = (ADA, BEN, "W" * 40, "李明")
    room = Classroom(server, names, {BEN: Settings(language="es")})
    for name in names:
        give(room, name, map(played, (*ADDING, *TIMES, *CROSS_SUMS)))
    pages = printed(room, paper=paper)
    on_each = [[name for name in names if name in page.words] for page in pages]
    assert on_each == [[ADA], [BEN], ["W" * 40], []]
    assert "What your child can do" in pages[0].words
    assert english_in(pages[1].words) == []
    for page in pages:
        assert "cs(" not in page.words
        assert min(text.size for text in page.texts) >= 8
        for text in page.texts:
            assert text.x + width_of(text.text, TEXT, text.size) < page.width - 30
            assert text.y < page.height - 30


def test_a_child_with_no_language_of_her_own_gets_the_teachers(room):
    assert english_in(" ".join(page.words for page in printed(room, language="es"))) == []


def test_an_american_family_reads_american_dates(room):
    give(room, ADA, [played(ADDING[0])])
    assert "A play · Sep 16, 2026" in printed(room, language="en-US")[0].words


def test_a_class_with_no_pupils_and_bad_dates_are_explained(server):
    with (room := Classroom(server, ())).client() as teacher:
        assert "no pupils yet" in teacher.get(f"{room.path}/report/family").text
        assert "is not a date" in teacher.get(f"{room.path}/report/family?to=soon").text


def test_a_childs_report_leads_with_plain_words_and_gives_each_standard_a_result(room):
    give(room, ADA, [*map(played, ADDING), played(TIMES[0], hints=2)])
    give(room, BEN, map(played, TIMES))
    with room.client() as teacher:
        page = teacher.get(f"/teach/pupils/{room.pupils[ADA].id}/report")
    words, _, detail = words_of(page).partition("All the figures")
    assert "Add small numbers With no help in 3 plays, such as 4 + 5 = 9." in words
    assert "1.OA.C.6 Adding and taking away up to 20 4 (3 with no hint)" in words
    assert "3.OA.C.7 Multiplying and dividing up to 100 1 (0 with no hint)" in words
    assert "1.OA.D.7" not in words
    assert "turns that had one" in detail
    assert "turns that had one" not in words
