"""Pages as a PDF: vectors and embedded fonts, and the same bytes for the same pages."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

from zeronine.core.phrase import Phrase
from zeronine.printables.fonts import TEXT, loaded
from zeronine.printables.page import Page, Shape


def pdf_of(pages: Iterable[Page], title: Phrase) -> bytes:
    from reportlab.pdfgen.canvas import Canvas

    file = BytesIO()
    # Left to itself, a canvas starts in Helvetica, which it does not embed.
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=1,
        initialFontName=loaded(TEXT).fontName,  # type: ignore[arg-type]  # The stubs say float.
    )
    canvas.setTitle(str(title))
    canvas.setAuthor("zeronine")
    canvas.setCreator("zeronine")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    for page in pages:
        height = page.whole.height
        canvas.setPageSize((page.whole.width, height))
        canvas.addLiteral("1 J 1 j")
        for mark in page.marks:
            if isinstance(mark, Shape):
                canvas.addLiteral(_operators(mark, height))
                continue
            canvas.addLiteral(f"{_rgb(mark.colour)} rg")
            text, way = canvas.beginText(), -1 if mark.upside_down else 1
            text.setFont(loaded(mark.font).fontName, round(mark.size, 2))
            text.setTextTransform(way, 0, 0, way, round(mark.x, 2), round(height - mark.y, 2))
            text.textOut(mark.text)
            canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _operators(shape: Shape, height: float) -> str:
    parts = [f"{_rgb(shape.fill)} rg"] if shape.fill else []
    if shape.stroke:
        dashes = "3 3" if shape.dashed else ""
        parts.append(f"{_rgb(shape.stroke)} RG {shape.weight:.2f} w [{dashes}] 0 d")
    for place, step in enumerate(shape.steps):
        parts += [f"{step[n]:.2f} {height - step[n + 1]:.2f}" for n in range(0, len(step), 2)]
        parts.append("m" if not place else "l" if len(step) == 2 else "c")
    paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
    return " ".join([*parts, f"h {paint}" if shape.closed else paint])


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(colour[1:]))
