"""Today's puzzle: a pure function of a date and a size.

Cards are dealt again and again until the solver finds the deal as its `Daily` asks. The only chance
is a hash, since Python does not promise that `random` shuffles alike in every version.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import TypeVar

from zeronine.core.clock import A_DAY
from zeronine.core.dailies import Daily
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.tutor.awards import Scores
from zeronine.tutor.puzzle import answering
from zeronine.tutor.single import Single, single

T = TypeVar("T")

SIZES: Mapping[str, Phrase] = {"small": say("Small"), "middle": say("Middle"), "big": say("Big")}
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_GAMES = sorted(GAMES.values(), key=lambda game: game.name)


def day_named(text: str) -> date | None:
    """From "2026-12-31". No clock has a say, so a wrong one shuts nobody out."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if _DATE.fullmatch(text) and FIRST_DAY <= day <= LAST_DAY else None


def day_at(now: float) -> date:
    """In UTC, or the nearest day that has puzzles."""
    ordinal = date(1970, 1, 1).toordinal() + int(now // A_DAY)
    return date.fromordinal(min(LAST_DAY.toordinal(), max(FIRST_DAY.toordinal(), ordinal)))


def award_key(day: date, size: str) -> str:
    return f"daily:{day}:{size}"


def sizes_solved(scores: Scores, day: date) -> list[str]:
    return [size for size in SIZES if award_key(day, size) in scores]


def daily_of(day: date, size: str) -> tuple[AnyGame, Daily]:
    """The games take turns, from day to day and from size to size."""
    turn, place = divmod(day.toordinal() + [*SIZES].index(size), len(_GAMES))
    game = _GAMES[place]
    return game, game.dailies[size][turn % len(game.dailies[size])]


@lru_cache(maxsize=256)
def daily_puzzle(day: date, size: str) -> Single:
    (game, daily), seed = daily_of(day, size), f"{day} {size}"
    rules = game.rulebook.read_rules(daily.rules)
    [besides] = _drawn(daily.besides, 1, seed)
    deals = (_deal(daily, f"{seed} {tried}") | besides for tried in count())
    position = next(deal for deal in deals if _suits(game, rules, daily, deal))
    return single(game, rules, daily.kind, position)


def _deal(daily: Daily, seed: str) -> Json:
    return {
        place: tuple(sorted(_drawn(draw.among, draw.cards, f"{seed} {place}")))
        for place, draw in daily.places.items()
    }


def _drawn(among: Sequence[T], how_many: int, seed: str) -> list[T]:
    chance, left, drawn = int.from_bytes(sha256(seed.encode()).digest()), list(among), []
    for _ in range(how_many):
        chance, place = divmod(chance, len(left))
        drawn.append(left.pop(place))
    return drawn


def _suits(game: AnyGame, rules: object, daily: Daily, position: Json) -> bool:
    plays = list(game.rulebook.view_of(rules, position).plays())
    answers = answering(daily.kind, plays)
    return (
        len(answers) in daily.answers
        and len({play.cards for play in answers}) == len(answers)
        and all(len(play.cards) in daily.sizes for play in answers)
        and not any(map(game.grader.is_tricky, answers))
        and (daily.kind != "biggest" or len(answers) < len(plays))
    )
