"""A round: a few puzzles that end. A course says which. Pure, and stored whole after each step."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.core.play import Play
from zeronine.tutor.awards import Scores
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.practice import Attempt, Run
from zeronine.tutor.puzzles import Puzzle

# An example is pointed out tap by tap, so it is not her work. "again" was missed in this round.
# "easier" is from an earlier stage.
Role = Literal["example", "helped", "easier", "own", "again", "comeback"]


class Item(NamedTuple):
    """One puzzle of a round."""

    puzzle: Puzzle
    rules: Json
    role: Role = "own"
    hardness: float = 0.0  # Within its course, from 0 to 1.
    comeback: tuple[str, int] | None = None

    def to_json(self) -> Json:
        return self._asdict() | {"puzzle": self.puzzle.to_json()}

    @classmethod
    def from_json(cls, stored: Json) -> "Item":
        comeback = stored["comeback"] and tuple(stored["comeback"])
        puzzle = Puzzle.from_json(stored["puzzle"])
        return cls(puzzle, stored["rules"], stored["role"], stored["hardness"], comeback)


class Result(NamedTuple):
    """An item that is over."""

    item: Item
    solved: bool
    right: bool  # With no hint and no wrong answer.
    plays: Sequence[str] = ()


class Course(ABC):
    """Which puzzles a round has, when it ends, and what it earns."""

    key: str  # Where its round is stored. It has a colon.
    game: AnyGame
    length: int  # The most items that a round has.
    may_skip = False
    earns_rank = True
    starts_again = True  # Whether coming back to a finished round begins another.

    @property
    def name(self) -> str:
        """Tells apart courses that share a key. Opening one drops the round of another."""
        return self.key

    def prepare(self) -> None:  # noqa: B027
        """Fill any cache that is too slow to fill while others wait."""

    @abstractmethod
    def next_item(
        self, past: Sequence[Result], rng: Random, earned: Scores, due: Sequence[Comeback]
    ) -> Item: ...

    def is_over(self, past: Sequence[Result]) -> bool:
        return len(past) >= self.length

    @abstractmethod
    def scores(self, past: Sequence[Result]) -> Scores:
        """The awards for a round that is over."""

    def idea(self, past: Sequence[Result], item: Item) -> Phrase | None:
        """What to say above the item that follows `past`."""
        return None


@dataclass(frozen=True, slots=True)
class Round:
    name: str  # Its course's.
    run: Run  # The puzzle on the board. Its number goes on from round to round.
    item: Item | None = None
    past: tuple[Result, ...] = ()  # With `item`, once that is over.
    ended: bool = False  # Whether `item` is over.
    began: float = 0.0  # Turns from before then are no part of it.

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "run": self.run.to_json(),
            "item": self.item and self.item.to_json(),
            "past": [each._asdict() | {"item": each.item.to_json()} for each in self.past],
            "ended": self.ended,
            "began": self.began,
        }

    @classmethod
    def from_json(cls, course: Course, stored: Json | None) -> "Round":
        """Another course's round leaves only its number behind."""
        if stored is None or stored["name"] != course.name:
            return cls(
                course.name, Run(course.game, number=stored["run"]["number"] if stored else 0)
            )
        past = (Result(**each | {"item": Item.from_json(each["item"])}) for each in stored["past"])
        run, item = Run.from_json(course.game, stored["run"]), Item.from_json(stored["item"])
        return cls(course.name, run, item, tuple(past), stored["ended"], stored["began"])

    @property
    def before_item(self) -> Sequence[Result]:
        return self.past[:-1] if self.ended else self.past

    def with_item(self, item: Item) -> "Round":
        attempt = Attempt(item.puzzle, item.rules, item.comeback)
        run = replace(self.run, number=self.run.number + 1, attempt=attempt)
        return replace(self, run=run, item=item, ended=False)

    def with_run(self, run: Run) -> "Round":
        """After an answer or a hint."""
        if run is self.run or self.ended:
            return self
        after = replace(self, run=run)
        return after.with_item_over() if run.attempt and run.attempt.done else after

    def with_item_over(self) -> "Round":
        attempt = self.run.attempt
        if self.ended or attempt is None or self.item is None:
            return self
        result = Result(self.item, attempt.done, attempt.right, attempt.found)
        return replace(self, past=(*self.past, result), ended=True)

    def plays_of(self, result: Result) -> list[Play]:
        attempt = Attempt(result.item.puzzle, result.item.rules, found=tuple(result.plays))
        return attempt.plays_in(self.run.rules_and_view(attempt)[1])


def put_aside(stored: Json) -> Json:
    """A stored round as that of no course, so that the next to open it starts afresh."""
    return {"name": "", "run": {"number": stored["run"]["number"]}, "began": 0.0}
