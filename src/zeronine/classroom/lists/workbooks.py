"""The visible sheets of an .xlsx, .xls or .ods file. A damaged one may raise anything."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from zeronine.classroom.lists.markup import tables_in
from zeronine.core.phrase import ChoiceError, say

LARGEST_UNPACKED = 20_000_000

_MOST_LINES = 100_000  # A spreadsheet may claim a million empty ones.
_MOST_CELLS = 20_000_000  # Empty ones too: a few bytes can put one in column 16,384.
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Sheet = tuple[str, Iterable[tuple[int, Sequence[object]]]]  # Its name, and its numbered rows.


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def sheets_in(content: bytes, most_columns: int) -> Iterator[Sheet]:
    """The one that was open comes first, where the file says which that was."""
    if content.startswith(_OLD_EXCEL):
        return _old_excel_sheets(content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise ChoiceError(say("That spreadsheet unpacks to over 20 MB, which is too big."))
        if "content.xml" in archive.namelist():
            return tables_in(archive.read("content.xml").decode(), most_columns)
        if "word/document.xml" in archive.namelist():
            raise ChoiceError(say("That is a Word document. Copy the names, and paste them."))
    return _excel_sheets(content)


def _excel_sheets(content: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    cells_left = _MOST_CELLS

    def counted(values: tuple[object, ...]) -> tuple[object, ...]:
        nonlocal cells_left
        cells_left -= len(values)
        if cells_left < 0:
            raise OverflowError
        return values

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some exporters get them wrong.
            yield sheet.title, enumerate(map(counted, islice(sheet.values, _MOST_LINES)), 1)


def _old_excel_sheets(content: bytes) -> Iterator[Sheet]:
    from xlrd import open_workbook

    # Its warnings would go to standard output, among the names.
    book = open_workbook(
        file_contents=content, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    )
    for place in range(book.nsheets):
        sheet = book.sheet_by_index(place)
        if sheet.visibility == 0:
            yield sheet.name, enumerate(map(sheet.row_values, range(sheet.nrows)), 1)
        book.unload_sheet(place)
