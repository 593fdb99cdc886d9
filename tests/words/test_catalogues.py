"""Every marked sentence is translated, with the same blanks to fill."""

import re

import pytest
from babel.messages.pofile import read_po

from scripts.words import marked
from zeronine.core.phrase import say, say_count
from zeronine.words.languages import AMERICAN, LANGUAGES, best_of, speaking
from zeronine.words.po_files import FOLDER

TRANSLATED = [language for language in LANGUAGES if language != "en"]
BLANK = re.compile(r"\{\w*\}|%\(\w+\)[sd]|%%|[{}%<>]")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages_of(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_has_just_the_sentences_of_the_source(language):
    """If not, run scripts/words.py. A page's scripts get only those that it says they use."""

    def listed(messages):
        return {
            (tuple(forms(each.id)), any(file.endswith(".js") for file, _ in each.locations))
            for each in messages
            if each.id
        }

    assert listed(messages_of(language)) == listed(marked())


@pytest.mark.parametrize("language", [*TRANSLATED, AMERICAN])
def test_every_sentence_is_translated_with_the_same_blanks(language):
    faults = []
    for message in messages_of(language):
        blanks = [set(BLANK.findall(text)) for text in forms(message.id)]
        needed, allowed = set.intersection(*blanks), set.union(*blanks)
        for text in forms(message.string):
            if message.fuzzy or not text or not needed <= set(BLANK.findall(text)) <= allowed:
                faults.append((message.id, text))
    assert faults == []


def test_a_phrase_is_worded_when_it_is_read_not_when_it_is_made():
    phrase = say("It is not your turn yet.")
    with speaking("es"):
        spanish = str(phrase)
        assert str(say_count("{count} cow", "{count} cows", 2)) == "2 cows"
    assert spanish != str(phrase) == "It is not your turn yet."


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("fr-CA, ES-419;q=0.8, en;q=0.5", "es"),
        ("en-US,en;q=0.9,es;q=0.8", "en"),
        ("en;q=0.2, es;q=0.3", "es"),
        ("es;q=0", "en"),
        ("en-ES", "en"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_best_language_is_chosen(header, language):
    assert best_of(header) == language
