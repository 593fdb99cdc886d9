"""Lists as schools and teachers really write them. All names are made up."""

from pathlib import Path

import pytest

from tests.classroom.test_roster import workbook
from zeronine.classroom.lists.columns import Columns
from zeronine.classroom.lists.layout import NO_HEADING, Choices
from zeronine.classroom.lists.roster import draft_roster, read_roster
from zeronine.cli.main import run

WORKBOOKS = Path(__file__).with_name("workbooks")
BOTH = ["Nora Q.", "Theo M."]


def read(text, **choices):
    return read_roster(text if isinstance(text, bytes) else text.encode(), Choices(**choices))


def doubts(roster):
    """By line, with 0 for the whole file."""
    found = {0: roster.doubts} | {line.number: line.doubts for line in roster.lines}
    return {line: " ".join(map(str, each)) for line, each in found.items() if each}


def assert_doubts(roster, causes):
    found = doubts(roster)
    assert list(found) == list(causes), found
    for line, cause in causes.items():
        assert cause in found[line]


@pytest.mark.parametrize(
    "heading",
    [
        "Stu First Name,Stu Last Name",
        "student.firstName,student.lastName",
        "STUDENTS.FIRST_NAME,STUDENTS.LAST_NAME",
        "[1]First_Name,[1]Last_Name",
        "Child's first name,Child's last name",
        "First Name [Required],Last Name [Required]",
        "First name (legal),Last name (legal)",
        "Primary First Name,Primary Last Name",
        "Forename(s),Surname",
        "Preferred Forename,Preferred Surname",
        "Given name,Family name",
        "FName,LName",
        "First Name,Last Initial",
        "Student,Last name",
        "Nombre,Apellidos",
        "NOMBRE(S),APELLIDO(S)",
        "Nombre del alumno/a,Apellidos del alumno/a",
        "Nombres del estudiante,Primer apellido",
        "Primer nombre,Apellido paterno",
        "Nombre,1er apellido",
        "Nombre,Apellido1",
        "First name / Nombre,Last name / Apellido",
    ],
)
def test_headings_over_first_and_last_names(heading):
    roster = read(f"{heading},Parent first name\nNora,Quill,Pat\nTheo,Marsh,Sam")
    assert (roster.names, doubts(roster)) == (BOTH, {})


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("Alumno/a", "Quill Vega, Nora", "Marsh Gil, Theo"),
        ("Apellidos y nombre", "Quill Vega Nora", "Marsh Gil Theo"),
        ("APELLIDOS Y NOMBRES", "QUILL VEGA NORA", "MARSH GIL THEO"),
        ("Apellidos, Nombre", "Quill, Nora", "Marsh, Theo"),
        ("Nombre y apellidos", "Nora Quill Díaz", "Theo Marsh López"),
        ("Nombre completo del estudiante", "Nora Quill", "Theo Marsh"),
        ("Student Name (Last, First MI)", "Quill, Nora A.", "Marsh, Theo B"),
        ("First and last name", "Nora Quill", "Theo Marsh"),
        ("Name of pupil", "Nora Quill", "Theo Marsh"),
        ("Name (Original Name)", "Nora Quill", "Theo Marsh"),
    ],
)
def test_headings_over_whole_names(heading, one, other):
    for text in (f"{heading}\n{one}\n{other}", f"N\t{heading}\n1\t{one}\n2\t{other}"):
        roster = read(text)
        assert (roster.names, doubts(roster)) == (BOTH, {})


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nombre;Apellido 1;Apellido 2\nInés;Gil;Mora\nJuan Pablo;Soto;", "Inés G.|Juan Pablo S."),
        ("Apellido materno,Apellido paterno,Nombres\nMora,Gil,Inés", "Inés G."),
        (
            "Primer nombre,Segundo nombre,Primer apellido,Segundo apellido\nAna,Luz,Gil,Mora",
            "Ana G.",
        ),
        (
            "Inés Gil Mora\nJuan Pablo Soto Díaz\nMaría del Mar Ruiz Paz",
            "Inés G.|Juan Pablo S.|María del Mar R.",
        ),
        ("First Name,Last Initial\nIvy,R\nIvy,T.", "Ivy R.|Ivy T."),
        ("Legal First Name,Preferred Name,Last Name\nEleanor,Nell,Ash\nTom,,Day", "Nell A.|Tom D."),
        (
            "First,Last,Nickname\nEleanor,Ash,Nell Ash\nTom,Day,N/A\nJo,Fry,-",
            "Nell A.|Tom D.|Jo F.",
        ),
        ('Name,Known as\n"Ash, Eleanor",Nell\nThomas Day,Tom Day-Fry', "Nell A.|Tom D."),
        ("Legal Forename,Legal Surname,Forename,Surname\nEleanor,Oak,Nell,Ash", "Nell A."),
        ("First,Last,Preferred Last Name\nNell,Oak,Ash\nTom,Day,", "Nell A.|Tom D."),
        ("Nombre,Apellidos,Nombre preferido\nFrancisco,Gil,Paco", "Paco G."),
        (
            "Ivy Ash\nMarcus Dean, Jr.\nCole, Andre, Jr.\nFry, III, Al",
            "Ivy A.|Marcus D.|Andre C.|Al F.",
        ),
        ("Ivy Ash\nMarcus Dean,Jr.\nTom Day", "Ivy A.|Marcus D.|Tom D."),
        ("Cole, Andre, Jr.", "Andre C."),
        ("First,Last,Suffix\nAndre Jr.,Cole,\nAl,Fry Jr,\nBo,Day,II", "Andre C.|Al F.|Bo D."),
        (
            "Caio Lima Junior\nRui Melo Filho\nWill Hart Jnr\nJunior Paz",
            "Caio L.|Rui M.|Will H.|Junior P.",
        ),
        (
            "Cian Ó Néill\nAoife Ní Bhriain\nRui do Vale\nEva van 't Hof",
            "Cian Ó.|Aoife N.|Rui D.|Eva V.",
        ),
        (
            "Mary Jane Ash\nAna Sofía Gil\nBaron Fry\nJack Ma",
            "Mary Jane A.|Ana Sofía G.|Baron F.|Jack M.",
        ),
        ('Eleanor "Nell" Ash\nTom Day*', "Nell A.|Tom D."),
        ('Robert "Bobby" King Jr.\nElizabeth (Lizzy) Moore', "Bobby K.|Lizzy M."),
        ("Robert 'Bobby' King\nFrancisco «Paco» Gil\nThomas (TJ) Day", "Bobby K.|Paco G.|TJ D."),
        ("Name\nKing, Robert “Bobby”\nAsh, Ivy", "Bobby K.|Ivy A."),
        ("First,Last,Nickname\nRobert “Bob”,King,\nAnn (Annie),Day,Nan", "Bob K.|Nan D."),
        ("Ivy (EAL) Ash\nTom Day (Guest)\nAl (new) Fry (he/him)", "Ivy A.|Tom D.|Al F."),
        ("Name,Goes by\nNadia Ash,Nada\nSimon Day,Si\nNoah Fry,Noe", "Nada A.|Si D.|Noe F."),
        ("Nombre,Estado\nIvy Ash,Baja California", "Ivy A."),
        ("Name,Hand,Lunch status,Parent\nIvy Ash,Left,I,Pat Ash", "Ivy A."),
        ("Ivy Ash\tnut allergy\nTom Day\t\nAl Fry\t", "Ivy A.|Tom D.|Al F."),
        ("Name,Parents\nIvy Ash,Al <a@x.example>; Bo <b@x.example>", "Ivy A."),
        ("NORA QUILL\nTHEO MARSH\nMARY ROSE DAY", "Nora Q.|Theo M.|Mary Rose D."),
        (
            "First,Last\nAna,Page\nTom,List\nPage,Day\nChristian,Child",
            "Ana P.|Tom L.|Page D.|Christian C.",
        ),
        (
            "First,Last\nSukarni,\nMary Ann,\nDewi,LNU\nIvy Ash,\nTom Day,Day",
            "Sukarni|Mary Ann|Dewi|Ivy A.|Tom D.",
        ),
        ("Ivy Ash\tF\nTom Day\tM", "Ivy A.|Tom D."),
        ("Girl,Ivy Ash,Room 4\nBoy,Tom Day,Room 4", "Ivy A.|Tom D."),
        ("Ivy Ash,Student\nTom Day,Student", "Ivy A.|Tom D."),
        (
            "Ivy Ash, Tom Day, Al Fry\nBo Gil, Cy Hay, Di Ito",
            "Ivy A.|Tom D.|Al F.|Bo G.|Cy H.|Di I.",
        ),
        ("Ivy Ash <i@school.example>; Tom Day <t@school.example>", "Ivy A.|Tom D."),
        ("Ivy Ash - Room 4\nTom Day, 2nd grade", "Ivy A.|Tom D."),
        ("Ivy Ash\tMrs Fry\nTom Day\tMr Hay", "Ivy A.|Tom D."),
        ("Name,First name\nAsh,Ivy", "Ivy A."),
        ("Name,First name\nIvy Ash,Ivy", "Ivy A."),
        ("Student,First name\n123,Ivy", "Ivy"),
        ("Nombre y apellidos\nHugo Ferrer Gil", "Hugo F."),
        ("ANA GARCIA GIL\nJUAN PABLO SOTO VEGA", "Ana G.|Juan Pablo S."),
        ("Ivy\nTom\nAl\nBo", "Ivy|Tom|Al|Bo"),
        ("Ivy A.\nTom D.\nAl F\nMary Ann G.", "Ivy A.|Tom D.|Al F.|Mary Ann G."),
        ("Name,Status\nIvy Ash,1\nTom Day,Active", "Ivy A.|Tom D."),
        ("Name,Exit Date\nIvy Ash,6/12/2027\nTom Day,6/12/2027", "Ivy A.|Tom D."),
        ("Class list\nTeacher: Mrs Fry\n\nName\tSex\nIvy Ash\tF", "Ivy A."),
    ],
)
def test_a_clean_list_gets_no_doubts(text, names):
    roster = read(text)
    assert (roster.names, doubts(roster)) == (names.split("|"), {})


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (
            "Student_id,First,Last,Contact_name\n1,Nora,Quill,A\n1,Nora,Quill,B\n2,Theo,Marsh,C",
            {3: "Merged with line 2"},
        ),
        (
            "Name,Guardian,Email\nNora Quill,A,a@x.example\n"
            "Theo Marsh,B,\nNora Quill,C,c@x.example",
            {4: "Merged with line 2"},
        ),
        ("Nombre;Apellidos;Tutor legal\nNora;Quill;A\nNora;Quill;B\nTheo;Marsh;C", {3: "Merged"}),
        ("Name,Contact\nNora Quill,Pat Quill\n,Sam Quill\nTheo Marsh,Al Marsh", {3: "no name"}),
        (
            'Student,ID\n  Points Possible,\n"Quill, Nora",1\n"Marsh, Theo",2\n"Student, Test",9',
            {2: "title", 5: "test account"},
        ),
        (
            "Apellidos,Nombre,Tarea\nFecha,,1 may\nPuntos,,10\n"
            "Quill,Nora,9\nMarsh,Theo,8\nMedia de la clase,,8",
            {2: "title", 3: "title", 6: "total"},
        ),
        (
            "Name,Enroll_Status\nNora Quill,0\nAl Fry,2\nTheo Marsh,-1",
            {3: "“Enroll_Status” is “2”"},
        ),
        ("Nombre,Estado\nNora Quill,Activo\nAl Fry,Baja\nTheo Marsh,", {3: "“Baja”"}),
        ("Name,Active\nNora Quill,Y\nAl Fry,N\nTheo Marsh,Y", {3: "“Active” is “N”"}),
        ("Name,Leaving date\nNora Quill,\nTheo Marsh,2026-10-01", {3: "may have left"}),
        ("Nombre,Rol\nAl Fry,Profesor\nNora Quill,Estudiante\nTheo Marsh,Alumno", {2: "Profesor"}),
        ("Name,Role\nNora Quill,Student\nTheo Marsh,Presenter", {3: "may not be a pupil"}),
        (
            "sourcedId,givenName,familyName,grades\nt,Al,Fry,\n1,Nora,Quill,02\n2,Theo,Marsh,02",
            {0: "who is a teacher", 2: "no grade"},
        ),
        ("sourcedId,givenName,familyName\n1,Nora,Quill\n2,Theo,Marsh", {0: "who is a teacher"}),
        (
            "1. Summary\nMeeting title\tSums\nName\tJoined\tEmail\n"
            "Nora Quill\t9\tn@x.example\nTheo Marsh\t9\tt@x.example\n"
            "3. Activities\nName\tEmail\nNora Quill\tn@x.example",
            {6: "title", 7: "heading", 8: "Merged with line 4"},
        ),
        ("Teachers\nAl Fry\nStudents\nNora Quill\nTheo Marsh", {2: "above the heading"}),
        ("Id,Student no,Name\n1,7,Nora Quill\n1,,Nora Quill\n2,8,Theo Marsh", {3: "Merged"}),
        ("Given\nNora Quill\nTheo Marsh", {1: "may be a pupil"}),
        ("Kid,Locker\nNora Quill,12\nTheo Marsh,14", {1: "may be a pupil"}),
        (
            "Year 3 Oak\nNora Quill EAL\nTheo Marsh nut allergy",
            {1: "title", 2: "“EAL”", 3: "“nut allergy”"},
        ),
        ("Quill, Nora EAL\nMarsh, Theo nut allergy", {1: "“EAL”", 2: "“nut allergy”"}),
        ("First,Last\nNora SEN,Quill\nTheo B,Marsh", {2: "“SEN”"}),
        ("Nora Quill, IEP\nTheo Marsh (left)", {1: "“IEP”", 2: "may have left"}),
        (
            "3º B\nNora Quill\nGrupo 2\nTheo Marsh\nPage 1 of 1",
            {1: "title", 3: "title", 5: "title"},
        ),
        ("2nd Grade\nGirls:\nNora Quill\nBoys\nTheo Marsh", {1: "title", 2: "title", 4: "title"}),
        ("Grade 3, Room 12\nQuill, Nora\nMarsh, Theo", {1: "title"}),
        ("Mrs Fry\nNora Quill\nTheo Marsh\nAl Day (teacher)", {1: "adult", 4: "adult"}),
        ("Nora Lee Quill\nTheo Marsh", {1: "“Lee” may be a middle name or a last name"}),
        ("Nora Quill\n" + "x" * 90 + "\nTheo Marsh\n----", {2: "too long", 4: "no name"}),
        ("Nora Quill\nTheo Marsh\n" + "Bring a coat. " * 4, {3: "too long"}),
        ("Nora Quill\nTheo\x00 Marsh\n", {}),
    ],
)
def test_an_odd_line_is_marked_with_its_cause_and_the_rest_are_read(text, causes):
    roster = read(text)
    assert roster.names == BOTH
    assert_doubts(roster, causes)


@pytest.mark.parametrize(
    ("text", "names", "causes"),
    [
        (
            "First,Last\nIvy,Ash\n,Sukarni\nFNU,Dewi",
            "Ivy A.|Sukarni|Dewi",
            {3: "one name", 4: "one name"},
        ),
        ("First,Last,Grade\nAl,Tan,3\nAl,Tan,3", "Al T.|Al T. 2", {3: "Line 2 has the same name"}),
        ("Id,Name,Parent\n1,Al Tan,A\n2,Al Tan,B", "Al T.|Al T. 2", {3: "same name"}),
        ("First,Last,Nickname\nThomas,Day,Tom Fry", "Tom D.", {2: "“Fry”"}),
        ("Al Li\nAl Lind", "Al Li.|Al Lin.", {1: "whole last name"}),
        ("María García López\nIvy Ash", "María G.|Ivy A.", {1: "“García”"}),
        ("Ivy Ash, Tom Day\nAl Fry", "Tom Day I.|Al F.", {1: "two pupils"}),
        ("Busy Bees\n1. Ivy Ash\n2. Tom Day", "Busy B.|Ivy A.|Tom D.", {1: "may be a title"}),
        ("Busy Bees\n\nIvy Ash\nTom Day", "Busy B.|Ivy A.|Tom D.", {1: "may be a title"}),
        ("Smith John\nGarcia Ana", "Smith J.|Garcia A.", {0: "family name first"}),
        ("JosÃ© Gil\nIn?s Paz", "JosÃ© G.|In?s P.", {1: "damaged", 2: "damaged"}),
        (b"\xef\xbb\xbfAl Lee\nZo\xeb Ng", "Al L.|Zo\ufffd N.", {2: "damaged"}),
    ],
)
def test_a_name_that_is_kept_may_be_in_doubt_too(text, names, causes):
    roster = read(text)
    assert roster.names == names.split("|")
    assert_doubts(roster, causes)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("name", ["José", "Sofía", "Raúl", "Hélène", "Begoña", "Zoë", "Ramón"])
def test_an_old_encoding_is_guessed_and_said_to_be(name, encoding):
    roster = read(f"{name} Gil\nMaría Pérez".encode(encoding))
    assert roster.names == [f"{name} G.", "María P."]
    assert_doubts(roster, {0: "encoding was guessed"})


def test_an_encoding_that_cannot_be_guessed_can_be_chosen():
    content = "Łukasz Wójcik".encode("cp1250")
    assert "encoding was guessed" in doubts(read(content))[0]
    chosen = read(content, encoding="cp1250")
    assert (chosen.names, doubts(chosen)) == (["Łukasz W."], {})


def test_windows_text_with_nothing_odd_in_it_is_no_guess():
    roster = read("N°;Nombre\n1;Ja’marr O’Neil\n2;Gal·la Muñoz".encode("cp1252"))
    assert (roster.names, doubts(roster)) == (["Ja'marr O.", "Gal·la M."], {})


def test_family_name_first_is_a_switch():
    text = "Phạm Thị Lan\nLê Văn Minh"
    assert "family name first" in doubts(read(text))[0]
    roster = read(f"{text}\nSoto Vega Juan Pablo\nde la Paz Ana\nAsh, Ivy", family_first=True)
    assert roster.names == ["Lan P.", "Minh L.", "Juan Pablo S.", "Ana D.", "Ivy A."]
    assert doubts(roster) == {}


def test_last_names_alone_are_never_kept_silently():
    text = "Surname,Grade\nQuill,2"
    assert draft_roster(text.encode()).used.columns is None
    assert_doubts(read(text, columns=Columns(0)), {2: "may be a last name"})


def test_any_row_can_be_the_heading_or_none():
    text = "Voornaam,Achternaam\nNora,Quill\nTheo,Marsh"
    assert read(text, columns=Columns(0, 1), heading=1).names == BOTH
    assert read("Given\nTheo Marsh", heading=NO_HEADING).names == ["Given", "Theo M."]


def test_a_line_that_is_left_out_has_a_name_that_no_other_has():
    lines = read("Name,Role\nIvy Ash,teacher\nIvy Abel,student").lines
    assert [line.name for line in lines] == ["", "Ivy As.", "Ivy A."]


def test_a_password_is_never_shown():
    lines = draft_roster(b"Name,Password\nIvy Ash,hunter2").lines
    assert [cell.text for cell in lines[1].cells] == ["Ivy Ash", "•••"]


@pytest.mark.parametrize("name", ["class.xls", "class.ods"])
def test_other_spreadsheets_are_read_with_their_row_numbers(name):
    roster = read((WORKBOOKS / name).read_bytes())
    assert roster.names == ["Maya R.", "Zoë M."]
    assert_doubts(roster, {6: "is “2”"})


@pytest.mark.parametrize(
    "text",
    [
        "<html><style>td{}</style><table><tr><th colspan=2>No<th>Name<tr><td>1<td>a"
        "<td><b>Nora</b>\n Quill<tr><td>2<td>b<td>Theo&nbsp;Marsh<br>nuts</table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="A"><Table>'
        "<Row><Cell><Data>Id</Data></Cell><Cell><Data>Name</Data></Cell></Row>"
        '<Row><Cell ss:Index="2"><Data>Nora Quill</Data></Cell></Row>'
        "<Row><Cell/><Cell><Data>Theo Marsh</Data></Cell></Row></Table></Worksheet></Workbook>",
    ],
)
def test_a_spreadsheet_that_is_really_markup_is_read(text):
    roster = read(text)
    assert (roster.names, doubts(roster)) == (BOTH, {})


def test_a_second_sheet_of_names_is_told_of_and_can_be_chosen(tmp_path, capsys):
    file = tmp_path / "classes.xlsx"
    file.write_bytes(workbook([["Name"], ["Nora Quill"]], [["Name"], ["Theo Marsh"]]))
    assert_doubts(read(file.read_bytes()), {0: "Only the sheet “Sheet1”"})
    assert run(["roster", str(file), "--sheet", "Sheet2"]) == 0
    assert capsys.readouterr() == ("Theo M.\n", "")
    assert run(["roster", str(file), "--sheet", "Oak"]) == 1
    assert "It has: Sheet1, Sheet2" in capsys.readouterr().err


def test_the_command_prints_each_doubt_on_standard_error(tmp_path, capsys):
    file = tmp_path / "class.txt"
    file.write_text("Year 3\nQuill Nora\nMarsh Theo\n")
    assert run(["roster", str(file), "--family-first"]) == 0
    assert capsys.readouterr() == (
        "Nora Q.\nTheo M.\n",
        "Line 1 (Year 3): Left out, as it looks like a title, a heading or a total.\n",
    )
    assert run(["roster", str(file), "--family-first", "--heading", "1"]) == 0
    assert capsys.readouterr() == ("Nora Q.\nTheo M.\n", "")
