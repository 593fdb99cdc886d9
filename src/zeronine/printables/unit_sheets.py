"""The pages of a unit that children see: a warm-up hand to hold up, exit tickets and checks."""

from collections.abc import Iterator, Sequence

from zeronine.core.phrase import Phrase, say
from zeronine.printables.fonts import TEXT
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import PUZZLES_TO_A_PAGE, PrintSettings
from zeronine.printables.page import CENTRE, MARGIN, Box, Page
from zeronine.printables.pictures import Card, Piece, draw_row, length_of, with_counters
from zeronine.printables.problems import Problem
from zeronine.printables.stationery import footed, headed, name_and_date
from zeronine.printables.unit_keys import asked_of
from zeronine.printables.unit_plans import lesson_name, unit_name
from zeronine.printables.worksheet import draw_problem
from zeronine.tutor.units.shape import Question, Unit, UnitLesson

TICKETS_TO_A_PAGE = 3
_LAST_GRADE_WITH_COUNTERS = 3
_TALLEST_CARD, _DICE, _LABEL, _BETWEEN = 215, 100, 32, 12


def warm_up_page(unit: Unit, lesson: UnitLesson, settings: PrintSettings) -> Page:
    page, hand = settings.page(say("Warm-up")), lesson.warm_up.hand
    area = headed(
        page, page.title, lesson_name(lesson), say("Hold this up, or put it on the wall.")
    )
    puzzle, design = hand.single.puzzle, design_of(hand.game)
    lines = [(words, 32) for words in asked_of(hand)] + [(hand.single.reminder or "", 20)]
    for words, size in lines:
        if words:
            page.label(words, area.top(size * 1.25), size)
            area = area.below(size * 1.25)
    if puzzle.line:
        page.label(design.gap_line(puzzle.line), area.top(100), 64)
        area = area.below(100)
    rows = design.rows(puzzle)
    heights = {n: _card_height([row.pieces for row in rows], n, area) for n in range(2, 7)}
    # Fewer lines are easier to take in, and are worth slightly smaller cards.
    across = max(n for n, height in heights.items() if height >= 0.9 * max(heights.values()))
    card = heights[across]
    for label, pieces in rows:
        page.words(label, (area.centre[0], area.y + 22), 15, TEXT, page.inks.soft, CENTRE)
        area, height = area.below(_LABEL), card if _are_cards(pieces) else _DICE
        for line in _lines(with_counters(pieces) if _has_counters(unit) else pieces, across):
            draw_row(page, line, area.top(height), page.inks.ink)
            area = area.below(height + _BETWEEN)
    return page


def ticket_page(unit: Unit, lesson: UnitLesson, settings: PrintSettings) -> Page:
    page = settings.page(say("Exit tickets"))
    footed(page, say("Cut along the dashed lines. Each child gets one ticket."))
    area = page.whole.inset(MARGIN)
    for place, ticket in enumerate(area.top(area.height - 14).grid(1, TICKETS_TO_A_PAGE, 18)):
        if place:
            cut = [(x, ticket.y - 9) for x in (area.x - 8, area.right + 8)]
            page.line(cut, page.inks.soft, 0.7, dashed=True)
        title = f"{say('Exit ticket')} {lesson.key}"
        page.words(title, (ticket.x, ticket.y + 18), 15, colour=page.inks.accent, room=128)
        name_and_date(page, ticket.after(138))
        _questions(page, unit, lesson.ticket, 1, ticket.below(28).grid(2, 1, 9))
    return page


def check_pages(
    unit: Unit, title: Phrase, questions: Sequence[Question], settings: PrintSettings
) -> Iterator[Page]:
    """The first panel says how to answer, as a child may not have met the games."""
    for start in range(-1, len(questions), PUZZLES_TO_A_PAGE):
        page = settings.page(title)
        area = headed(page, title, unit_name(unit), say("Print one for each child."))
        name_and_date(page, area)
        panels = area.below(34).grid(2, PUZZLES_TO_A_PAGE // 2, 9)
        if start < 0:
            _how_to_answer(page, panels.pop(0), questions)
        first = max(0, start)
        _questions(page, unit, questions[first : first + len(panels)], first + 1, panels)
        yield page


def _how_to_answer(page: Page, panel: Box, questions: Sequence[Question]) -> None:
    inks, area = page.inks, panel.inset(12)
    page.box(panel, inks.wash, inks.gold or inks.ink, 1, 13)
    page.words(say("How to answer"), (area.x, area.y + 13), 14, room=area.width)
    how = say(
        "Pick some of the cards, and write how they make the number. "
        "If you are stuck, go on to the next."
    )
    reminders = dict.fromkeys(design_of(question.hand.game).reminder for question in questions)
    area = area.below(23)
    for words in (how, *reminders):
        area = area.below(page.paragraph(words, area, 11.5) + 5)


def _questions(
    page: Page, unit: Unit, questions: Sequence[Question], first: int, panels: Sequence[Box]
) -> None:
    for number, (question, panel) in enumerate(zip(questions, panels, strict=False), first):
        problem = Problem(*question.hand.single)
        design = design_of(problem.game)
        rows = sum(_are_cards(row.pieces) for row in design.rows(problem.puzzle))
        card = 48 if _has_counters(unit) and rows == 1 else 38
        reminder = design.reminder if question.hand.kind == "biggest" else None
        draw_problem(page, panel, number, problem, card, _has_counters(unit), reminder)


def _has_counters(unit: Unit) -> bool:
    return unit.grades[1] <= _LAST_GRADE_WITH_COUNTERS


def _are_cards(pieces: Sequence[Piece]) -> bool:
    return isinstance(pieces[0], Card)


def _lines(pieces: Sequence[Piece], most: int) -> list[Sequence[Piece]]:
    """As even as they can be."""
    across = -(-len(pieces) // -(-len(pieces) // most))
    return [pieces[start : start + across] for start in range(0, len(pieces), across)]


def _card_height(rows: Sequence[Sequence[Piece]], across: int, area: Box) -> float:
    """The tallest cards that fit, with at most `across` in a line."""
    lines = [line for pieces in rows if _are_cards(pieces) for line in _lines(pieces, across)]
    dice = sum(not _are_cards(pieces) for pieces in rows)
    room = area.height - len(rows) * _LABEL - dice * (_DICE + _BETWEEN)
    widest = max(map(length_of, lines))
    return min(_TALLEST_CARD, room / len(lines) - _BETWEEN, area.width / widest)
