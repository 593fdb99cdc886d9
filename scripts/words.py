"""Brings the translation catalogues up to date with the source, and lists what is left to do.

.venv/bin/python scripts/words.py               every catalogue
.venv/bin/python scripts/words.py fr Français   start another

The American catalogue has only the sentences that differ, and is drafted from `AMERICAN_WORDS`.
"""

import argparse
import re
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "src" / "zeronine"
READERS = [
    ("**/built/*", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2"),
    ("**.js", "javascript"),
]
OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": True}}
MARKS = {"say": None, "say_count": (1, 2), "sayCount": (1, 2), "_": None, "ngettext": (1, 2)}

AMERICAN = "en-US"
# Each pattern begins a word, in either case, and is never part of a blank.
AMERICAN_WORDS = {
    r"pupil": "student",
    r"practis": "practic",
    r"brackets\b": "parentheses",
    r"bracket\b": "parenthesis",
    r"maths\b": "math",
    r"(a|one|another|first|second|per) go\b(?! )": r"\1 try",
    r"(have|has|had|get|gets) (a|one|another) go\b": r"\1 \2 try",
    r"(?<=\(num\)[sd] )go\b": "try",
    r"((?<=\(num\)[sd] )|(?<=\(all\)s )|(?<=\{count\} ))goes\b": "tries",
    r"(two|three|few|several|many) goes\b": r"\1 tries",
    r"one long sum\b": "one long equation",
    r"rub out\b": "erase",
    r"ring (?=them|two|the\b)": "circle ",
    r"squared paper": "graph paper",
    r"(found|both|right|answer) first time\b": r"\1 on the first try",
    r"(?<=\(all\)s )first time\b": "on the first try",
    r"heap": "pile",
    r"(counts?|counts on) in (?=ones|twos|threes|fours|fives|eights|tens)": r"\1 by ",
    r"with no working out\b": "without calculating",
    r"(col|fav|neighb|behavi|hum|hon)our": r"\1or",
    r"(recogn|organ|memor|summar|real|emphas|general|visual|subit)is(?=e|ing|ation)": r"\1iz",
    r"(cancel|label|model|travel|total)l(?=ed|ing)": r"\1",
    r"(to|after)wards\b": r"\1ward",
    r"tick(s|ed|ing)?\b": r"check\1",
    r"(it|them|cards|sum|subtraction|division|way|turn|turned|go|goes|on) round\b": r"\1 around",
    r"round (?=the\b)": "around ",
    r"any more(?=[.!?,])": "anymore",
    r"switched (on|off)\b": r"turned \1",
    r"(turns?) running\b": r"\1 in a row",
    r"carry on\b": "keep going",
    r"ordinary pack": "ordinary deck",
    r"adverts\b": "ads",
    r"centre\b": "center",
    r"cosy\b": "cozy",
    r"grey\b": "gray",
    r"ladybird": "ladybug",
    r"learnt\b": "learned",
    r"licence": "license",
}


def marked() -> Catalog:
    """Every marked sentence, with the files that use it."""
    found = Catalog()
    for file, _, words, notes, _ in extract_from_dir(SOURCE, READERS, OPTIONS, MARKS, ["Note:"]):
        found.add(words, locations=[(Path(file).as_posix(), None)], auto_comments=notes)
    for message in found:
        message.flags.clear()
    return found


def in_american(sentence: str) -> str:
    for british, american in AMERICAN_WORDS.items():

        def reworded(found: re.Match[str], american: str = american) -> str:
            words = found.expand(american)
            return words[0].upper() + words[1:] if found[0][0].isupper() else words

        sentence = re.sub(rf"(?i)(?<!\{{)(?<!%\()\b{british}", reworded, sentence)
    return sentence


def american(source: Catalog, before: Catalog) -> Catalog:
    """An entry that is there already is kept, so any sentence can be written out specially."""
    kept = {each.id: each.string for each in before if all(each.string or [""])}
    words = Catalog("en_US", project="zeronine", fuzzy=False, header_comment="#")
    words.creation_date, words.language_team = before.creation_date, "American English"
    for message in source:
        was = kept.get(message.id, message.id)
        now = in_american(was) if isinstance(was, str) else tuple(map(in_american, was))
        if message.id and now != message.id:
            words.add(message.id, now, message.locations).flags.clear()
    return words


def update(language: str, source: Catalog, own_name: str | None = None) -> int:
    file = SOURCE / "words" / f"{language}.po"
    if file.exists():
        with file.open("rb") as old:
            words = read_po(old, locale=language.replace("-", "_"))
    else:
        words = Catalog(
            language.replace("-", "_"), project="zeronine", fuzzy=False, header_comment="#"
        )
        words.language_team = own_name or language
    if language == AMERICAN:
        words = american(source, words)
    else:
        words.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as new:
        write_po(new, words, width=0, ignore_obsolete=True, include_lineno=False)
    left = [each.id for each in words if each.id and not all(each.string or [""])]
    print(f"{file.name}: {len(words):,} sentences, {len(left):,} to translate.")
    return len(left)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", help="its code; without it, every catalogue")
    parser.add_argument("own_name", nargs="?", help="what a new language calls itself")
    given = parser.parse_args()
    there = [file.stem for file in sorted((SOURCE / "words").glob("*.po"))]
    source, wanted = marked(), [given.language] if given.language else there
    left = [update(each, source, given.own_name) for each in wanted]
    sys.exit(any(left))
