"""The plays in a learner's album. They are read from her turns, so earlier work counts too."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from zeronine.core.cards import grandness
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.stickers import Sticker, Way
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tutor.helping import RUNGS

OWN_PAGES = (9, 10, 0)  # The ways to make any other number share a page.
NEWEST_WAYS = 6
WAYS_ON_A_SHEET = 60
BIGGEST_PLAYS = 3

FIRSTS: Mapping[str, Phrase] = {
    "play": say("My first play"),
    "taking-away": say("Taking away"),
    "three-cards": say("Three cards"),
    "four-cards": say("Four cards"),
    "five-cards": say("Five cards"),
    "two-dice": say("Two dice"),
    "two-calculations": say("Two sums at once"),
    "steal": say("A steal"),
    "grow": say("Growing a play"),
    "times": say("Times"),
    "sharing": say("Sharing"),
    "zero": say("The zero card"),
    "brackets": say("Brackets"),
    "cross-sum": say("A cross sum"),
    "joined": say("Joined cards"),
}
_FIRST_OF_SIZE = {3: "three-cards", 4: "four-cards", 5: "five-cards"}


class FoundPlay(NamedTuple):
    """Flat, so that thousands can go to another process without holding up this one."""

    game: str
    kind: str  # Of its turn. A puzzle that challenges a play counts as a "steal".
    text: str  # It may be from a file, and so be anything.
    rules: str  # JSON.
    position: str  # JSON.


class Ways(NamedTuple):
    found: int
    shown: list[Way]


class Plays(NamedTuple):
    ways: dict[int | None, Ways]  # The newest for each of `OWN_PAGES`, and with None for the rest.
    biggest: list[tuple[int, Sticker]]  # Each with its number of cards, the biggest first.
    firsts: dict[str, Sticker]  # In the order in which she came to them.


def found_in(turns: Iterable[Json]) -> list[FoundPlay]:
    """Each play once for each kind of turn, unless the last hint may have given it away."""
    found: dict[tuple[str, str, str], FoundPlay] = {}
    for turn in turns:
        if not turn["found"] or turn["hints"] >= RUNGS:
            continue
        details = turn["details"]
        kind = "steal" if "first_play" in details["position"] else turn["kind"]
        for text in details["plays"]:
            if (key := (turn["game"], kind, text)) not in found:
                setting = json.dumps(details["rules"]), json.dumps(details["position"])
                found[key] = FoundPlay(*key, *setting)
    return list(found.values())


def plays_of(found: Iterable[FoundPlay]) -> Plays:
    """A job. `found` is in the order stored."""
    stickers, firsts = [], dict[str, Sticker]()
    biggest: dict[object, tuple[tuple[int, int], Sticker]] = {}
    for kind, play, sticker in _judged(found):
        stickers.append(sticker)
        ideas = {"play", kind, _FIRST_OF_SIZE.get(len(play.cards)), *sticker.ideas}
        firsts |= {idea: sticker for idea in FIRSTS if idea in ideas and idea not in firsts}
        biggest.setdefault(play.cards, (grandness(play.cards), sticker))
    best = sorted(biggest.values(), key=lambda each: each[0], reverse=True)[:BIGGEST_PLAYS]
    ways = {
        page: Ways(len(some), some[::-1][:NEWEST_WAYS]) for page, some in _ways(stickers).items()
    }
    return Plays(ways, [(size, sticker) for (size, _), sticker in best], firsts)


def sheet_of(found: Iterable[FoundPlay], page: int | None, sheet: int) -> tuple[int, Ways]:
    """A job: this sheet of a page's ways, or the nearest, with its number. The first is 0.

    Here they are in order, so that she can see their patterns.
    """
    ways = sorted(_ways(sticker for _, _, sticker in _judged(found))[page])
    sheet = max(0, min(sheet, (len(ways) - 1) // WAYS_ON_A_SHEET))
    return sheet, Ways(len(ways), ways[sheet * WAYS_ON_A_SHEET :][:WAYS_ON_A_SHEET])


def _ways(stickers: Iterable[Sticker]) -> dict[int | None, list[Way]]:
    """By page, each as she first made it."""
    pages: dict[int | None, dict[object, Way]] = {page: {} for page in (*OWN_PAGES, None)}
    for sticker in stickers:
        for way in sticker.ways:
            pages.get(way.makes, pages[None]).setdefault((way.makes, way.key), way)
    return {page: list(ways.values()) for page, ways in pages.items()}


def _judged(found: Iterable[FoundPlay]) -> Iterator[tuple[str, Play, Sticker]]:
    """Only what the referee accepts."""
    for name, kind, text, rules, position in found:
        game = GAMES[name]
        try:
            view = game.rulebook.view_of(_rules(name, rules), json.loads(position))
        except ValueError:
            continue
        if not isinstance(play := view.judge(text), Refusal):
            yield kind, play, game.coach.sticker(play)


@lru_cache(maxsize=64)
def _rules(game: str, rules: str) -> object:
    return GAMES[game].rulebook.read_rules(json.loads(rules))
