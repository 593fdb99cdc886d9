"""A puzzle as it is stored, which plays answer it, and how hard it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from zeronine.core.cards import Cards
from zeronine.core.coach import GAP
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play

KINDS = ("find", "biggest", "all", "gap", "steal")


@dataclass(frozen=True, slots=True)
class Puzzle:
    kind: str
    position: Json = field(hash=False)
    difficulty: float
    topic: str | None = None
    # The rest belong to a gap puzzle.
    line: str | None = None  # As a child sees it.
    template: str | None = None  # As the referee reads it.
    choices: Cards = ()  # The hand cards that are not in the line already.

    def filled(self, card: int) -> str:
        return (self.template or GAP).replace(GAP, str(card))

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "position": _with_cards_as(list, self.position),
            "difficulty": self.difficulty,
            "topic": self.topic,
            "line": self.line,
            "template": self.template,
            "choices": list(self.choices),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Puzzle":
        return cls(
            kind=stored["kind"],
            position=_with_cards_as(tuple, stored["position"]),
            difficulty=stored["difficulty"],
            topic=stored["topic"],
            line=stored["line"],
            template=stored["template"],
            choices=tuple(stored["choices"]),
        )


def _with_cards_as(shape: type, position: Json) -> Json:
    return {
        key: shape(value) if isinstance(value, list | tuple) else value
        for key, value in position.items()
    }


def answering(kind: str, plays: Sequence[Play]) -> Sequence[Play]:
    """Of a position's plays, most cards first, those that the puzzle asks for."""
    if kind == "biggest":
        return [play for play in plays if len(play.cards) == len(plays[0].cards)]
    return plays


def play_difficulty(game: AnyGame, kind: str, answers: Sequence[Play]) -> float:
    """Finding them all is as hard as the hardest. Any other puzzle is as easy as its easiest."""
    difficulties = map(game.grader.difficulty, answers)
    return max(difficulties) if kind == "all" else min(difficulties)


def difficulty_of(game: AnyGame, kind: str, position: Json, of_plays: float, answers: int) -> float:
    """On the scale of plays: about 0.1 for the easiest, and 2 or more for the hardest."""
    more_to_find = 0.1 * (answers - 1) if kind == "all" else 0.0
    return round(max(0.05, of_plays + game.puzzles.clutter(position) + more_to_find), 2)
