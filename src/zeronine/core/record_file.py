"""From the bytes of a saved record to its JSON, however an editor saved them."""

import json
from itertools import chain

from zeronine.core.phrase import Phrase, say
from zeronine.core.record import RecordError

LARGEST_RECORD = 1_000_000  # Bytes. The longest possible game needs under a tenth of this.
_DEEPEST_NESTING = 100  # A record needs 3. Near Python's limit, even quoting a value would fail.
_TOO_DEEP = say("The file is nested too deeply to be a game record.")


def parse_record(content: bytes) -> object:
    if len(content) > LARGEST_RECORD:
        raise RecordError(say("The file is over 1 MB, which is too big to be a game record."))
    try:
        document = _load(content)
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and error.encoding.startswith("utf"):
            raise RecordError(say("The file is cut short, in the middle of a character.")) from None
        raise RecordError(say("The file is not text, so it is not a game record.")) from None
    except json.JSONDecodeError as error:
        raise RecordError(_json_fault(error)) from None
    except RecursionError:
        raise RecordError(_TOO_DEEP) from None
    except ValueError:
        raise RecordError(say("The file holds a number too long to be in a game record.")) from None
    if _is_too_deep(document):
        raise RecordError(_TOO_DEEP)
    return document


def _load(content: bytes) -> object:
    """`json` reads any UTF. What it refuses may still be a record that an old editor saved."""
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        text = error.doc
    except UnicodeDecodeError as error:
        if error.encoding != "utf-8":
            raise
        text = error.object.decode("cp1252")  # A move may hold × or ÷, so nothing can be dropped.
    # Old DOS tools end a file with Ctrl-Z, and each round trip may add a mark.
    return json.loads(text.lstrip("\ufeff").rstrip("\x1a\0 \t\r\n"))


def _is_too_deep(document: object) -> bool:
    level = [document]
    for _ in range(_DEEPEST_NESTING):
        lists = [each for each in level if isinstance(each, list)]
        objects = [each.values() for each in level if isinstance(each, dict)]
        level = [*chain(*lists, *objects)]
    return bool(level)


def _json_fault(error: json.JSONDecodeError) -> Phrase:
    text = error.doc
    if not text:
        return say("The file is empty.")
    place = say("line {line}, column {column}", line=error.lineno, column=error.colno)
    if not text.lstrip().startswith("{"):
        return say(
            "The file is not a game record: a record is JSON and begins with {sign}.", sign="{"
        )
    if error.msg.startswith("Extra"):
        return say(
            "The file goes on after the record ends, at {place}. Keep one record in a file.",
            place=place,
        )
    if not any(mark in text[error.pos :] for mark in ",]}") or error.msg.startswith("Unterminated"):
        return say("The file is cut short: its JSON stops at {place}.", place=place)
    fault = error.msg.removesuffix(" at")
    return say(
        "The file is damaged: its JSON is wrong at {place} ({fault}).", place=place, fault=fault
    )
