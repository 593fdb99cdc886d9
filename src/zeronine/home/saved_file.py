"""Reads a learner's saved file, which anyone may have written. `docs/saved-files.md` has its form.

Nothing is passed on as it came: what is stored is built from values that have been checked.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from zeronine.core.cards import BIGGEST_HAND
from zeronine.core.coach import FACT_RANGE
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.home.errors import UnusableFileError
from zeronine.home.saved_puzzles import FAULTS, read_comeback, read_run
from zeronine.home.saved_values import (
    game_of,
    items,
    moment,
    of_type,
    one_of,
    require,
    rules_and_position,
    whole,
)
from zeronine.tables.animals import PEOPLE_ANIMALS
from zeronine.tutor.awards import best_of
from zeronine.tutor.comebacks import MOST_KEPT, Comeback, comebacks_of
from zeronine.tutor.helping import RUNGS
from zeronine.tutor.progress import OPERATIONS
from zeronine.tutor.turns import ENDINGS, TURN_KINDS, digest_of

T = TypeVar("T")

SAVED_FORMAT = 1
LARGEST_SAVED_FILE = 20_000_000  # Bytes.

_PARTS = {"animal", "turns", "coming_back", "puzzles"}
_BIGGEST_PLAY = BIGGEST_HAND + 1
_LONGEST_LIST = 200  # Of one turn's plays, facts or wrong answers.
_AWARD_KEY = re.compile("[a-z0-9:-]{1,64}")
_MOST_AWARDS, _HIGHEST_SCORE = 20_000, 1_000_000

_NOT_PROGRESS = say(
    "That file holds something else, not progress. Choose one that was saved from My progress."
)


class SavedTurn(NamedTuple):
    """Flat, so that many thousands can come from another process without holding up this one."""

    digest: bytes
    text: str  # Its JSON.
    comeback: str | None  # The key of the one that it began, if it was a miss.


class SavedWork(NamedTuple):
    animal: str
    turns: list[SavedTurn]
    comebacks: list[Comeback]
    runs: dict[str, Json]  # By game.
    awards: dict[str, int]


def check_size(content: bytes) -> None:
    if len(content) > LARGEST_SAVED_FILE:
        raise UnusableFileError(say("That file is too big. The most is 20 MB."))


def read_saved_file(content: bytes) -> SavedWork:
    """Raises `UnusableFileError`, whose phrase names the cause."""
    check_size(content)
    document = _parsed(content)
    _require_progress(document)
    if document.get("animal") not in PEOPLE_ANIMALS:
        raise _damaged(say("its animal"))
    turns = _each(document, "turns", _turn, say("its list of turns"), _place_of_turn)
    comebacks = _each(
        document, "coming_back", read_comeback, say("its missed plays"), most=MOST_KEPT
    )
    runs = _each(document, "puzzles", read_run, say("its puzzles"), most=len(GAMES))
    if len(dict(runs)) < len(runs):
        raise _damaged(say("its puzzles"))
    awards = _each({"awards": []} | document, "awards", _award, say("its stars"), most=_MOST_AWARDS)
    return SavedWork(document["animal"], turns, comebacks, dict(runs), best_of(awards))


def _parsed(content: bytes) -> Json:
    try:
        document = json.loads(content)
    except (UnicodeDecodeError, json.JSONDecodeError) as error:
        raise UnusableFileError(_why_not_json(error)) from None
    except (ValueError, RecursionError):  # A number of endless digits, or endless brackets.
        raise UnusableFileError(_NOT_PROGRESS) from None
    if not isinstance(document, dict):
        raise UnusableFileError(_NOT_PROGRESS)
    return document


def _why_not_json(error: UnicodeDecodeError | json.JSONDecodeError) -> Phrase:
    if isinstance(error, UnicodeDecodeError):
        text = error.object[: error.start].decode(error.encoding, "replace")
    elif not (text := error.doc).strip():
        return say("That file is empty. Save it again from My progress.")
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        return say("That file is cut short or has been changed. Save it again from My progress.")
    return say("That is the wrong kind of file. Saved progress has a name that ends in .json.")


def _require_progress(document: Json) -> None:
    keys, number = document.keys(), document.get("format")
    if keys >= {"deck", "log"}:
        raise UnusableFileError(
            say("That is a saved game, not progress. Use “Open a saved game” on the home page.")
        )
    if keys >= {"pupils", "lessons"} or keys >= {"classes", "sign_ins"} or "class_id" in keys:
        raise UnusableFileError(
            say("That is a teacher’s copy of class work. Only progress saved at home opens here.")
        )
    if type(number) is int and number > SAVED_FORMAT and keys & _PARTS:
        raise UnusableFileError(
            say("That file is from a newer zeronine. This one must be updated to open it.")
        )
    if len(keys & _PARTS) < 2:
        raise UnusableFileError(_NOT_PROGRESS)
    if type(number) is not int or number != SAVED_FORMAT:
        raise _damaged(say("its format number"))


def _each(
    document: Json,
    key: str,
    read: Callable[[Json], T],
    part: Phrase,
    place: Callable[[int], Phrase] | None = None,
    most: int = LARGEST_SAVED_FILE,
) -> list[T]:
    listed, found = document.get(key), []
    if not isinstance(listed, list) or len(listed) > most:
        raise _damaged(part)
    for number, item in enumerate(listed, 1):
        try:
            found.append(read(item))
        except FAULTS:
            raise _damaged(place(number) if place else part) from None
    return found


def _place_of_turn(number: int) -> Phrase:
    return say("turn {number}", number=number)


def _damaged(part: Phrase) -> UnusableFileError:
    return UnusableFileError(
        say("That file is damaged in {part}. Save it again from My progress.", part=part)
    )


def _turn(saved: Json) -> SavedTurn:
    game, given = game_of(saved), saved["details"]
    slips = (None, *game.coach.slip_titles)
    details = rules_and_position(game, given["rules"], given["position"]) | {
        "plays": [of_type(text, str) for text in items(given["plays"], _LONGEST_LIST)],
        "facts": [_fact(each) for each in items(given["facts"], _LONGEST_LIST)],
        # A wrong answer is as it was typed, NULs and all. It is only ever stored as escaped JSON.
        "wrong": [
            {"text": of_type(each["text"], str), "slip": one_of(each["slip"], slips)}
            for each in items(given["wrong"], _LONGEST_LIST)
        ],
    }
    if "ending" in given:
        details["ending"] = one_of(given["ending"], ENDINGS)
    if "gap" in given:
        details["gap"] = of_type(given["gap"], bool)
    turn = {
        "at": moment(saved["at"]),
        "game": game.name,
        "kind": one_of(saved["kind"], TURN_KINDS),
        "found": whole(saved["found"], _BIGGEST_PLAY),
        "best": whole(saved["best"], _BIGGEST_PLAY),
        "hints": whole(saved["hints"], RUNGS),
        "details": details,
    }
    begun = comebacks_of([turn | {"learner": ""}])
    return SavedTurn(digest_of(turn), json.dumps(turn), begun[0].key if begun else None)


def _award(saved: Json) -> tuple[str, int]:
    """A key that this version does not know is kept, for one that does."""
    require(_AWARD_KEY.fullmatch(saved["key"]))
    return saved["key"], whole(saved["score"], _HIGHEST_SCORE)


def _fact(saved: object) -> list[Any]:
    sign, x, y = items(saved, 3)
    return [one_of(sign, OPERATIONS), whole(x, FACT_RANGE[-1]), whole(y, FACT_RANGE[-1])]
