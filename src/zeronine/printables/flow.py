"""Text and pictures that run down a page, and on to the next, whatever their length.

A `Block` is given a width, and answers with `Strip`s, such as one for each line. A page can end
only between strips. Blocks are put into words when they are given their width.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, dropwhile
from typing import NamedTuple

from zeronine.core.coach import GAP
from zeronine.core.phrase import Phrase
from zeronine.printables.fonts import BOLD, GAP_WIDTH, TEXT, Font, width_of, words_in
from zeronine.printables.page import Box, Page

Draw = Callable[[Page, Box], object]
_LEADING = 1.27
_SHORT = 200  # Columns up to this tall are drawn whole, so that a PDF's text is in reading order.


class Strip(NamedTuple):
    height: float
    draw: Draw | None = None  # None for a space, which is left out at the top of a page.
    keeps_next: bool = False  # Whether the next strip must be on the same page.


Block = Callable[[float], list[Strip]]


class _Run(NamedTuple):
    x: float
    text: str
    font: Font


def text(
    words: Phrase | str,
    size: float = 11,
    font: Font = TEXT,
    colour: str | None = None,
    lead: Phrase | str = "",
) -> Block:
    """A paragraph, after any `lead` in bold. Its first and last lines are never left alone."""

    def draw(line: Sequence[_Run], page: Page, box: Box) -> None:
        for run in line:
            at = (box.x + run.x, box.centre[1] + size * 0.29)
            page.words(run.text, at, size, run.font, colour, room=box.width - run.x)

    def strips(width: float) -> list[Strip]:
        lines = _lines(((str(lead), BOLD), (str(words), font)), size, width)
        last = len(lines) - 1
        return [
            Strip(size * _leading(line), partial(draw, line), row < last and row in (0, last - 1))
            for row, line in enumerate(lines)
        ]

    return strips


def space(height: float) -> Block:
    return lambda width: [Strip(height)]


def picture(height: float, draw: Draw) -> Block:
    return lambda width: [Strip(height, draw)]


def stack(*blocks: Block, gap: float = 0) -> Block:
    """One under another, with a `gap` between those that are not empty."""

    def strips(width: float) -> list[Strip]:
        found: list[Strip] = []
        for more in filter(None, (block(width) for block in blocks)):
            if found and gap:
                found.append(Strip(gap, None, found[-1].keeps_next))
            found += more
        return found

    return strips


def with_next(block: Block) -> Block:
    """For a heading: all of it stays with the start of what follows."""
    return lambda width: [strip._replace(keeps_next=True) for strip in block(width)]


def together(block: Block) -> Block:
    """On one page, if any page can hold it."""

    def strips(width: float) -> list[Strip]:
        found = block(width)
        return [strip._replace(keeps_next=True) for strip in found[:-1]] + found[-1:]

    return strips


def beside(*columns: tuple[float, Block], gap: float = 10) -> Block:
    """Columns, each with its width in points. Those of width 0 share what is left.

    A page can end only in very long ones, where the longest goes on alone.
    """

    def strips(width: float) -> list[Strip]:
        asked = [wide for wide, _ in columns]
        share = (width - sum(asked) - gap * (len(asked) - 1)) / max(1, asked.count(0))
        widths = [wide or share for wide in asked]
        lefts = accumulate((wide + gap for wide in widths), initial=0.0)
        laid = [
            [_moved(strip, left, wide) for strip in block(wide)]
            for (_, block), left, wide in zip(columns, lefts, widths, strict=False)
        ]
        *others, longest = sorted(laid, key=height_of)
        is_short = height_of(longest) <= _SHORT
        level = height_of(longest) if is_short else max(map(height_of, others), default=0)
        count = next(n for n in range(len(longest) + 1) if height_of(longest[:n]) >= level)
        top = longest[:count]

        def draw(page: Page, box: Box) -> None:
            for column in laid:
                draw_strips(page, box, top if column is longest else column)

        return [Strip(height_of(top), draw, bool(top) and top[-1].keeps_next), *longest[count:]]

    return strips


def panel(block: Block, padding: float = 8, tinted: bool = True) -> Block:
    """A few lines in a rounded frame, which stay on one page."""

    def strips(width: float) -> list[Strip]:
        inside = block(width - 2 * padding)

        def draw(page: Page, box: Box) -> None:
            inks = page.inks
            edge = (inks.gold or inks.ink) if tinted else inks.faint
            page.box(box, inks.wash if tinted else None, edge, 0.9, 9)
            draw_strips(page, box.inset(padding), inside)

        return [Strip(height_of(inside) + 2 * padding, draw)]

    return strips


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_strips(page: Page, area: Box, strips: Iterable[Strip]) -> Box:
    """Gives the room that is left under them."""
    for height, draw, _ in strips:
        if draw:
            draw(page, area.top(height))
        area = area.below(height)
    return area


def flow(block: Block, new_page: Callable[[], tuple[Page, Box]]) -> list[Page]:
    """`new_page` gives a page and the room on it, which must be as wide each time."""
    page, room = new_page()
    pages, area = [page], room
    for group in _groups(block(room.width), room.height):
        if height_of(group) > area.height:
            group = [*dropwhile(lambda strip: not strip.draw, group)]
            if not group:
                area = area.below(area.height)
                continue
            page, area = new_page()
            pages.append(page)
        area = draw_strips(page, area, group)
    return pages


def _groups(strips: Sequence[Strip], tallest: float) -> Iterator[list[Strip]]:
    """Those that stay together. What no page could hold is parted."""
    group: list[Strip] = []
    for place, strip in enumerate(strips, 1):
        group.append(strip)
        if not strip.keeps_next or place == len(strips):
            yield from [group] if height_of(group) <= tallest else ([each] for each in group)
            group = []


def _moved(strip: Strip, left: float, width: float) -> Strip:
    if not (draw := strip.draw):
        return strip
    return strip._replace(draw=lambda page, box: draw(page, box.after(left)._replace(width=width)))


def _leading(line: Sequence[_Run]) -> float:
    """The box of a gap is taller than the letters."""
    return GAP_WIDTH + 0.1 if any(GAP in run.text for run in line) else _LEADING


def _lines(parts: Iterable[tuple[str, Font]], size: float, width: float) -> list[list[_Run]]:
    lines: list[list[_Run]] = []
    x = 0.0
    for words, font in parts:
        blank = width_of(" ", font, size)
        for place, word in enumerate(words_in(words)):
            wide = width_of(word, font, size)
            if not lines or x + blank + wide > width:
                lines.append([_Run(0, word, font)])
                x = wide
                continue
            if place:
                run = lines[-1].pop()
                lines[-1].append(run._replace(text=f"{run.text} {word}"))
            else:
                x += blank  # A wider space sets the lead apart.
                lines[-1].append(_Run(x + blank, word, font))
            x += blank + wide
    return lines
