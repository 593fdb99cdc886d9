"""The plays in a learner's album. They are read from her turns, so earlier work counts too.

She may have found thousands. They are sorted and counted by the outlines of their texts, and only
those that are to be shown go to the referee, since a text from a file may be wrong.
"""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from zeronine.core.cards import Cards, grandness
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.stickers import Outline, Sticker, Way, WayKey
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


_Outlines = list[tuple[FoundPlay, Outline]]
_Uses = list[tuple[FoundPlay, int]]  # The plays that hold one way, each with its place in them.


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
    outlines = _outlined(found)
    ways = {
        page: _ways_to_show(reversed(some.values()), len(some), NEWEST_WAYS)
        for page, some in _ways(outlines).items()
    }
    return Plays(ways, _biggest(outlines), _firsts(outlines))


def sheet_of(found: Iterable[FoundPlay], page: int | None, sheet: int) -> tuple[int, Ways]:
    """A job: this sheet of a page's ways, or the nearest, with its number. The first is 0.

    Here they are in order, so that she can see their patterns.
    """
    ways = _ways(_outlined(found))[page]
    sheet = max(0, min(sheet, (len(ways) - 1) // WAYS_ON_A_SHEET))
    keys = sorted(ways)[sheet * WAYS_ON_A_SHEET :][:WAYS_ON_A_SHEET]
    return sheet, _ways_to_show((ways[key] for key in keys), len(ways), WAYS_ON_A_SHEET)


def _outlined(found: Iterable[FoundPlay]) -> _Outlines:
    pairs = ((p, GAMES[p.game].coach.outline(_rules(p.game, p.rules), p.text)) for p in found)
    return [(play, outline) for play, outline in pairs if outline]


def _ways(outlines: _Outlines) -> dict[int | None, dict[WayKey, _Uses]]:
    pages: dict[int | None, dict[WayKey, _Uses]] = {page: {} for page in (*OWN_PAGES, None)}
    for play, outline in outlines:
        for place, key in enumerate(outline.ways):
            pages.get(key[0], pages[None]).setdefault(key, []).append((play, place))
    return pages


def _ways_to_show(ways: Iterable[_Uses], found: int, most: int) -> Ways:
    """Each as she first made it."""
    shown: list[Way] = []
    for uses in ways:
        right = (sticker[place] for play, place in uses if (sticker := _sticker(play)))
        if way := next(right, None):
            shown.append(way)
        else:
            found -= 1
        if len(shown) == most:
            break
    return Ways(found, shown)


def _biggest(outlines: _Outlines) -> list[tuple[int, Sticker]]:
    best: dict[Cards, Sticker] = {}
    for play, outline in sorted(outlines, key=lambda each: grandness(each[1].cards), reverse=True):
        if outline.cards not in best and (sticker := _sticker(play)):
            best[outline.cards] = sticker
            if len(best) == BIGGEST_PLAYS:
                break
    return [(len(cards), sticker) for cards, sticker in best.items()]


def _firsts(outlines: _Outlines) -> dict[str, Sticker]:
    firsts: dict[str, Sticker] = {}
    for play, outline in outlines:
        ideas = ("play", play.kind, _FIRST_OF_SIZE.get(len(outline.cards), ""), *outline.ideas)
        new = [idea for idea in ideas if idea in FIRSTS and idea not in firsts]
        if new and (sticker := _sticker(play)):
            firsts |= dict.fromkeys(new, sticker)
    return firsts


def _sticker(found: FoundPlay) -> Sticker:
    """Empty unless the referee accepts the play, and reads it as its outline does."""
    game, rules = GAMES[found.game], _rules(found.game, found.rules)
    try:
        play = game.rulebook.view_of(rules, json.loads(found.position)).judge(found.text)
    except ValueError:  # A later release may not allow a position that an earlier one stored.
        return ()
    if isinstance(play, Refusal):
        return ()
    agrees = game.coach.outline(rules, str(play)) == game.coach.outline(rules, found.text)
    return game.coach.sticker(play) if agrees else ()


@lru_cache(maxsize=1024)
def _rules(game: str, rules: str) -> object:
    return GAMES[game].rulebook.read_rules(json.loads(rules))
