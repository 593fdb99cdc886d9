"""Printables in Spanish. On the site they are made in worker processes, which all readers share."""

import pytest

from tests.classes import NAMES, Classroom
from tests.english import english_in
from tests.pdfs import pages_of, with_words
from zeronine.cli.main import run
from zeronine.games import GAMES
from zeronine.store.pupils import Settings
from zeronine.web.address import Address

ADA, BEN, CLEO = NAMES[:3]
SAVED = {ADA: Settings(language="es"), BEN: Settings(language="en")}


def words_of(pdf):
    return " ".join(page.words for page in pages_of(pdf))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("what", [["kit", "--backs"], ["worksheet", "--pages", "3", "--seed", "1"]])
def test_a_spanish_printable_has_no_english_and_leaves_no_spanish_behind(
    tmp_path, capsys, game, what
):
    def printed(*language):
        assert run(["print", *what, game, "-o", str(tmp_path / "it.pdf"), *language]) == 0
        assert capsys.readouterr().out.startswith("Saved ")
        return (tmp_path / "it.pdf").read_bytes()

    english = printed()
    assert english_in(words_of(english))
    assert english_in(words_of(printed("--language", "es"))) == []
    assert printed() == english


def test_a_language_that_we_do_not_have_is_refused(tmp_path, capsys):
    assert run(["print", "kit", "get9", "--language", "xx", "-o", str(tmp_path / "it.pdf")]) == 2
    assert "For language, choose one of en, es" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_print_page_follows_each_reader_in_turn(client):
    def ask(language, **form):
        return client.post("/print/get9/worksheet", data=form, headers={"x-language": language})

    for language, title in [("es", "Retos de Get 9"), ("en", "Get 9 puzzles")] * 2:
        assert title in pages_of(ask(language, do="pdf", seed="1").content)[0].words
    assert "Para el papel, no sirve" in ask("es", paper="papyrus").text


@pytest.mark.parametrize(
    ("teachers", "titles", "key"),
    [
        ("en", ["Mis retos", "My puzzles", "My puzzles"], "Sheet 1: Fox"),
        ("es", ["Mis retos", "My puzzles", "Mis retos"], "Hoja 1: Zorro"),
    ],
)
def test_each_pupils_sheet_is_in_their_language_and_the_key_in_the_teachers(
    server, teachers, titles, key
):
    room = Classroom(server, (ADA, BEN, CLEO), SAVED)
    with room.client() as teacher:
        pdf = teacher.get(f"{room.path}/report/worksheets", headers={"accept-language": teachers})
    pages = pages_of(pdf.content)
    for page, title in zip(pages[:3], titles, strict=True):
        assert title in page.words
    assert english_in(pages[0].words) == []
    assert with_words(pages[3:], key)


def test_a_sign_in_cards_note_for_home_is_in_the_pupils_language(server):
    server.site.address = Address(public_url=server.url)
    room = Classroom(server, (ADA, BEN, CLEO), SAVED)
    with room.client() as teacher:
        sheet = teacher.post(f"{room.path}/cards").text
    assert (sheet.count('lang="es">Para la casa'), sheet.count('lang="en">For home')) == (1, 2)
