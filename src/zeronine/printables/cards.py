"""Playing cards, nine to a page. Neighbours share a cut line."""

from collections.abc import Sequence
from math import cos, pi, sin

from zeronine.core.phrase import Phrase
from zeronine.printables.fonts import BOLD, DISPLAY, TEXT, width_of
from zeronine.printables.game_design import GameDesign
from zeronine.printables.inks import WHITE
from zeronine.printables.page import CENTRE, MARGIN, Box, Page, Point, Words
from zeronine.printables.pictures import Card
from zeronine.printables.symbols import draw_symbol

WIDTH, HEIGHT = 170.0, 232.0  # 60 by 82 mm.
ACROSS = DOWN = 3
TO_A_PAGE = ACROSS * DOWN
_BORDER = 9  # Bare, so that a wandering cut or a printer's drift spoils nothing.
_TICK = 7


def draw_faces(
    page: Page,
    design: GameDesign,
    values: Sequence[int],
    style: str,
    highest: int,
    symbol: int | None,
    caption: Phrase,
) -> None:
    places = _block(page).grid(ACROSS, DOWN)[: len(values)]
    _cut_lines(page, places)
    for value, place in zip(values, places, strict=True):
        card, frame = design.card(value), place.inset(_BORDER)
        colour = page.inks.red if card.takes_away else page.inks.ink
        aid = page.inks.red if card.takes_away else page.inks.blue
        _face(page, card, frame, colour, is_plain=style == "plain")
        if style == "counters":
            _counters(page, abs(value), card.takes_away, frame, aid)
        elif style == "number-line":
            _number_line(page, value, highest, frame, aid)
        if symbol is not None:
            draw_symbol(page, symbol, (frame.right - 21, frame.y + 21), 8, page.inks.accent)
    block = _block(page)
    at = (block.x + 6, page.whole.bottom - MARGIN + 8)
    page.words(caption, at, 8, TEXT, page.inks.soft, room=block.width - 12)


def draw_backs(page: Page, emblem: str, title: str, count: int, symbol: int | None) -> None:
    """Mirrored from left to right, as the sheet is when it turns over on its long edge."""
    inks = page.inks
    for front in _block(page).grid(ACROSS, DOWN)[:count]:
        frame = front._replace(x=page.whole.width - front.right).inset(_BORDER + 2)
        (x, y), pattern = frame.centre, inks.wash or inks.faint
        page.box(frame, inks.coral, inks.coral or inks.ink, 1.2, 12)
        page.box(frame.inset(6), None, pattern, 1, 8)
        for cell in frame.inset(11).grid(5, 7):
            a, b = cell.centre
            if abs(a - x) > 30 or abs(b - y) > 35:
                page.polygon([(a, b - 5), (a + 4, b), (a, b + 5), (a - 4, b)], inks.wash, pattern)
        page.disc((x, y), 45, WHITE, inks.gold or inks.ink, 4 if inks.gold else 1.2)
        if symbol is None:
            page.words(emblem, (x, y + 7), 44, colour=inks.accent, align=CENTRE)
        else:
            draw_symbol(page, symbol, (x, y - 11), 17, inks.accent)
        page.words(title, (x, y + 25), 12, align=CENTRE, room=58)


def _block(page: Page) -> Box:
    x, y = page.whole.centre
    return Box(x - ACROSS * WIDTH / 2, y - DOWN * HEIGHT / 2, ACROSS * WIDTH, DOWN * HEIGHT)


def _cut_lines(page: Page, places: Sequence[Box]) -> None:
    """Each runs right across the cards, and a little beyond to line a guillotine up."""
    left, top = places[0].x, places[0].y
    across, down = min(ACROSS, len(places)), -(-len(places) // ACROSS)
    for column in range(across + 1):
        x = left + column * WIDTH
        page.line([(x, top - _TICK), (x, top + down * HEIGHT + _TICK)], page.inks.soft, 0.3)
    for row in range(down + 1):
        y = top + row * HEIGHT
        page.line([(left - _TICK, y), (left + across * WIDTH + _TICK, y)], page.inks.soft, 0.3)


def _face(page: Page, card: Card, frame: Box, colour: str, is_plain: bool) -> None:
    """A card that takes away has a double frame, to be told at a glance without colour."""
    page.box(frame, None, colour if card.takes_away else page.inks.accent, 1.6, 12)
    if card.takes_away:
        page.box(frame.inset(3.5), None, colour, 0.7, 9)
    x, y = frame.centre
    if is_plain:
        page.disc((x, y), 62, page.inks.wash, page.inks.gold or page.inks.faint, 1.5)
    size = 66 if len(card.text) > 2 else 78
    _numeral(page, card.text, (x, y + size * 0.35 if is_plain else y - 4), size, colour)
    indent = 12 + width_of(card.text, DISPLAY, 19) / 2
    _numeral(page, card.text, (frame.x + indent, frame.y + 27), 19, colour)
    _numeral(page, card.text, (frame.right - indent, frame.bottom - 27), 19, colour, way=-1)


def _numeral(page: Page, text: str, at: Point, size: float, colour: str, way: int = 1) -> None:
    """Centred. With `way` −1 it is upside down. A 6 or a 9 stands on a bar."""
    (x, y), half = at, way * width_of(text, DISPLAY, size) / 2
    page.marks.append(Words(text, x - half, y, size, DISPLAY, colour, way < 0))
    if text[-1] in "69":
        end, under = x + half - way * size * 0.09, y + way * size * 0.13
        page.line([(end - way * size * 0.38, under), (end, under)], colour, size / 14)


def _counters(page: Page, count: int, hollow: bool, frame: Box, colour: str) -> None:
    """In a ten frame, with any more underneath. Those that take away are hollow and struck."""
    x, y = frame.centre
    for place in range(max(10, count)):
        row, column = divmod(place, 5)
        cell = Box(x - 55 + 22 * column, y + 17 + 22 * row, 22, 22)
        if place < 10:
            page.box(cell, page.inks.wash, page.inks.faint, 0.7)
        if place < count:
            page.disc(cell.centre, 7.5, WHITE if hollow else colour, colour, 1.5)
            if hollow:
                a, b = cell.centre
                page.line([(a - 3.5, b), (a + 3.5, b)], colour, 1.5)


def _number_line(page: Page, value: int, highest: int, frame: Box, colour: str) -> None:
    """A jump out from 0; or, for a card that takes away, a jump back to 0."""
    left, step, y = frame.x + 15, (frame.width - 30) / highest, frame.centre[1] + 48
    page.line([(left, y), (left + highest * step, y)], page.inks.ink, 1.2)
    size = abs(value)
    for tick in range(highest + 1):
        x, reach = left + tick * step, 2.5 if tick % 5 else 4.5
        page.line([(x, y - reach), (x, y + reach)], page.inks.ink, 0.8)
        if tick == size:
            page.words(str(tick), (x, y + 15), 10, DISPLAY, colour, CENTRE)
        elif tick % 5 == 0:
            page.words(str(tick), (x, y + 14), 7, BOLD, page.inks.soft, CENTRE)
    start, end = (left, left + size * step) if value >= 0 else (left + size * step, left)
    if size:
        rise, turns = 13 + size, [pi * part / 20 for part in range(21)]
        arc = [(start + (end - start) * (1 - cos(t)) / 2, y - 9 - rise * sin(t)) for t in turns]
        page.line([(start, y), *arc], colour, 1.8)
        page.polygon([(end - 3.5, y - 10), (end + 3.5, y - 10), (end, y - 3)], colour, colour)
    page.disc((start, y), 2.8, colour)
