"""The symbols that tell a class's decks apart. They differ in shape, never just in colour."""

from math import cos, pi, sin

from zeronine.printables.inks import WHITE
from zeronine.printables.page import Page, Point


def _around(corners: int, *reaches: float) -> list[Point]:
    angles = [2 * pi * corner / corners for corner in range(corners)]
    return [
        (reaches[n % len(reaches)] * sin(angle), -reaches[n % len(reaches)] * cos(angle))
        for n, angle in enumerate(angles)
    ]


def _heart() -> list[Point]:
    turns = [2 * pi * step / 32 for step in range(32)]
    return [
        (sin(t) ** 3, (5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t) - 13 * cos(t)) / 16 - 0.15)
        for t in turns
    ]


def _moon() -> list[Point]:
    turns = [pi * step / 12 for step in range(13)]
    outer = [(0.55 - 1.25 * sin(t), -cos(t)) for t in turns]
    return outer + [(0.55 - 0.5 * sin(t), cos(t)) for t in turns]


STAR = _around(10, 1.1, 0.5)
_OUTLINES: tuple[list[Point], ...] = (
    STAR,
    _heart(),
    _moon(),
    [(0, -0.9), (1, 0.8), (-1, 0.8)],
    [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    [(0.4, -1.1), (0.2, -0.2), (0.8, -0.2), (-0.4, 1.1), (-0.2, 0.2), (-0.8, 0.2)],  # Lightning.
    [(-1, -0.7), (-0.5, 0), (0, -0.9), (0.5, 0), (1, -0.7), (0.8, 0.8), (-0.8, 0.8)],  # A crown.
    [
        (-1, -0.6),
        (-0.4, -0.1),
        (0.3, -0.7),
        (1.1, 0),
        (0.3, 0.7),
        (-0.4, 0.1),
        (-1, 0.6),
    ],  # A fish.
    _around(20, 1.1, 0.7),  # The sun.
    [(-0.8, -0.9), (0.8, -0.9), (0.15, 0), (0.8, 0.9), (-0.8, 0.9), (-0.15, 0)],  # An hourglass.
)
SYMBOLS = 2 * len(_OUTLINES)  # Each is solid, and then hollow.


def draw_symbol(page: Page, number: int, centre: Point, radius: float, colour: str) -> None:
    hollow, outline = divmod(number, len(_OUTLINES))
    points = [(centre[0] + x * radius, centre[1] + y * radius) for x, y in _OUTLINES[outline]]
    page.polygon(points, WHITE if hollow else colour, colour, radius / 7)
