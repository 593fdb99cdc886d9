"""A page as SVG for the site's preview. It has no styles, so it can sit inside a strict page."""

from html import escape

from zeronine.printables.page import Page, Shape, Words


def svg_of(page: Page) -> str:
    marks = [_path(mark) if isinstance(mark, Shape) else _text(mark) for mark in page.marks]
    return (
        f'<svg viewBox="0 0 {page.whole.width} {page.whole.height}" aria-hidden="true" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(marks)}</svg>'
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
    return (
        f'<text x="{x}" y="{y}" class="{escape(words.font)}" font-size="{words.size:.2f}" '
        f'fill="{words.colour}"{turn}>{escape(words.text)}</text>'
    )
