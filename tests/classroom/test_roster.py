import io
import subprocess
import unicodedata
import zipfile
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

from tests.servers import clean_environment, zeronine_command
from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.layout import Choices
from zeronine.classroom.lists.roster import UnclearColumnsError, read_roster
from zeronine.classroom.lists.sheet import source_of
from zeronine.cli.main import run
from zeronine.core.phrase import ChoiceError

FOLDER = Path(__file__).with_name("rosters")
SAMPLES = sorted(file for file in FOLDER.iterdir() if file.name != "EXPECTED")
EXPECTED = (FOLDER / "EXPECTED").read_text("utf-8")


def names(text, columns=None):
    return read_roster(text.encode(), Choices(columns)).names


def workbook(*sheets):
    book, content = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        [["Student name"], ["Maya Rivera\nEAL support"], ["Tom\nBaker\nnut allergy"]],
        [["First name", "Last name"], ["Maya\nEAL support", "Rivera"], ["Tom", "Baker\nnuts"]],
    ],
)
def test_a_note_on_another_line_of_a_cell_is_not_kept(rows):
    text = "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)
    assert names(text) == read_roster(workbook(rows)).names == ["Maya R.", "Tom B."]


@pytest.mark.parametrize("file", SAMPLES, ids=lambda file: file.name)
def test_every_export_gives_the_same_names(file, capsys):
    assert (run(["roster", str(file)]), capsys.readouterr().out) == (0, EXPECTED)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["", "\r\n", "\r\n\x1a", "\0\0"])
@pytest.mark.parametrize(
    "text", ["Sofía", "Ömer Muñoz", "D’Arcy", "Zoë\nBo", "1 • Côté – new", "Raúl MUÑOZ\nÞór"]
)
def test_a_list_too_short_to_guess_from_is_read_letter_for_letter(text, ending, encoding):
    [way] = source_of((text + ending).encode(encoding)).ways
    assert [row.cells for row in way.rows] == [[line] for line in text.split("\n")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_separators_titles_and_empty_rows_make_no_difference(
    encoding, separator, newline
):
    body = (FOLDER / "google-classroom.csv").read_text("utf-8").splitlines()
    lines = ["Students,,,", ",,,", *body[:5], "", *body[5:], "Total: 7,,,"]
    content = newline.join(lines).replace(",", separator).encode(encoding)
    assert read_roster(content).names == EXPECTED.splitlines()


@pytest.mark.parametrize("change", [str.upper, lambda text: unicodedata.normalize("NFD", text)])
def test_capitals_and_decomposed_accents_are_tidied(change):
    assert names(change((FOLDER / "plain.txt").read_text("utf-8"))) == EXPECTED.splitlines()


@pytest.mark.parametrize(
    "text",
    [
        "Maya Rivera\nSean O’Neil",
        "Mrs Day's class\n\n1) Maya Rivera\n2) Sean O'Neil\n",
        "Class 2B\n• Maya  Rivera\n• Sean\u00a0O'Neil",
        "1\tMaya Rivera\tm@school.example\n2\tSean O'Neil\ts@school.example",
        "Maya Rivera <m@school.example>\nSean P. O'Neil Jr.",
        '"Rivera, Maya"\n"O\'Neil, Sean"',
        "Name\nRivera, Maya\nO'Neil, Sean",
        "Name,Surname\nMaya,RIVERA\nName,Surname\nSean,O'Neil",
        "Parent name,Student Name,Teacher\nAl Bo,Maya Rivera,Day\nCy Do,Sean O'Neil,Day",
        "sep=;\nFirst;Last\nMaya;Rivera\nSean;O'Neil",
        "First,Last\n\"Maya,Rivera\nSean,O'Neil",
        "１．Ｍａｙａ\u3000Ｒｉｖｅｒａ\nO'Neil，Sean",
        "Maya. Rivera\nO'Neil, Sean.",
        "Maya Rivera 2018-03-04\nSean O'Neil 3B",
        "1234567 Maya Rivera\nS20417 Sean O'Neil",
        "Name\nRivera, Maya 20417\nO'Neil, Sean, 04/03/2018",
        "Maya Rivera - nut allergy\nSean O'Neil – IEP",
        "Maya.Rivera\nSean_O'Neil",
        "RIVERA Maya\nO'NEIL Sean P.",
        "Maya RIVERA\nSEAN O'NEIL",
        "Id,First,Last\n1,Maya,Rivera\n1,Maya,Rivera\n2,Sean,O'Neil",
    ],
)
def test_lists_as_people_type_them(text):
    assert names(text) == ["Maya R.", "Sean O."]


def test_a_class_on_one_line():
    assert names("Maya Rivera, Kofi Mensah, Zoë") == ["Maya R.", "Kofi M.", "Zoë"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (
            "Al Rivera\nAl Rivers\nAl Rossi\nBo Rossi",
            ["Al Rivera.", "Al Rivers.", "Al Ro.", "Bo R."],
        ),
        ("Al O'Neil\nAl O'Brien", ["Al O'N.", "Al O'B."]),
        ("Al Lee\nAl Lee", ["Al L.", "Al L. 2"]),
        ("Ana de la Cruz\nMary Ann Smith\nDJ Khan", ["Ana D.", "Mary Ann S.", "DJ K."]),
        ("First,Last\nAl,'t Hart\nBo,*Lee*", ["Al T.", "Bo L."]),
        ("Name\nAl Lee\nAl Lee", ["Al L.", "Al L. 2"]),
        ("First,Last\nAl,Lee\nAl,Lee", ["Al L.", "Al L. 2"]),
        ("A.J. Smith\nMa. Teresa Cruz\nBen.", ["A.J. S.", "Ma. Teresa C.", "Ben"]),
        ("DE LA CRUZ Ana\nLI Wei\nNG Mary Ann", ["Ana D.", "Wei L.", "Mary Ann N."]),
        ("AJ Smith\nKC Jones\nMAYA R.\nSEAN McDONALD", ["AJ S.", "KC J.", "Maya R.", "Sean M."]),
        ("MCKENZIE MCDONALD", ["McKenzie M."]),
        ("Мария Иванова\n王伟\nअनु कुमार", ["Мария И.", "王伟", "अनु कु."]),
        ("First,Last\n<b>Al</b>,Lee\n=SUM(A1),Day", ["<b>Al</b> L.", "=SUM(A1) D."]),
    ],
)
def test_only_enough_of_a_last_name_is_kept_to_tell_children_apart(text, kept):
    assert names(text) == kept


def test_lines_that_name_no_pupil_are_reported():
    lines = read_roster((FOLDER / "oneroster-users.csv").read_bytes()).lines
    assert [line.number for line in lines if line.doubts and not line.is_kept] == [2, 3]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Maya,Rivera\nSean,O'Neil", Columns(0, 1)),
        ("Rivera\tMaya\nO'Neil\tSean", Columns(1, 0)),
        ("Name,Name\nAl Bo,Maya Rivera\nCy Do,Sean O'Neil", Columns(1)),
    ],
)
def test_unclear_columns_are_asked_about_and_the_answer_is_used(text, columns):
    with pytest.raises(UnclearColumnsError):
        names(text)
    assert names(text, columns) == ["Maya R.", "Sean O."]


def test_naming_one_column_twice_keeps_no_whole_last_name():
    assert names("Maya Rivera,7", Columns(0, 0)) == ["Maya R."]


def test_the_command_asks_in_one_line(tmp_path, capsys):
    file = tmp_path / "class.csv"
    file.write_text("Rivera,Maya\nO'Neil,Sean")
    assert run(["roster", str(file)]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert (err.count("\n")) == (1)
    assert "1 is 'Rivera', 2 is 'Maya'" in err
    assert run(["roster", str(file), "--names", "2", "--last-names", "1"]) == 0
    assert capsys.readouterr().out == "Maya R.\nSean O.\n"


def test_accents_are_printed_whatever_the_locale():
    environment = clean_environment(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    printed = subprocess.check_output(
        zeronine_command("roster", FOLDER / "plain.txt"), env=environment
    )
    assert printed.decode().splitlines() == EXPECTED.splitlines()


def test_a_workbook_is_read_from_the_sheet_that_has_the_names():
    content = workbook(
        [["Notes"], ["Bring coats"]], [[None, "Last name", "First name"], [1, "Rivera", "Maya"]]
    )
    assert read_roster(content).names == ["Maya R."]


def bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_001)
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no pupils"),
        (b"First,Last\n", "no pupils"),
        (b"Al Lee\n" * 1001, "1,000"),
        (b"Al\n" * 600_000, "1,000"),
        (b" " * 2_000_001, "2 MB"),
        (bomb(), "20 MB"),
        (workbook([["Name"], ["Al"]])[:900], "not a class list"),
        (b"%PDF-1.7", "not a class list"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a class list"),
        (b"\xd0\xcf\x11\xe0" + b"\0" * 600, "not a class list"),
        (b"<html><body>Al Lee</body></html>", "no table"),
    ],
    ids=range(11),
)
def test_what_cannot_be_a_class_is_refused_with_its_cause(content, cause):
    with pytest.raises(ChoiceError, match=cause):
        read_roster(content)


def test_a_damaged_file_gives_distinct_one_line_names_or_a_refusal():
    rng, outcomes = Random(0), set()
    for _ in range(600):
        content = bytearray(rng.choice(SAMPLES).read_bytes())
        for _ in range(rng.randrange(1, 6)):
            at = rng.randrange(len(content))
            content[at : at + rng.randrange(3)] = rng.choice(
                [b'"', b",", b"\n", b"\t", b"(", rng.randbytes(1)]
            )
        try:
            kept = read_roster(bytes(content)).names
        except ChoiceError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        assert len(set(kept)) == len(kept) == len("\n".join(kept).splitlines())
    assert outcomes == {"read", "refused"}


def test_far_off_empty_cells_are_read_past_until_there_are_too_many():
    def with_far_cells(rows):
        return workbook([["Name"], ["Ada Lopez"], *[{"XFD": " "}] * rows])

    assert read_roster(with_far_cells(1000)).names == ["Ada L."]
    with pytest.raises(ChoiceError, match="not a class list"):
        read_roster(with_far_cells(1300))
