from itertools import product
from random import Random

import pytest

from tests.pdfs import pages_of, with_words
from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.printables.answer_key import ANSWER_SIZE, MOST_LISTED
from zeronine.printables.fonts import DISPLAY, TEXT, width_of
from zeronine.printables.orders import KitOrder, PrintSettings, WorksheetOrder
from zeronine.printables.page import PAPERS, Words
from zeronine.printables.pdf import FONT_FILES, order_pdf, personal_pdf, read_font
from zeronine.printables.problems import Child, Miss, ordered_problems, personal_problems
from zeronine.printables.shop import order_document, personal_document
from zeronine.tutor.puzzles import answers

LEVELS = [(name, level) for name, game in GAMES.items() for level in game.menu.levels]


def key_entries(pages):
    """For each puzzle in turn, the answers and the notes that the key prints."""
    entries = []
    for page in with_words(pages, "Answer key"):
        started = False
        for each in page.texts:
            if each.size == ANSWER_SIZE and each.text.isdigit():
                entries.append(([], []))
                started = True
            elif started and each.size in (ANSWER_SIZE, 9.5):
                entries[-1][each.size != ANSWER_SIZE].append(each.text)
    return entries


def check_key(problems, pages):
    for (game, rules, puzzle, _), (listed, notes) in zip(problems, key_entries(pages), strict=True):
        view = game.rulebook.view_of(rules, puzzle.position)
        judged = [view.judge(text) for text in listed]
        assert not [each for each in judged if isinstance(each, Refusal)], listed
        right = {play.cards for play in answers(game, rules, puzzle)}
        assert {play.cards for play in judged} <= right
        if not more(notes):
            assert {play.cards for play in judged} == right
        else:
            assert (len(listed), more(notes)) == (MOST_LISTED, len(right) - MOST_LISTED)
        assert ("No. Owl missed nothing." in notes) == (not right)


def more(notes):
    return sum(int(note.split()[0]) for note in notes if "more set" in note)


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_the_referee_accepts_every_answer_in_the_key_and_none_is_left_out(game, level):
    order = WorksheetOrder(game, level=level, count=60, seed=4)
    problems = ordered_problems(order)
    assert {problem.puzzle.kind for problem in problems} >= {"find", "gap", "all", "biggest"}
    check_key(problems, pages_of(order_pdf(order).pdf))


@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_every_topic_makes_a_sheet_of_different_puzzles_from_easy_to_hard(game, level):
    for topic in GAMES[game].puzzles.topics(GAMES[game].menu.rules_of_level(level)):
        puzzles = [
            p.puzzle for p in ordered_problems(WorksheetOrder(game, PrintSettings(), level, topic))
        ]
        assert {puzzle.topic for puzzle in puzzles} == {topic}
        assert len({repr(puzzle.position) for puzzle in puzzles}) == 6
        assert puzzles == sorted(puzzles, key=lambda puzzle: puzzle.difficulty)


@pytest.mark.parametrize("game", GAMES)
def test_the_sheet_shows_the_cards_of_each_puzzle(game):
    order = WorksheetOrder(game, seed=2)
    words = pages_of(order_pdf(order).pdf)[0].words.replace("−", "-").replace("+", "")
    for _, _, puzzle, _ in ordered_problems(order):
        cards = sorted(puzzle.choices, key=abs) or puzzle.position["hand"]
        assert " ".join(map(str, cards)) in words


def test_the_same_seed_gives_the_same_bytes_and_another_gives_other_puzzles():
    first, other, again = (order_pdf(WorksheetOrder("get9", seed=seed)).pdf for seed in (1, 2, 1))
    assert first == again
    assert key_entries(pages_of(first)) != key_entries(pages_of(other))


def test_names_share_puzzles_and_a_key_unless_each_is_to_be_different():
    for different, sets in ((False, 1), (True, 2)):
        order = WorksheetOrder("zero-sum", names=("Ada", "Ben"), different=different)
        entries = key_entries(pages_of(order_pdf(order).pdf))
        assert len(entries) == 6 * sets
        assert entries[:6] != entries[6:]


@pytest.mark.parametrize(
    "name", ["Nguyễn Ștefan Erdős", "Женя", "Ζωή", "<b>(Al)\\ {x} %s", "W" * 60]
)
def test_a_name_is_printed_as_it_was_typed(name):
    result = order_pdf(WorksheetOrder("zero-sum", names=(name,)))
    assert name in pages_of(result.pdf)[0].words
    assert result.unwritten == []


@pytest.mark.parametrize("name", ["李明", "ليلى", "Al 🙂", "A\x00", "□"])
def test_a_name_that_cannot_be_drawn_leaves_a_line_and_a_notice(name):
    result = order_pdf(WorksheetOrder("zero-sum", names=("Ada", name)))
    _, sheet, key = pages_of(result.pdf)
    assert result.unwritten == [name]
    assert "Name Date To make 0" in sheet.words
    assert "cannot draw the name for sheet 2" in key.words


def test_another_font_draws_a_name_that_ours_cannot(monkeypatch):
    """No dependency has letters that ours lacks, so the display face stands in for ours."""
    monkeypatch.setattr("zeronine.printables.fonts.BOLD", DISPLAY)
    assert order_pdf(WorksheetOrder("zero-sum", names=("Женя",))).unwritten == ["Женя"]
    result = order_pdf(
        WorksheetOrder("zero-sum", names=("Женя",), font=read_font(FONT_FILES[TEXT.name]))
    )
    assert "Женя" in pages_of(result.pdf)[0].words
    assert result.unwritten == []


def test_our_font_draws_a_name_that_the_other_cannot():
    result = order_pdf(
        WorksheetOrder("get9", names=("Erdős",), font=read_font(FONT_FILES[DISPLAY.name]))
    )
    assert "Erdős" in pages_of(result.pdf)[0].words
    assert result.unwritten == []


def child_with(misses):
    return Child("Ada", say("Fox"), misses, "get9", "intermediate", 0.5)


def big_misses(rng, **rules):
    deck = GAMES["get9"].rulebook.deck(GAMES["get9"].rulebook.read_rules({}), 2)
    return [Miss("get9", rules, {"hand": rng.sample(deck, 12), "dice": "?*"}) for _ in range(4)]


@pytest.mark.parametrize("rules", [{}, {"level": "advanced"}, {"level": "advanced", "join": True}])
def test_the_key_to_real_misses_is_right_and_counts_what_it_does_not_list(rules):
    steal = Miss("get9", {}, {"hand": [2, 3, 6, 11], "dice": "+-", "first_play": "6 + 3"})
    other_game = Miss("zero-sum", {}, {"hand": [8, -6, 3], "row": [-2, 7]})
    child = child_with([steal, other_game, *big_misses(Random(1), **rules)])
    problems = personal_problems(child)
    assert all(problem.was_missed for problem in problems)
    check_key(problems, pages_of(personal_pdf([child], PrintSettings()).pdf))


def test_few_misses_are_topped_up_at_the_childs_level_and_none_comes_twice():
    miss = Miss("get9", {}, {"hand": [3, 4, 12], "dice": "-"})
    problems = personal_problems(child_with([miss, miss, Miss("get9", {"gone": 1}, {})]))
    assert [p.puzzle.position["hand"] for p in problems if p.was_missed] == [(3, 4, 12)]
    assert [p.rules.level for p in problems if not p.was_missed] == ["intermediate"] * 5


@pytest.mark.parametrize(("paper", "longer"), [*product(PAPERS, (0, 0.3))])
def test_all_stays_inside_the_margins_and_no_words_collide_even_when_longer(
    paper, longer, monkeypatch
):
    english, pages = Phrase.__str__, []

    def stretched(phrase):
        text = english(phrase)
        return f"{text} {text[: int(longer * len(text))]}".strip()

    monkeypatch.setattr(Phrase, "__str__", stretched)
    for game, level in LEVELS:
        order = WorksheetOrder(game, PrintSettings(paper), level, count=18, names=("W" * 60,))
        pages += order_document(order).pages
    for game in GAMES:
        kit = KitOrder(game, PrintSettings(paper), "number-line", backs=True, decks=2, players=1)
        pages += order_document(kit).pages
    child = child_with(big_misses(Random(1), level="advanced", join=True))
    pages += personal_document([child], PrintSettings(paper)).pages
    for page in pages:
        safe, spans = page.whole.inset(9 / 25.4 * 72), []
        for mark in page.marks:
            if isinstance(mark, Words):
                way = -1 if mark.upside_down else 1
                end = mark.x + way * width_of(mark.text, mark.font, mark.size)
                points = [(mark.x, mark.y), (end, mark.y - way * 0.66 * mark.size)]
                spans.append((*map(sorted, zip(*points, strict=True)), mark.text))
                assert mark.size >= 6 or mark.text == "W" * 60, mark
            else:
                points = [step[-2:] for step in mark.steps]
            assert all(safe.x <= x <= safe.right and safe.y <= y <= safe.bottom for x, y in points)
        for place, (xs, ys, text) in enumerate(spans):
            for across, down, other in spans[:place]:
                apart = xs[1] <= across[0] or across[1] <= xs[0]
                assert apart or ys[1] <= down[0] or down[1] <= ys[0], (text, other)


@pytest.mark.parametrize("level", ["beginner", "advanced"])
def test_the_key_explains_only_the_signs_that_its_rules_allow(level):
    key = pages_of(order_pdf(WorksheetOrder("get9", level=level)).pdf)[-1]
    words = " ".join(each.text for each in key.texts)
    assert words.count("Digits may be added") == (level == "advanced")
    assert "cs(" not in words
    assert "joined" not in words


def test_the_longest_sheet_on_a_narrow_topic_repeats_no_puzzle():
    order = WorksheetOrder("get9", topic="brackets", difficulty="easy", count=120)
    puzzles = [problem.puzzle for problem in ordered_problems(order)]
    assert len({str(puzzle.line or puzzle.position) for puzzle in puzzles}) == 120
