"""American English: only the sentences that differ, for the browsers that ask for it."""

import re
from datetime import datetime

import pytest
from babel.messages.catalog import Catalog

from scripts.words import american, in_american
from tests.classes import Classroom
from tests.clients import http
from tests.pdfs import page_sizes_and_texts
from tests.words.test_catalogues import forms, messages_of
from tests.words.test_choosing import browser_at, language_of, switch
from zeronine.cli.main import run
from zeronine.core.phrase import say
from zeronine.pages.dates import time_of_day
from zeronine.words.languages import (
    AMERICAN,
    as_spoken,
    catalogue,
    english_of,
    in_language,
    speaking,
)

ASKS = {"accept-language": "en-US,en;q=0.9"}
BLANK = re.compile(r"\{\w+\}|%\(\w+\)[sd]")
# Wider than the table that drafts the catalogue, so that it notices what the table lacks.
BRITISH = re.compile(
    r"""\b(pupil\w* | practis\w+ | bracket\w* | maths | tick(s|ed|ing)? | towards | whilst | amongst
    | learnt | spelt | grey | cosy | licence\w* | adverts? | ladybird\w* | noughts? | fortnight\w*
    | anticlockwise | programme\w* | catalogue\w* | timetable\w* | mum | rubbers? | full\ stops?
    | (cent|met|lit)res? | \w{3,}our(s|ed|ing|ful|ites?)? | (cancel|label|model|travel|total)l\w+
    | (?!exercis|surpris|promis|advis|prais|revis|precis|\w+wise)\w{3,}is(e[sd]?|ing|ations?)
    | (two|three|few|many|her|their)\ goes | goes\ with\ a\ hint | (a|another|two)\ go
    | one\ long\ sum | (it|them|way|turn|turned)\ round | round\ the | ordinary\ packs?
    | rub\ out | squared\ paper | on\ show)\b""",
    re.IGNORECASE | re.VERBOSE,
)


def test_no_sentence_that_an_american_sees_has_a_british_word():
    """If one has, add the word to the table in scripts/words.py, or write the sentence out."""
    words, found = catalogue(AMERICAN).forms, []
    for message in messages_of("es"):  # It has just the sentences of the source.
        for text in words.get(forms(message.id)[0], forms(message.id)):
            plain = BLANK.sub("_", re.sub(r"%\((num|all)\)[sd]|\{count\}", "two", text))
            found += [(each[0], text) for each in BRITISH.finditer(plain)]
    assert found == []


def test_no_entry_is_the_same_as_its_source():
    assert [each.id for each in messages_of(AMERICAN) if each.id == each.string] == []


def test_the_catalogue_is_what_the_script_would_write():
    source, there = Catalog(), Catalog()
    for catalog, language in ((source, "es"), (there, AMERICAN)):
        for message in messages_of(language):
            catalog[message.id] = message

    def listed(messages):
        return [(each.id, each.string, each.locations) for each in messages if each.id]

    assert listed(american(source, there)) == listed(there)


def test_a_draft_keeps_blanks_capitals_and_the_verb_to_go():
    british = "Pupils: {pupil} goes first, and %(pupil)s practised brackets in %(num)d goes."
    drafted = "Students: {pupil} goes first, and %(pupil)s practiced parentheses in %(num)d tries."
    assert in_american(british) == drafted


def test_a_sentence_that_was_written_out_is_kept_until_its_source_goes():
    source, before = Catalog(), Catalog()
    for sentence in ("Thin card", "Play", "Pupil"):
        source.add(sentence)
    before.add("Thin card", "Card stock")
    before.add("Lorry", "Truck")
    entries = {each.id: each.string for each in american(source, before) if each.id}
    assert entries == {"Thin card": "Card stock", "Pupil": "Student"}


def test_the_names_that_programs_look_for_stay():
    assert not {"Play", "Continue", "Draw", "Your cards"} & catalogue(AMERICAN).forms.keys()


@pytest.mark.parametrize(
    ("header", "english"),
    [
        ("en-US,en;q=0.9", AMERICAN),
        ("EN-us", AMERICAN),
        ("es-MX,es;q=0.9,en-US;q=0.8", AMERICAN),
        ("es-US,es;q=0.9", AMERICAN),
        ("en-GB;q=0.5,en-US", AMERICAN),
        ("en-GB,en-US;q=0.9,en;q=0.8", "en"),
        ("en-US;q=0,en", "en"),
        ("en", "en"),
        ("", "en"),
    ],
)
def test_the_variety_is_the_one_that_the_browser_asks_for(header, english):
    assert english_of(header) == english


def test_a_stored_choice_of_english_is_in_each_browsers_own_variety(server):
    with browser_at(server, {"accept-language": "es-MX,en-US;q=0.5"}) as browser:
        page = switch(browser, "en")
        assert (language_of(page), "Math card games" in page.text) == (AMERICAN, True)
        assert "translation" not in page.text
        assert re.findall(r'name="language" value="([\w-]+)"', page.text) == ["es"]
        page = browser.get("/", headers={"accept-language": "en-GB"})
        assert (language_of(page), "Maths card games" in page.text) == ("en", True)


def test_a_script_gets_the_english_of_its_page(server):
    with http(server.url) as client:
        assert language_of(client.get("/", headers=ASKS | {"x-language": "en"})) == "en"
        assert language_of(client.get("/", headers={"x-language": AMERICAN})) == AMERICAN


def test_a_childs_english_sheet_is_american_for_an_american_who_reads_spanish():
    def sheet():
        with speaking("en"):
            return str(say("Brackets"))

    with speaking("es", AMERICAN):
        spoken = as_spoken()
    assert in_language(spoken, sheet) == "Parentheses"


def test_a_teacher_sees_students_and_her_files_keep_their_headings(server):
    room = Classroom(server)
    with room.client() as teacher:
        assert "Add a student" in teacher.get(f"{room.path}/pupils", headers=ASKS).text
        ours, theirs = (teacher.get(f"{room.path}/report.csv", headers=each) for each in ({}, ASKS))
    assert theirs.text.splitlines()[0] == ours.text.splitlines()[0]


def test_dates_and_times_are_written_the_american_way():
    assert catalogue(AMERICAN).gettext("%(day)s %(month)s") == "%(month)s %(day)s"
    times = [datetime(2030, 1, 1, hour, 5) for hour in (0, 12, 14)]
    assert [*map(time_of_day, times)] == ["00:05", "12:05", "14:05"]
    with speaking(AMERICAN):
        assert [*map(time_of_day, times)] == ["12:05\xa0AM", "12:05\xa0PM", "2:05\xa0PM"]


def test_the_command_line_prints_in_american(tmp_path):
    file = tmp_path / "kit.pdf"
    assert run(["print", "kit", "get9", "--language", "en-us", "-o", str(file)]) == 0
    assert "Card stock" in " ".join(text for _, text in page_sizes_and_texts(file.read_bytes()))
