"""What a teacher puts on the projector in a unit's lesson: children's plays, or a hand of hers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.lesson import Lesson
from zeronine.classroom.lessons.plan import Plan
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, Phrase, say, say_count
from zeronine.core.play import Play
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.home.coaching import Position
from zeronine.store import lesson_turns
from zeronine.store.lessons import StoredLesson
from zeronine.tutor.helping import RUNGS
from zeronine.tutor.units.shape import UnitLesson

MOST_CARDS = 12  # In a hand that can be read from the back of a room.
_SIDE_BY_SIDE = (2, 3)


class ShownPlay(NamedTuple):
    """A right play, with all that is needed to draw it and nothing about who found it."""

    game: AnyGame
    play: Play
    stored: Json  # Its "game", "rules", "position" and "text".

    @classmethod
    def from_json(cls, stored: Json) -> "ShownPlay | None":
        with suppress(ValueError):  # Today's referee may refuse what an older one took.
            game, _, view = position_from(stored)
            if not isinstance(play := view.judge(stored["text"]), Refusal):
                return cls(game, play, stored)
        return None

    @property
    def written(self) -> str:
        return str(self.play.to_json()["shown"])

    @property
    def key(self) -> str:
        """The same for the same play, from whichever hand."""
        return sha256(f"{self.game.name} {self.play}".encode()).hexdigest()[:12]


class Offered(NamedTuple):
    shown: ShownPlay
    finders: list[str]  # Pupils' ids, for the teacher's screen alone.


class PlayGroup(NamedTuple):
    title: Phrase
    plays: list[Offered]


def position_from(stored: Json) -> Position:
    return Position.from_json(GAMES[stored["game"]], stored["rules"], stored["position"])


def plays_to_pick_from(
    db: Connection, parts: Sequence[StoredLesson], lesson: UnitLesson
) -> list[PlayGroup]:
    """Each play once: the warm-up's, the rest by size, and then the lesson's own examples.

    Answers to a ticket or check are private, and a play that the last hint gave is not her own.
    """
    kinds = {part.id: Plan.from_json(part.body["plan"]).kind for part in parts}
    turns = lesson_turns.of(db, [each for each, kind in kinds.items() if kind != "questions"])
    offered: dict[str, Offered] = {}
    by_size: dict[int, list[Offered]] = {}  # The warm-up's are under 0.
    for turn in (turn for turn in turns if turn.hints < RUNGS):
        where = {"game": turn.game} | {name: turn.details[name] for name in ("rules", "position")}
        for shown in _right([where | {"text": text} for text in turn.details["plays"]]):
            if shown.key not in offered:
                size = 0 if kinds[turn.lesson_id] == "warm-up" else len(shown.play.cards)
                offered[shown.key] = Offered(shown, [])
                by_size.setdefault(size, []).append(offered[shown.key])
            if turn.pupil not in offered[shown.key].finders:
                offered[shown.key].finders.append(turn.pupil)
    groups = [
        PlayGroup(_title(size), sorted(some, key=lambda each: each.shown.play.cards))
        for size, some in sorted(by_size.items())
    ]
    examples = [Offered(each, []) for each in _examples(lesson) if each.key not in offered]
    return [*groups, *[PlayGroup(say("The lesson’s examples"), examples)] * bool(examples)]


def picked_from(groups: Sequence[PlayGroup], keys: Sequence[str]) -> tuple[Json, ...]:
    """Raises `ChoiceError`."""
    picked = [each.shown for group in groups for each in group.plays if each.shown.key in keys]
    if len(picked) not in _SIDE_BY_SIDE:
        raise ChoiceError(say("Tick two or three plays to put side by side."))
    return tuple(each.stored for each in picked)


def side_by_side(lesson: Lesson) -> list[ShownPlay]:
    """Until she has picked some, they are the lesson's examples."""
    step = lesson.plan.step
    if lesson.plan.kind != "discussion" or not (step and step.lesson):
        return []
    return list(_right(lesson.picked)) or _examples(step.lesson)


def typed_hand(game: AnyGame, fields: Mapping[str, str]) -> Json:
    """As a lesson stores it. Raises `ValueError` naming what cannot be."""
    _, rules, view = Position.typed_in(game, fields)
    position = view.position()
    if any(len(cards) > MOST_CARDS for cards in position.values() if isinstance(cards, Sequence)):
        raise ChoiceError(
            say("The projector has room for {most} cards in a row. Take some out.", most=MOST_CARDS)
        )
    return {"game": game.name, "rules": game.rulebook.write_rules(rules), "position": position}


def _examples(lesson: UnitLesson) -> list[ShownPlay]:
    hand = lesson.discussion.hand
    where = {"game": hand.game_name, "rules": hand.rules, "position": hand.position}
    return list(_right([where | {"text": text} for text in lesson.discussion.examples]))


def _right(stored: Sequence[Json]) -> Iterator[ShownPlay]:
    return filter(None, map(ShownPlay.from_json, stored))


def _title(size: int) -> Phrase:
    if not size:
        return say("From the warm-up")
    return say_count("With {count} card", "With {count} cards", size)
