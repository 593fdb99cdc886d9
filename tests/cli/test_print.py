import subprocess
import sys

import pytest

from tests.pdfs import pages_of
from zeronine.cli.main import run


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_kit_is_saved_under_the_games_name_on_the_paper_asked_for(tmp_path, capsys):
    assert run(["print", "kit", "get9", "--half-deck", "--paper", "A4", "--bw"]) == 0
    assert capsys.readouterr().out == "Saved get9-kit.pdf: 10 pages.\n"
    (file,) = tmp_path.iterdir()
    assert {round(page.width) for page in pages_of(file.read_bytes())} == {595}


def test_the_seed_that_was_picked_makes_the_same_file_in_another_process(tmp_path, capsys):
    command = ["print", "worksheet", "get9", "--level", "intermediate", "--pages", "2", "-o"]
    assert run([*command, "a.pdf"]) == 0
    seed = capsys.readouterr().out.split()[-1].rstrip(".")
    again = [sys.executable, "-m", "zeronine", *command, "b.pdf", "--seed", seed]
    subprocess.run(again, check=True, capture_output=True)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_a_unit_is_one_pdf_that_follows_the_usual_options(tmp_path):
    assert run(["print", "unit", "2", "--paper", "a4", "--bw", "--language", "es"]) == 0
    pages = pages_of((tmp_path / "unit-2.pdf").read_bytes())
    assert {round(page.width) for page in pages} == {595}
    assert {len(set(colour)) for page in pages for colour in page.colours} == {1}
    assert [f"Boleto de salida 2.{n}" in " ".join(p.words for p in pages) for n in range(1, 6)] == [
        True
    ] * 5


def test_one_lesson_of_a_unit_is_named_by_its_place_or_its_key(tmp_path):
    assert run(["print", "unit", "3", "--lesson", "2"]) == 0
    assert run(["print", "unit", "3", "--lesson", "3.2", "-o", "a.pdf"]) == 0
    assert (tmp_path / "lesson-3.2.pdf").read_bytes() == (tmp_path / "a.pdf").read_bytes()


def test_a_name_that_cannot_be_drawn_is_told_of(tmp_path, capsys):
    assert run(["print", "worksheet", "zero-sum", "--names", "Zoe\u0308, 李明", "-o", "a.pdf"]) == 0
    (notice,) = capsys.readouterr().err.splitlines()
    assert "李明" in notice
    assert "--font" in notice
    assert "Zoë" in pages_of((tmp_path / "a.pdf").read_bytes())[0].words


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("kit snap", 2, "zero-sum, get9"),
        ("kit get9 --paper a3", 2, "letter, a4"),
        ("kit get9 --cards gold", 2, "number-line"),
        ("kit get9 --decks 21", 2, "1 to 20 decks"),
        ("kit get9 --decks 20 --backs", 2, "the most is 400"),
        ("kit get9 --half-deck --players 5", 2, "1 to 4 players"),
        ("kit zero-sum --half-deck", 2, "no half deck"),
        ("kit zero-sum --players 999999999999", 2, "1 to 8 players"),
        ("kit zero-sum -o nowhere/kit.pdf", 1, "Cannot write nowhere/kit.pdf"),
        ("kit zero-sum -o .", 1, "not a file"),
        ("unit 0", 2, "one of 1, 2, 3, not '0'"),
        ("unit 4", 2, "one of 1, 2, 3, not '4'"),
        ("unit one", 2, "one of 1, 2, 3, not 'one'"),
        ("unit 1 --lesson 6", 2, "1.4, 1.5, not '1.6'"),
        ("unit 1 --lesson 2.1", 2, "1.4, 1.5, not '2.1'"),
        ("worksheet get9 --topic times", 2, "starts at the Intermediate level"),
        ("worksheet get9 --level Advanced --topic Algebra", 2, "cross-sums, not 'algebra'"),
        ("worksheet get9 --level expert", 2, "beginner, intermediate, advanced"),
        ("worksheet zero-sum --level advanced", 2, "no levels"),
        ("worksheet zero-sum --highest 5 --topic past-ten", 2, "starts at the Cards to 10 level"),
        ("worksheet zero-sum --highest 5 --level to-5", 2, "not both"),
        ("kit zero-sum --highest 7", 2, "highest must be 10 or 5, not 7"),
        ("kit get9 --highest 5", 2, "Get 9 takes no --highest"),
        ("worksheet get9 --pages 21", 2, "1 to 20 pages"),
        ("worksheet get9 --count 0", 2, "1 to 20 pages"),
        ("worksheet get9 --count 3 --pages 1", 2, "not both"),
        ("worksheet get9 --pages 20 --different --names a,b,c,d,e,f", 2, "600"),
        ("worksheet get9 --font none.ttf", 2, "Cannot read none.ttf"),
        (f"worksheet get9 --font {__file__}", 2, "TrueType"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(arguments, status, words, tmp_path, capsys):
    assert run(["print", *arguments.split()]) == status
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert list(tmp_path.iterdir()) == []


def test_stopping_halfway_leaves_the_old_file_as_it_was(tmp_path, monkeypatch):
    def interrupted(order):
        raise KeyboardInterrupt

    monkeypatch.setattr("zeronine.printables.pdf.order_pdf", interrupted)
    (tmp_path / "kit.pdf").write_text("old")
    assert run(["print", "kit", "get9", "-o", "kit.pdf"]) == 130
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_neither_the_server_nor_other_commands_load_reportlab():
    code = "import sys, zeronine.cli.main, zeronine.web.app; sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
