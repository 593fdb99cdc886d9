"""A page as a list of marks, in points from its top left. `pdf.py` and `svg.py` write it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zeronine.core.coach import GAP
from zeronine.core.phrase import Phrase
from zeronine.printables.fonts import (
    BOLD,
    DISPLAY,
    GAP_WIDTH,
    TEXT,
    Font,
    has_letters,
    width_of,
    wrapped,
)
from zeronine.printables.inks import WHITE, Inks

PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}
MARGIN = 36.0
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
MIDDLE = 0.35  # A digit's middle is this many ems above its baseline.
_LEADING = 1.25
_ARC = 0.4477  # Where a Bézier's handles go, from the corner, to make a quarter circle.

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def top(self, height: float) -> "Box":
        return self._replace(height=height)

    def below(self, height: float) -> "Box":
        """What is left under the top `height`."""
        return Box(self.x, self.y + height, self.width, self.height - height)

    def after(self, width: float) -> "Box":
        return Box(self.x + width, self.y, self.width - width, self.height)

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        width, height = (self.width + gap) / across, (self.height + gap) / down
        return [
            Box(self.x + column * width, self.y + row * height, width - gap, height - gap)
            for row in range(down)
            for column in range(across)
        ]


class Shape(NamedTuple):
    steps: Sequence[Sequence[float]]  # A start, then points, or six numbers for a curve.
    closed: bool
    fill: str | None
    stroke: str | None
    weight: float
    dashed: bool = False


class Words(NamedTuple):
    text: str
    x: float  # Where the baseline starts.
    y: float
    size: float
    font: Font
    colour: str
    upside_down: bool = False


@dataclass(slots=True)
class Page:
    paper: str
    inks: Inks
    title: Phrase  # Pages of one kind share it.
    marks: list[Shape | Words] = field(default_factory=list)

    @property
    def whole(self) -> Box:
        return Box(0, 0, *PAPERS[self.paper])

    def line(
        self, points: Sequence[Point], colour: str, weight: float = 1, dashed: bool = False
    ) -> None:
        self.marks.append(Shape(points, False, None, colour, weight, dashed))

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None,
        stroke: str | None = None,
        weight: float = 1,
    ) -> None:
        if fill or stroke:
            self.marks.append(Shape(points, True, fill, stroke, weight))

    def box(
        self,
        box: Box,
        fill: str | None,
        stroke: str | None = None,
        weight: float = 1,
        radius: float = 0,
    ) -> None:
        x, y, right, bottom, arm = box.x, box.y, box.right, box.bottom, radius * _ARC
        if not radius:
            self.polygon([(x, y), (right, y), (right, bottom), (x, bottom)], fill, stroke, weight)
        elif fill or stroke:
            steps = [
                (right - radius, y),
                (right - arm, y, right, y + arm, right, y + radius),
                (right, bottom - radius),
                (right, bottom - arm, right - arm, bottom, right - radius, bottom),
                (x + radius, bottom),
                (x + arm, bottom, x, bottom - arm, x, bottom - radius),
                (x, y + radius),
                (x, y + arm, x + arm, y, x + radius, y),
            ]
            self.marks.append(Shape(steps, True, fill, stroke, weight))

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        stroke: str | None = None,
        weight: float = 1,
    ) -> None:
        self.box(Box(*centre, 0, 0).inset(-radius), fill, stroke, weight, radius)

    def words(
        self,
        words: Phrase | str,
        at: Point,
        size: float,
        font: Font = DISPLAY,
        colour: str | None = None,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line on the baseline `at`, shrunk to fit any `room`. Gives its width."""
        text, colour = str(words), colour or self.inks.ink
        font = _able(font, text)
        width = width_of(text, font, size)
        if room is not None and width > room:
            size, width = size * room / width, room
        x, y = at[0] - align * width, at[1]
        for place, part in enumerate(text.split(GAP)):
            if place:
                gap = Box(x, y - (MIDDLE + GAP_WIDTH / 2) * size, *[GAP_WIDTH * size] * 2)
                self.box(gap.inset(size / 20), WHITE, colour, size / 14, size / 5)
                x = gap.right
            if part:
                self.marks.append(Words(part, x, y, size, font, colour))
                x += width_of(part, font, size)
        return width

    def label(
        self,
        words: Phrase | str,
        box: Box,
        size: float,
        font: Font = DISPLAY,
        colour: str | None = None,
    ) -> None:
        """One line in the middle of a box."""
        text, (x, y) = str(words), box.centre
        size = min(size, box.width / max(width_of(text, _able(font, text), 1), 0.01))
        self.words(text, (x, y + MIDDLE * size), size, font, colour, CENTRE)

    def paragraph(
        self,
        words: Phrase | str,
        box: Box,
        size: float,
        font: Font = TEXT,
        colour: str | None = None,
    ) -> float:
        """Wrapped, and shrunk until it fits the box. Gives the height that it took."""
        text = str(words)
        font = _able(font, text)
        while len(lines := wrapped(text, font, size, box.width)) * size * _LEADING > box.height:
            size *= 0.96
        for row, line in enumerate(lines):
            baseline = box.y + size * (0.9 + row * _LEADING)
            self.words(line, (box.x, baseline), size, font, colour, room=box.width)
        return len(lines) * size * _LEADING


def _able(font: Font, text: str) -> Font:
    """The display face has few accents."""
    return BOLD if font == DISPLAY and not has_letters(font, text.replace(GAP, "")) else font
