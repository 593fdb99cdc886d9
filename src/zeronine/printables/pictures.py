"""Small cards, dice and words in a row, for rule sheets and puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from zeronine.core.phrase import Phrase
from zeronine.printables.fonts import DISPLAY, width_of
from zeronine.printables.inks import WHITE
from zeronine.printables.page import CENTRE, MIDDLE, Box, Page
from zeronine.printables.symbols import draw_symbol


class Card(NamedTuple):
    text: str
    takes_away: bool = False
    chosen: bool = False
    counters: bool = False  # Whether its number is also shown in a ten frame.


class Die(NamedTuple):
    sign: str  # Empty for a blank face.


class Pile(NamedTuple):
    """Cards face down."""

    text: str = ""
    wins: bool = False


class Arrow(NamedTuple):
    pass


Piece = Card | Die | Pile | Arrow | Phrase | str

# In card heights.
_CARD, _DIE, _SPACE, _WORDS = 0.72, 0.72, 0.11, 0.42


def draw_row(
    page: Page, pieces: Sequence[Piece], box: Box, colour: str, align: float = CENTRE
) -> None:
    """As tall as the box, or smaller if the row would be too long."""
    widths, length = [_width(piece) for piece in pieces], length_of(pieces)
    unit = min(box.height, box.width / length)
    x = box.x + align * (box.width - length * unit)
    for piece, width in zip(pieces, widths, strict=True):
        _draw(page, piece, Box(x, box.centre[1] - unit / 2, width * unit, unit), colour)
        x += (width + _SPACE) * unit


def length_of(pieces: Sequence[Piece]) -> float:
    """Of a row, in card heights."""
    return sum(map(_width, pieces)) + _SPACE * (len(pieces) - 1)


def with_counters(pieces: Sequence[Piece]) -> list[Piece]:
    return [p._replace(counters=True) if isinstance(p, Card) else p for p in pieces]


def draw_sign(page: Page, sign: str, face: Box) -> None:
    """A die's sign. In the display face, signs sit a little lower than the middle of a digit."""
    (x, y), wild = face.centre, sign == "?"
    size, colour = (
        face.height * (0.66 if wild else 0.9),
        page.inks.purple if wild else page.inks.blue,
    )
    page.words(sign, (x, y + size * (MIDDLE if wild else 0.31)), size, colour=colour, align=CENTRE)


def _width(piece: Piece) -> float:
    match piece:
        case Card() | Pile():
            return _CARD
        case Die() | Arrow():
            return _DIE
    return width_of(str(piece), DISPLAY, _WORDS) + _SPACE


def _draw(page: Page, piece: Piece, box: Box, colour: str) -> None:
    inks, unit, (x, y) = page.inks, box.height, box.centre
    match piece:
        case Card(text, takes_away, chosen, counters):
            ink = inks.red if takes_away else inks.ink
            if chosen:
                box = box._replace(y=box.y - unit * 0.1)
                page.box(box.inset(-unit * 0.05), inks.gold or ink, radius=unit * 0.14)
            page.box(box, WHITE, ink, max(0.8, unit / 80), unit * 0.1)
            face = box.inset(unit * 0.06)
            page.label(text, face.top(unit * 0.5) if counters else face, unit * 0.46, colour=ink)
            if counters:
                _counters(page, int(text.lstrip("+−")), takes_away, face.below(unit * 0.53))
        case Die(sign):
            face = Box(x, y, 0, 0).inset(-box.width / 2)
            page.box(face, WHITE, inks.blue, max(1.4, unit / 40), unit * 0.19)
            draw_sign(page, sign, face)
        case Pile(text, wins):
            page.box(box, WHITE, inks.ink, 0.8, unit * 0.1)
            page.box(box.inset(unit * 0.06), inks.coral, inks.coral or inks.ink, 0.6, unit * 0.06)
            page.disc((x, y), unit * (0.24 if text else 0.12), WHITE, inks.coral or inks.ink, 0.6)
            page.label(text, box.inset(unit * 0.16), unit * 0.28)
            if wins:
                draw_symbol(page, 0, (box.right, box.y + 2), unit * 0.2, inks.gold or inks.ink)
        case Arrow():
            tip, barb = x + unit * 0.22, unit * 0.15
            page.line([(x - unit * 0.22, y), (tip, y)], colour, unit / 16)
            page.line([(tip - barb, y - barb), (tip, y), (tip - barb, y + barb)], colour, unit / 16)
        case _:
            page.label(piece, box, unit * _WORDS, colour=colour)


def _counters(page: Page, count: int, hollow: bool, box: Box) -> None:
    """As on a kit's cards: any more than ten go underneath, and those that take away are hollow."""
    side, colour = box.width / 5, page.inks.red if hollow else page.inks.blue
    for place in range(max(10, count)):
        row, column = divmod(place, 5)
        cell = Box(box.x + side * column, box.y + side * row, side, side)
        if place < 10:
            page.box(cell, page.inks.wash, page.inks.faint, side / 20)
        if place < count:
            page.disc(cell.centre, side * 0.31, WHITE if hollow else colour, colour, side / 10)
