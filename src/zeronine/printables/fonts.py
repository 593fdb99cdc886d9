"""The typefaces: how wide a text is in each, and which texts each can draw."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import font_fredoka_one
import font_source_sans_pro

from zeronine.core.coach import GAP
from zeronine.core.phrase import ChoiceError, say

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

DISPLAY, TEXT, BOLD = "display", "text", "bold"
FILES: dict[str, str] = {
    DISPLAY: font_fredoka_one.font_files["FredokaOne"],
    TEXT: font_source_sans_pro.font_files_ttf["SourceSansPro"],
    BOLD: font_source_sans_pro.font_files_ttf["SourceSansProSemibold"],
}
GAP_WIDTH = 1.5  # In ems. No face has the box, so it is drawn, with room to write in.
_WORD = re.compile(r"\S+(?:(?<=[0-9)]) [+−×÷=] [0-9(]\S*)*")  # A sum stays on one line.
_SHAPED_SCRIPTS = (range(0x0900, 0x10A0), range(0x1780, 0x18B0))  # Devanagari to Mongolian.


@cache
def loaded(font: str) -> "TTFont":
    """`font` is one of ours, or the path of a TrueType file."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    with Path(FILES.get(font, font)).open("rb") as file:
        face = TTFont(font, file)
    pdfmetrics.registerFont(face)
    return face


def own_font(file: Path) -> str:
    try:
        font = str(file.resolve())
        loaded(font)
    except OSError as error:
        raise ChoiceError(
            say("Cannot read {file}: {why}.", file=str(file), why=error.strerror or "")
        ) from None
    except Exception:  # A damaged font can trip its parser in any way.
        raise ChoiceError(
            say("{file} cannot be embedded. Choose a TrueType font (.ttf).", file=str(file))
        ) from None
    return font


def width_of(text: str, font: str, size: float) -> float:
    letters = loaded(font).stringWidth(text.replace(GAP, ""), size)
    return letters + text.count(GAP) * GAP_WIDTH * size


def has_letters(font: str, text: str) -> bool:
    glyphs = loaded(font).face.charToGlyph
    return all(glyphs.get(ord(letter)) for letter in text)


def font_for_name(name: str, own: str | None = None) -> str | None:
    """None if no font will do. Letters are set one by one from the left, so a script that runs
    from the right or reshapes its letters would come out wrong in any font.
    """
    for letter in name:
        is_shaped = any(ord(letter) in script for script in _SHAPED_SCRIPTS)
        if is_shaped or unicodedata.bidirectional(letter) in ("R", "AL"):
            return None
    return next((font for font in (own, BOLD) if font and has_letters(font, name)), None)


def wrapped(text: str, font: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
