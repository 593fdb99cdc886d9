"""From the bytes of a class list to rows of text, whatever program saved them."""

import csv
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from zeronine.classroom.lists.names import plain
from zeronine.core.phrase import ChoiceError, say

LARGEST_FILE = 2_000_000
LARGEST_UNPACKED = 20_000_000
MOST_PUPILS = 1000

_MOST_ROWS = 5 * MOST_PUPILS  # Room for titles, teachers and leavers as well.
_MOST_LINES = 100 * MOST_PUPILS  # A spreadsheet may claim a million empty ones.
_MOST_COLUMNS = 300
_MOST_CELLS = 20_000_000  # Empty ones too: a few bytes can put one in column 16,384.
_MOST_SHEETS = 20
_LONGEST_CELL = 200
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[^\S\n]*\n', re.IGNORECASE)
# Control characters, or the byte-order mark of a damaged UTF file as Windows-1252 shows it.
_NOT_TEXT = re.compile("[\0-\x08\x1a]|^(ï»¿|ÿþ|þÿ)")

_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252"]
# Almost any bytes are valid UTF-16, so with no mark it needs a zero in the first character.
_ENCODINGS_BY_FIRST_ZERO = {0: ["utf_32", "utf_16_be"], 1: ["utf_16_le"]}

TOO_BIG = say("That file is over 2 MB, which is too big for a class list.")
TOO_MANY = say("A class can have at most 1,000 pupils. Split the list, and try again.")
_NOT_A_LIST = say("That file is not a class list. Save it as CSV or .xlsx, and try again.")


class Row(NamedTuple):
    line: int
    cells: list[str]


def readings(content: bytes) -> list[list[Row]]:
    """The ways to see the file as rows, likeliest first: each sheet, or each separator."""
    if len(content) > LARGEST_FILE:
        raise ChoiceError(TOO_BIG)
    if content.startswith(b"PK\x03\x04"):
        return _sheets(content)
    if content.startswith((_OLD_EXCEL, b"%PDF", b"{\\rtf")):
        raise ChoiceError(_NOT_A_LIST)
    text = _text(content).lstrip("\ufeff").rstrip("\x1a\0")
    if _NOT_TEXT.search(text):
        raise ChoiceError(_NOT_A_LIST)
    text = re.sub("\r\n?|[\u2028\v\f]", "\n", text)
    if named := _SEPARATOR_LINE.match(text):
        return [_split("\n" + text[named.end() :], named[1])]
    return [_split(text, each) for each in "\t;|," if each in text] or [_split(text, ",")]


def _text(content: bytes) -> str:
    from charset_normalizer import from_bytes

    encodings = _ENCODINGS_BY_FIRST_ZERO.get(content.find(0, 0, 2), _ENCODINGS)
    # The default threshold is for prose, and takes some lists of names for noise.
    matches = from_bytes(
        content, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    if not matches:
        raise ChoiceError(_NOT_A_LIST)
    # Valid UTF-8 is UTF-8, though the library may rank Windows-1252 above it.
    return str(next((each for each in matches if each.encoding == "utf_8"), matches[0]))


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    try:
        return _rows((reader.line_num, cells) for cells in reader)
    except csv.Error:
        # A stray quote would swallow the pupils after it, so take the lines as they are.
        lines = enumerate(text.split("\n"), 1)
        return _rows((number, line.replace('"', "").split(separator)) for number, line in lines)


def _rows(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = []
    for line, values in numbered:
        cells = [
            "" if each is None else str(each)[:_LONGEST_CELL]
            for each in islice(values, _MOST_COLUMNS)
        ]
        if any(map(plain, filter(None, cells))):
            rows.append(Row(line, cells))
        if len(rows) > _MOST_ROWS:
            raise ChoiceError(TOO_MANY)
    return rows


def _sheets(content: bytes) -> list[list[Row]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise ChoiceError(say("That spreadsheet unpacks to over 20 MB, which is too big."))
        with warnings.catch_warnings(action="ignore"):  # They are about styles that we never read.
            return [rows for rows in islice(_visible_sheets(content), _MOST_SHEETS) if rows]
    except ChoiceError:
        raise
    except Exception:  # A damaged workbook can fail in any layer: zip, XML or openpyxl's own.
        raise ChoiceError(_NOT_A_LIST) from None


def _visible_sheets(content: bytes) -> Iterator[list[Row]]:
    from openpyxl import load_workbook

    cells_left = _MOST_CELLS

    def counted(values: tuple[object, ...]) -> tuple[object, ...]:
        nonlocal cells_left
        cells_left -= len(values)
        if cells_left < 0:
            raise ChoiceError(_NOT_A_LIST)
        return values

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some exporters get them wrong.
            yield _rows(enumerate(map(counted, islice(sheet.values, _MOST_LINES)), 1))
