"""Documents as PDF: vectors and embedded fonts, and the same bytes for the same pages.

ReportLab is slow to import, so it is loaded on first use.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import font_fredoka_one
import font_source_sans_pro

from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.printables.family_sheet import FamilySheet, family_document
from zeronine.printables.fonts import BOLD, DISPLAY, TEXT, Font
from zeronine.printables.orders import Order, PrintSettings
from zeronine.printables.page import Page, Shape
from zeronine.printables.problems import Child
from zeronine.printables.shop import Document, order_document, personal_document

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FONT_FILES = {
    DISPLAY.name: Path(font_fredoka_one.font_files["FredokaOne"]),
    TEXT.name: Path(font_source_sans_pro.font_files_ttf["SourceSansPro"]),
    BOLD.name: Path(font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]),
}


class Pdf(NamedTuple):
    pdf: bytes
    pages: int
    unwritten: Sequence[str] = ()  # Names that no font could draw.


def order_pdf(order: Order) -> Pdf:
    return _pdf_of(order_document(order))


def personal_pdf(children: Sequence[Child], settings: PrintSettings) -> Pdf:
    return _pdf_of(personal_document(children, settings))


def family_pdf(sheets: Sequence[FamilySheet], settings: PrintSettings) -> Pdf:
    return _pdf_of(family_document(sheets, settings))


def read_font(file: Path) -> Font:
    """Measures a TrueType file. Raises `ChoiceError` if it cannot be read or embedded."""
    try:
        name = str(file.resolve())
        face = _embedded(name).face
    except OSError as error:
        raise ChoiceError(
            say("Cannot read {file}: {why}.", file=str(file), why=error.strerror or "")
        ) from None
    except Exception:  # A damaged font can trip its parser in any way.
        raise ChoiceError(
            say("{file} cannot be embedded. Choose a TrueType font (.ttf).", file=str(file))
        ) from None
    widths = {
        chr(code): face.charWidths.get(code, face.defaultWidth)
        for code, glyph in face.charToGlyph.items()
        if glyph and code <= sys.maxunicode
    }
    return Font(name, widths, face.defaultWidth)


@cache
def _embedded(name: str) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    with FONT_FILES.get(name, Path(name)).open("rb") as file:
        font = TTFont(name, file)
    pdfmetrics.registerFont(font)
    return font


def _pdf_of(document: Document) -> Pdf:
    return Pdf(_written(document.pages, document.title), document.page_count, document.unwritten)


def _written(pages: Iterable[Page], title: Phrase) -> bytes:
    from reportlab.pdfgen.canvas import Canvas

    file = BytesIO()
    # Left to itself, a canvas starts in Helvetica, which it does not embed.
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=1,
        initialFontName=_embedded(TEXT.name).fontName,  # type: ignore[arg-type]  # The stubs say float.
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
            text.setFont(_embedded(mark.font.name).fontName, round(mark.size, 2))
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
