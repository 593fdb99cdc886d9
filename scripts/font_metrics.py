"""Remakes the table of letters' widths that printables are laid out with.

Run it when a font changes. A test fails when the table is out of date.
"""

import argparse
import json

from zeronine.printables.fonts import METRICS
from zeronine.printables.pdf import FONT_FILES, read_font


def table() -> str:
    fonts = {}
    for name, file in FONT_FILES.items():
        font, letters_by_width = read_font(file), {}
        for letter, width in sorted(font.widths.items(), key=lambda each: each[::-1]):
            letters_by_width[width] = letters_by_width.get(width, "") + letter
        fonts[name] = {"missing_width": font.missing_width, "letters_by_width": letters_by_width}
    # As escapes, since an editor might join an accent to the letter before it.
    return json.dumps(fonts, indent=0, ensure_ascii=True) + "\n"


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    METRICS.write_text(table(), encoding="ascii", newline="\n")
