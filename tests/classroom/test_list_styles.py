"""Name orders, statuses, preferred names and layouts that vary by school. All names are made up."""

import pytest

from tests.classroom.test_list_doubts import BOTH, assert_doubts, doubts, read
from zeronine.classroom.lists.columns import Columns


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_two_last_names_before_the_first_name_are_doubted_in_any_capitals(case):
    rows = [
        "Aguilar Ramos Juan Pablo",
        "Bautista Cruz Ximena",
        "de la Rosa Paz Ana",
        "Gil Paz Iker",
    ]
    text = "No.,NOMBRE DEL ALUMNO\n" + "\n".join(f"{n},{case(r)}" for n, r in enumerate(rows))
    assert "family name first" in doubts(read(text))[0]
    roster = read(text, family_first=True)
    assert (roster.names, doubts(roster)) == (
        ["Juan Pablo A.", "Ximena B.", "Ana D.", "Iker G."],
        {},
    )


def test_english_names_in_capitals_are_doubted_too():
    assert_doubts(read("SMITH JOHN\nGARCIA ANA"), {0: "family name first"})


@pytest.mark.parametrize(
    "heading",
    [
        "Estado Matrícula",
        "Estado de la matrícula",
        "Estatus",
        "Situación del alumno/a",
        "Situación académica",
        "Current Enrollment Status",
        "Registration status",
    ],
)
@pytest.mark.parametrize("status", ["Trasladada", "Anulada", "Anulado", "Dado de baja"])
def test_headings_over_a_status(heading, status):
    roster = read(f"Alumno/a;{heading}\nQuill, Nora;\nFry, Al;{status}\nMarsh, Theo;Matriculado")
    assert roster.names == BOTH
    assert_doubts(roster, {3: f"“{heading}” is “{status}”"})


def test_a_leaver_under_an_unknown_heading_is_doubted():
    roster = read("Alumno/a;Observaciones\nQuill, Nora;\nMarsh, Theo;Trasladado")
    assert roster.names == BOTH
    assert_doubts(roster, {3: "may have left"})


@pytest.mark.parametrize(
    "filler",
    [
        *("same", "Same as first name", "no", "No preference", "NA", "n.a.", "(none)", "x", "TBD"),
        *(
            "first name",
            "igual",
            "El mismo",
            "No tiene",
            "no aplica",
            "ninguna",
            "sin apodo",
            "nada",
        ),
    ],
)
def test_filler_is_not_a_preferred_name(filler):
    for text in (
        f"Student,Goes By\nNora Quill,{filler}\nTheodore Marsh,Theo",
        f"First,Last,Preferred last name\nNora,Quill,{filler}\nTheo,Day,Marsh",
    ):
        roster = read(text)
        assert (roster.names, doubts(roster)) == (BOTH, {})


@pytest.mark.parametrize(
    "text", ["Nora Quill (Nell)", "Quill, Nora (Nell)", "First,Last\nNora (Nell),Quill"]
)
def test_a_name_in_brackets_at_the_end_may_be_a_note_so_is_doubted(text):
    roster = read(text)
    assert roster.names == ["Nora Q."]
    assert_doubts(roster, {text.count("\n") + 1: "“Nell” may be what this pupil is called"})


@pytest.mark.parametrize(
    "labels",
    ["Boys|Girls", "Niños|Niñas", "Alumnos|Alumnas", "Table 1|Table 2", "Red team|Blue team"],
)
@pytest.mark.parametrize("separator", "\t,;")
def test_groups_side_by_side_are_all_read(labels, separator):
    text = f"Class list\n{labels}\nTom Day|Ivy Ash\n|Zoe Fry".replace("|", separator)
    roster = read(text)
    assert (roster.names, doubts(roster)) == (["Tom D.", "Ivy A.", "Zoe F."], {})


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        ("Boys\tGirls\nTom\tIvy", Columns(0), "Column 2 was not read"),
        ("Oaks\tElms\nTom Day\tIvy Ash\nAl Fry\tZoe Gil", Columns(0), "“Ivy Ash”"),
        ("Tom Day\tIvy Ash\nAl Fry\t\nBo Gil\t", None, "“Ivy Ash”"),
        ("First,Last,First,Last\nTom,Day,Ivy,Ash", Columns(0, 1), "Column 3 was not read"),
    ],
)
def test_a_column_of_pupils_that_is_not_read_is_told_of(text, columns, cause):
    assert cause in doubts(read(text, columns=columns))[0]


@pytest.mark.parametrize(
    "text",
    [
        'Nora Quill <n@x.example>; "Marsh, Theo" <t@x.example>',
        'To: "Quill, Nora" <n@x.example>, "Theo Marsh" <t@x.example>,',
        "Para: Quill, Nora <n@x.example>; Marsh, Theo <t@x.example>",
        "'Nora Quill' <n@x.example>;\n\"Marsh, Theo\"<t@x.example>",
        "Nora Quill; Theo Marsh <t@x.example>",
    ],
)
def test_the_to_line_of_an_email(text):
    roster = read(text)
    assert (roster.names, doubts(roster)) == (BOTH, {})


def test_an_address_with_no_name_is_told_of():
    roster = read("Nora Quill <n@x.example>, al@x.example, Theo Marsh <t@x.example>")
    assert roster.names == BOTH
    assert [len(line.doubts) for line in roster.lines] == [0, 1, 0]
