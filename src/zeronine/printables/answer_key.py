"""The answers, for the adult who marks the sheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.phrase import Phrase, say, say_count
from zeronine.core.play import Play
from zeronine.printables.fonts import BOLD, TEXT, Font, width_of
from zeronine.printables.game_design import design_of
from zeronine.printables.orders import PrintSettings
from zeronine.printables.page import RIGHT, Box, Page
from zeronine.printables.problems import Problem
from zeronine.printables.stationery import headed
from zeronine.printables.worksheet import Sheet
from zeronine.tutor.puzzles import answers

MOST_LISTED = 12
ANSWER_SIZE, _NOTE_SIZE = 11, 9.5
_LINE, _INDENT, _BETWEEN, _HEADING = 15, 30, 22, 28


class _Item(NamedTuple):
    text: str
    font: Font
    size: float


def key_pages(
    sheets: Sequence[Sheet], notices: Sequence[Phrase], settings: PrintSettings
) -> Iterator[Page]:
    page, area = _new_page(settings)
    problems = [problem for sheet in sheets for problem in sheet.problems]
    markings = (words for p in problems for words in design_of(p.game).marking(p.rules))
    for words in dict.fromkeys(map(str, markings)):
        area = area.below(page.paragraph(words, area.top(70), 10.5) + 6)
    for notice in notices:
        if area.height < _HEADING:
            yield page
            page, area = _new_page(settings)
        area = area.below(page.paragraph(notice, area.top(_HEADING), 10.5, BOLD) + 4)
    for sheet in sheets:
        entries = [_flowed(_items(problem), area.width - _INDENT) for problem in sheet.problems]
        heights = [len(lines) * _LINE + 6 for lines in entries]
        for place, lines in enumerate(entries):
            # A sheet of one page is marked from one page.
            needed = heights[place] if place else _HEADING + sum(heights[:6])
            if is_new := needed > area.height:
                yield page
                page, area = _new_page(settings)
            if is_new or not place:
                area = _heading(page, area, sheet)
            _entry(page, area, place + 1, lines)
            area = area.below(heights[place])
    yield page


def _new_page(settings: PrintSettings) -> tuple[Page, Box]:
    page = settings.page(say("Answer key"))
    footer = say("The solver found these answers. Any one will do, unless the puzzle asks for all.")
    return page, headed(page, page.title, say("For grown-ups"), footer)


def _heading(page: Page, area: Box, sheet: Sheet) -> Box:
    band = area.below(4).top(_HEADING - 7)
    page.box(band, page.inks.wash, page.inks.gold or page.inks.ink, 0.8, 7)
    half, baseline = band.width / 2 - 12, band.y + 14.5
    used = page.words(sheet.name, (band.x + 8, baseline), 12, sheet.font, room=half)
    rest = band.inset(8).after(used + 12 * bool(used))
    page.words(sheet.footer, (rest.x, baseline), 10, TEXT, room=rest.width)
    return area.below(_HEADING)


def _entry(page: Page, area: Box, number: int, lines: Sequence[Sequence[_Item]]) -> None:
    at = (area.x + _INDENT - 10, area.y + 13)
    page.words(str(number), at, 11, colour=page.inks.accent, align=RIGHT)
    for row, line in enumerate(lines):
        x, y = area.x + _INDENT, area.y + 13 + row * _LINE
        for text, font, size in line:
            x += page.words(text, (x, y), size, font, room=area.right - x) + _BETWEEN
    under = area.y + len(lines) * _LINE + 5
    page.line([(area.x, under), (area.right, under)], page.inks.faint, 0.4)


def _items(problem: Problem) -> list[_Item]:
    game, rules, puzzle, was_missed = problem
    plays = answers(game, rules, puzzle)
    easiest: dict[Cards, Play] = {}
    for play in plays:
        easiest.setdefault(play.cards, play)
    written = [*map(design_of(game).written, easiest.values())]
    notes = [say("From their own play.")] if was_missed else []
    if not plays:
        notes.append(say("No. Owl missed nothing."))
    elif puzzle.kind == "all":
        notes.append(say("All of these are needed."))
    elif puzzle.kind == "biggest":
        size = len(plays[0].cards)
        notes.append(say("The most is {cards} cards. A smaller play is not enough.", cards=size))
    elif puzzle.kind == "gap":
        view = game.rulebook.view_of(rules, puzzle.position)
        card = next(card for card in puzzle.choices if view.judge(puzzle.filled(card)) in plays)
        notes.append(say("The missing card is {card}.", card=design_of(game).card(card).text))
    elif game.rulebook.view_of(rules, puzzle.position).challenges_a_play:
        notes += filter(None, [design_of(game).stealing])
    if (more := len(written) - MOST_LISTED) > 0:
        notes.append(
            say_count(
                "{count} more set of cards works: check it by the rule at the start of the key.",
                "{count} more sets of cards work: check them by the rule at the start of the key.",
                more,
            )
        )
    return [_Item(text, BOLD, ANSWER_SIZE) for text in written[:MOST_LISTED]] + [
        _Item(str(note), TEXT, _NOTE_SIZE) for note in notes
    ]


def _flowed(items: Sequence[_Item], width: float) -> list[list[_Item]]:
    lines: list[list[_Item]] = []
    left = 0.0
    for item in items:
        if (needed := width_of(*item)) > left:
            lines.append([])
            left = width
        lines[-1].append(item)
        left -= needed + _BETWEEN
    return lines
