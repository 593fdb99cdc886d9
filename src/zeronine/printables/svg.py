"""A page as SVG. It has no styles and loads nothing, so it can sit inside a strict page.

The page around it supplies the faces in `_FACES` with `@font-face`. Each text states its own width,
so the layout holds in whatever font the browser falls back on.
"""

from html import escape

from zeronine.printables.fonts import BOLD, DISPLAY, TEXT, width_of
from zeronine.printables.page import Page, Shape, Words

_FACES = {
    DISPLAY: 'font-family="Fredoka, sans-serif"',
    TEXT: 'font-family="Source Sans, sans-serif"',
    BOLD: 'font-family="Source Sans, sans-serif" font-weight="600"',
}


def preview_svg(page: Page) -> str:
    """A picture that takes the width it is given."""
    return _svg(page, 'aria-hidden="true"')


def full_size_svg(page: Page) -> str:
    """At the size of the paper, margins included. It is also a whole SVG file."""
    size = f'width="{page.whole.width}pt" height="{page.whole.height}pt"'
    return _svg(page, f'xmlns="http://www.w3.org/2000/svg" {size}')


def _svg(page: Page, attributes: str) -> str:
    marks = [_path(mark) if isinstance(mark, Shape) else _text(mark) for mark in page.marks]
    return (
        f'<svg viewBox="0 0 {page.whole.width} {page.whole.height}" {attributes} '
        'stroke-linecap="round" stroke-linejoin="round" text-rendering="geometricPrecision">'
        f"{''.join(marks)}</svg>"
    )


def _path(shape: Shape) -> str:
    steps = [
        ("M" if not place else "L" if len(step) == 2 else "C") + " ".join(f"{n:.1f}" for n in step)
        for place, step in enumerate(shape.steps)
    ]
    stroke = f' stroke="{shape.stroke}" stroke-width="{shape.weight:.2f}"' if shape.stroke else ""
    dashes = ' stroke-dasharray="3 3"' if shape.dashed else ""
    outline = "".join(steps) + "Z" * shape.closed
    return f'<path d="{outline}" fill="{shape.fill or "none"}"{stroke}{dashes}/>'


def _text(words: Words) -> str:
    x, y = f"{words.x:.1f}", f"{words.y:.1f}"
    turn = f' transform="rotate(180 {x} {y})"' if words.upside_down else ""
    face = _FACES.get(words.font, _FACES[BOLD])  # A browser has no font from the user's disk.
    width = width_of(words.text, words.font, words.size)
    # The words after a gap start with a space, which SVG would otherwise drop.
    return (
        f'<text x="{x}" y="{y}" {face} font-size="{words.size:.2f}" textLength="{width:.1f}" '
        f'fill="{words.colour}" xml:space="preserve"{turn}>{escape(words.text)}</text>'
    )
