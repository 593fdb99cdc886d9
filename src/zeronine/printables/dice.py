"""Dice to cut out and fold, and the table for using ordinary dice in their place."""

from collections.abc import Sequence

from zeronine.core.phrase import say
from zeronine.printables.fonts import DISPLAY, TEXT
from zeronine.printables.inks import WHITE
from zeronine.printables.page import Box, Page, Point
from zeronine.printables.pictures import draw_sign
from zeronine.printables.symbols import draw_symbol

SIDE, _TAB = 86.0, 15.0
Cell = tuple[int, int]
_UP, _DOWN, _LEFT, _RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
# A strip of four with a lid on either side. Of the two edges at each of the cube's seven seams,
# just one has a tab.
_FACES: tuple[Cell, ...] = ((0, 1), (2, 1), (1, 1), (3, 1), (1, 0), (1, 2))
_TABS = {(1, 0): (_LEFT, _UP, _RIGHT), (1, 2): (_LEFT, _DOWN, _RIGHT), (3, 1): (_RIGHT,)}
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # Places in a three by three grid.


def draw_dice(page: Page, area: Box, letter: str, signs: Sequence[str], symbol: int | None) -> None:
    for half in area.grid(1, 2):
        _net(page, (half.x, half.centre[1] - 1.5 * SIDE), letter, signs, symbol)
    column = area.after(4 * SIDE + _TAB + 20).below(10)
    for title, words in (
        (
            say("Make the dice"),
            say(
                "Cut along the solid lines. Fold away from you along the dashed lines. "
                "Glue each tab inside the face that it meets. Thin card works best."
            ),
        ),
        (say("No glue?"), say("Throw ordinary dice, and look up each number here.")),
    ):
        column = column.below(page.paragraph(title, column.top(40), 15, DISPLAY) + 4)
        column = column.below(page.paragraph(words, column.top(120), 11.5) + 16)
    rows = column.top(min(column.height, 6 * 52)).grid(1, 6)
    for pips, sign, row in zip(_PIPS, signs, rows, strict=True):
        plain, ours = Box(row.x, row.y, 40, 40), Box(row.x + 76, row.y, 40, 40)
        page.box(plain, WHITE, page.inks.ink, 1.2, 9)
        for pip in pips:
            page.disc(plain.inset(4).grid(3, 3)[int(pip)].centre, 3.4, page.inks.ink)
        page.label("=", Box(plain.right, row.y, 36, 40), 20, colour=page.inks.soft)
        page.box(ours, WHITE, page.inks.blue, 1.4, 10)
        draw_sign(page, sign, ours)
        if not sign:
            page.label(say("blank"), ours.inset(4), 10, TEXT, page.inks.soft)


def _net(page: Page, corner: Point, letter: str, signs: Sequence[str], symbol: int | None) -> None:
    inks = page.inks
    for cell, sign in zip(_FACES, signs, strict=True):
        face = Box(corner[0] + cell[0] * SIDE, corner[1] + cell[1] * SIDE, SIDE, SIDE)
        page.box(face.inset(6), None, inks.blue, 1.6, 16)
        draw_sign(page, sign, face.inset(4))
        page.words(letter, (face.x + 14, face.y + 23), 10, colour=inks.soft)
        if symbol is not None:
            draw_symbol(page, symbol, (face.right - 18, face.bottom - 18), 4.5, inks.accent)
        for way in (_UP, _DOWN, _LEFT, _RIGHT):
            edge = [_beside(face, way, SIDE / 2, along * SIDE / 2) for along in (-1, 1)]
            if (cell[0] + way[0], cell[1] + way[1]) in _FACES:
                if way in (_DOWN, _RIGHT):
                    page.line(edge, inks.ink, 0.7, dashed=True)
            elif way in _TABS.get(cell, ()):
                tip = [_beside(face, way, SIDE / 2 + _TAB, n * (SIDE / 2 - 18)) for n in (-1, 1)]
                page.polygon([edge[0], *tip, edge[1]], inks.wash)
                page.line([edge[0], *tip, edge[1]], inks.ink, 1.1)
                page.line(edge, inks.ink, 0.7, dashed=True)
            else:
                page.line(edge, inks.ink, 1.1)


def _beside(face: Box, way: Cell, out: float, along: float) -> Point:
    x, y = face.centre
    return x + way[0] * out + way[1] * along, y + way[1] * out + way[0] * along
