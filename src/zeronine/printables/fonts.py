"""The typefaces: how wide a text is in each, and which texts each can draw."""

import json
import pkgutil
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from zeronine.core.coach import GAP

METRICS = Path(__file__).with_name("font_metrics.json")  # Written by scripts/font_metrics.py.
GAP_WIDTH = 1.5  # In ems. No face has the box, so it is drawn, with room to write in.
_WORD = re.compile(r"\S+(?:(?<=[0-9)]) [+−×÷=] [0-9(]\S*)*")  # A sum stays on one line.
_SHAPED_SCRIPTS = (range(0x0900, 0x10A0), range(0x1780, 0x18B0))  # Devanagari to Mongolian.


@dataclass(frozen=True, slots=True)
class Font:
    """The measurements of a typeface, in thousandths of an em."""

    name: str  # One of our three, or the path of a TrueType file.
    widths: Mapping[str, float] = field(compare=False, repr=False)  # Of each letter that it has.
    missing_width: float  # Of any other letter.


def _our_fonts(*names: str) -> list[Font]:
    table = json.loads(pkgutil.get_data(__name__, METRICS.name) or b"")  # It may be in a zip.
    return [
        Font(
            name,
            {
                letter: float(width)
                for width, letters in table[name]["letters_by_width"].items()
                for letter in letters
            },
            table[name]["missing_width"],
        )
        for name in names
    ]


DISPLAY, TEXT, BOLD = _our_fonts("display", "text", "bold")


def width_of(text: str, font: Font, size: float) -> float:
    """In points. There is no kerning, here or in the PDF."""
    units = sum(font.widths.get(letter, font.missing_width) for letter in text.replace(GAP, ""))
    return 0.001 * size * units + text.count(GAP) * GAP_WIDTH * size


def has_letters(font: Font, text: str) -> bool:
    return all(letter in font.widths for letter in text)


def font_for_name(name: str, own: Font | None = None) -> Font | None:
    """None if no font will do. Letters are set one by one from the left, so a script that runs
    from the right or reshapes its letters would come out wrong in any font.
    """
    for letter in name:
        is_shaped = any(ord(letter) in script for script in _SHAPED_SCRIPTS)
        if is_shaped or unicodedata.bidirectional(letter) in ("R", "AL"):
            return None
    return next((font for font in (own, BOLD) if font and has_letters(font, name)), None)


def words_in(text: str) -> list[str]:
    """The parts between which a line may end."""
    return _WORD.findall(text)


def wrapped(text: str, font: Font, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in words_in(text):
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
