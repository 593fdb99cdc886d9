"""A child's pages of puzzles, with room to work."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zeronine.core.phrase import Phrase, say
from zeronine.printables.fonts import BOLD, TEXT, Font
from zeronine.printables.game_design import GameDesign, design_of
from zeronine.printables.orders import PUZZLES_TO_A_PAGE, PrintSettings
from zeronine.printables.page import LEFT, Box, Page
from zeronine.printables.pictures import Card, draw_row, with_counters
from zeronine.printables.problems import Problem
from zeronine.printables.rule_sheet import draw_number
from zeronine.printables.stationery import headed, name_and_date, ruled
from zeronine.tutor.puzzles import task

_ROW, _LABEL = 33, 38


class Sheet(NamedTuple):
    number: int
    title: Phrase
    aside: Phrase | str
    footer: Phrase
    problems: Sequence[Problem]
    name: str = ""  # Empty for a line to write it on.
    font: Font = BOLD


def _designs_in(problems: Sequence[Problem]) -> list[GameDesign]:
    return [design_of(game) for game in {p.game.name: p.game for p in problems}.values()]


def sheet_pages(sheet: Sheet, settings: PrintSettings) -> Iterator[Page]:
    for start in range(0, len(sheet.problems), PUZZLES_TO_A_PAGE):
        problems = sheet.problems[start : start + PUZZLES_TO_A_PAGE]
        page = settings.page(say("Puzzles"))
        area = headed(page, sheet.title, sheet.aside, sheet.footer)
        name_and_date(page, area, sheet.name, sheet.font)
        area = area.below(30)
        reminders = " ".join(str(design.reminder) for design in _designs_in(problems))
        area = area.below(page.paragraph(reminders, area.top(28), 10.5, TEXT, page.inks.soft) + 7)
        panels = area.grid(2, PUZZLES_TO_A_PAGE // 2, 9)
        for place, problem in enumerate(problems):
            draw_problem(page, panels[place], start + place + 1, problem)
        yield page


def draw_problem(
    page: Page,
    panel: Box,
    number: int,
    problem: Problem,
    card_height: float = _ROW,
    counters: bool = False,
    reminder: Phrase | None = None,
) -> None:
    game, rules, puzzle, _ = problem
    design, inks, area = design_of(game), page.inks, panel.inset(10)
    page.box(panel, None, inks.accent, 1, 13)
    draw_number(page, number, area)
    asked = page.paragraph(task(game, rules, puzzle), area.after(27).below(2).top(30), 12.5, BOLD)
    area = area.below(max(25, asked + 6))
    if puzzle.line:
        page.label(design.gap_line(puzzle.line), area.top(_ROW + 3), 21)
        area = area.below(_ROW + 6)
    for label, pieces in design.rows(puzzle):
        row = area.top(card_height if isinstance(pieces[0], Card) else _ROW)
        page.paragraph(label, Box(row.x, row.y + 5, _LABEL - 4, 24), 9, TEXT, inks.soft)
        drawn = with_counters(pieces) if counters else pieces
        draw_row(page, drawn, row.after(_LABEL), inks.ink, LEFT)
        area = area.below(row.height + 4)
    notes = [*filter(None, [reminder]), *design.allowances(rules, puzzle)]
    if puzzle.kind == "steal":
        notes.append(say("Write the play, or write “no”."))
    elif puzzle.kind == "all":
        notes.append(say("A card can be in more than one play."))
    if notes:
        words = " ".join(map(str, notes))
        area = area.below(page.paragraph(words, area.top(21), 9, TEXT, inks.soft))
    ruled(page, area.top(area.height - 2), 24)
