"""Class lists, as text and as workbooks."""

import io
import zipfile
from pathlib import Path

from zeronine.classroom.columns import Columns
from zeronine.classroom.roster import UnclearColumnsError, read_roster
from zeronine.classroom.sheet import MOST_PUPILS
from zeronine.core.phrase import ChoiceError

TEXT_WORDS = [
    *',;|\t\n\r"@.-()\'ßİǆ李\u0301\u200b\u202e\ufeff\0',
    *("sep=", "First name", "Last name", "Name", "Student", "role", "status", "Total", "Jr", "de "),
]
WORKBOOK_WORDS = [
    *(f' t="{kind}"' for kind in ("s", "b", "d", "e", "n", "str", "inlineStr")),
    *(' r="XFD1"', ' r="1048576"', ' state="hidden"', "<row>", "</row>", "<c><v>1</v></c>"),
    *("<is><t>Zoë</t></is>", "&#10;", "_xD800_", "_x0000_", "1e999", "<![CDATA[", "<!DOCTYPE a>"),
]
_ROSTERS = Path(__file__).parent.parent / "tests" / "classroom" / "rosters"
_WORKBOOK = _ROSTERS / "title-rows.xlsx"
with zipfile.ZipFile(_WORKBOOK) as _archive:
    _PARTS = {name: _archive.read(name) for name in _archive.namelist() if "theme" not in name}


def class_list(content):
    """It is refused in words, or it gives distinct names that can be stored and printed."""
    for columns in (None, Columns(0), Columns(1, 0)):
        try:
            names = read_roster(content, columns).names
        except UnclearColumnsError as error:
            "".join(error.sample).encode()
            continue  # As a teacher would, answer the question.
        except ChoiceError as error:
            str(error).encode()
            return
        assert 0 < len(names) <= MOST_PUPILS
        assert len(set(names)) == len(names), names
        for name in names:
            assert name.encode()
            assert name.splitlines() == [name.strip()], name
            assert "\0" not in name
        if columns is None:
            return


def workbook(content):
    """The first line names a part, and the rest replaces it, so that the zip is always sound."""
    name, _, part = content.partition(b"\n")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for each, usual in _PARTS.items():
            archive.writestr(each, part if each.encode() == name else usual)
    class_list(packed.getvalue())


def text_seeds():
    return [file.read_bytes() for file in sorted(_ROSTERS.glob("*.*"))]


def workbook_seeds():
    return [b"%b\n%b" % (name.encode(), part) for name, part in _PARTS.items() if "xl/" in name]
