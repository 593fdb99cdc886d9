"""Class lists, as text and as workbooks."""

import io
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.layout import Choices
from zeronine.classroom.lists.roster import UnclearColumnsError, read_roster
from zeronine.classroom.lists.sheet import MOST_PUPILS
from zeronine.core.phrase import ChoiceError

TEXT_WORDS = [
    *",;|\t\n\r\"@.-()'ßİǆ李\u0301\u200b\u202e\ufeff\0",
    *("sep=", "First name", "Last name", "Name", "Student", "role", "status", "Total", "Jr", "de "),
    *("Apellidos", "Nombre", "Preferred name", "Id", "Contact", "<table>", "<tr>", "<td>", "<!["),
]
WORKBOOK_WORDS = [
    *("\n", "s", "b", "d", "e", "n", "str", "inlineStr", "XFD1", "1048576", "hidden", "-1", "0"),
    *("_xD800_", "_x0000_", "1e999", "2020-01-01", "Name", "Zoë", "<![CDATA[", "<!DOCTYPE a>"),
]
_ROSTERS = Path(__file__).parent.parent / "tests" / "classroom" / "rosters"
_WORKBOOK = _ROSTERS / "title-rows.xlsx"
with zipfile.ZipFile(_WORKBOOK) as _archive:
    _PARTS = {name: _archive.read(name) for name in _archive.namelist() if "theme" not in name}
_EDITED = [name for name in _PARTS if name.startswith("xl/")]
_EDITS = 8


def class_list(content):
    """It is refused in words, or it gives distinct names that can be stored and printed."""
    for columns in (None, Columns(0), Columns(1, 0)):
        try:
            names = read_roster(content, Choices(columns)).names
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
    class_list(edited_workbook(content))


def edited_workbook(edits):
    """Each line edits a real workbook, so that the zip is always sound and the XML nearly always.

    A line's first three bytes choose a part, an element and an edit. The rest is the new text.
    """
    parts = dict(_PARTS)
    for line in edits.split(b"\n")[:20]:
        if len(line) >= 3:
            name = _EDITED[line[0] % len(_EDITED)]
            parts[name] = _edited(parts[name], line[1], line[2], line[3:])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def _edited(part, place, edit, new):
    try:
        root = ElementTree.fromstring(part)
    except (ElementTree.ParseError, ValueError, LookupError):
        return part
    elements, text = list(root.iter()), new.decode(errors="ignore")
    element = elements[place % len(elements)]
    match edit % _EDITS:
        case 0 | 1:
            [*element.iter()][-1].text = text
        case 2 | 3:
            attributes = [*element.attrib, "t", "r", "s", "state"]
            element.set(attributes[edit // _EDITS % len(attributes)], text)
        case 4:
            element.attrib.clear()
        case 5:
            del element[:1]
        case 6:
            element.extend(element[:1] * 2)
        case _:
            at = len(part) * place // 256
            return part[:at] + new + part[at:]
    return ElementTree.tostring(root)


def text_seeds():
    return [file.read_bytes() for file in sorted(_ROSTERS.glob("*.*"))]


def workbook_seeds():
    parts = range(len(_EDITED))
    each_edit = [bytes([part, 12, edit]) + b"12" for part in parts for edit in range(_EDITS)]
    return [bytes([part, at, 0]) + b"Quinn" for part in parts for at in range(40, 48)] + each_edit
