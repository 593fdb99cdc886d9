"""Brings the translation catalogues up to date with the source, and lists what is left to do.

.venv/bin/python scripts/words.py               every catalogue
.venv/bin/python scripts/words.py fr Français   start another
"""

import argparse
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


def marked() -> Catalog:
    """Every marked sentence, with the files that use it."""
    found = Catalog()
    for file, _, words, notes, _ in extract_from_dir(SOURCE, READERS, OPTIONS, MARKS, ["Note:"]):
        found.add(words, locations=[(Path(file).as_posix(), None)], auto_comments=notes)
    for message in found:
        message.flags.clear()
    return found


def update(language: str, own_name: str | None = None) -> int:
    file = SOURCE / "words" / f"{language}.po"
    if file.exists():
        with file.open("rb") as old:
            words = read_po(old, locale=language)
    else:
        words = Catalog(language, project="zeronine", fuzzy=False, header_comment="#")
        words.language_team = own_name or language
    words.update(marked(), no_fuzzy_matching=True, update_creation_date=False)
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
    left = [
        update(each, given.own_name) for each in ([given.language] if given.language else there)
    ]
    sys.exit(any(left))
