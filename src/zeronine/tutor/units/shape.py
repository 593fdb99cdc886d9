"""What a unit and its lessons are made of. A test checks every number in them with the solver."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from zeronine.core.coach import Standard
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.stages import Stage
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tutor.puzzle import answering
from zeronine.tutor.single import Single, single
from zeronine.tutor.trail.route import STAGES

StepKey = Literal["warm-up", "play", "discussion", "ticket"]  # Stored, so they never change.


class Step(NamedTuple):
    key: StepKey
    title: Phrase
    minutes: int


STEPS = (
    Step("warm-up", say("Warm-up"), 6),
    Step("play", say("Game time"), 12),
    Step("discussion", say("Discussion"), 8),
    Step("ticket", say("Exit ticket"), 4),
)


class Hand(NamedTuple):
    """A chosen position, and what is asked about it."""

    game_name: str
    rules: Json  # Those that are not the game's usual ones.
    position: Json
    kind: str = "find"  # Of puzzle.
    template: str = ""  # For a gap.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def single(self) -> Single:
        rules = self.game.rulebook.read_rules(self.rules)
        return single(self.game, rules, self.kind, self.position, self.template)

    @property
    def view(self) -> View:
        return self.game.rulebook.view_of(self.game.rulebook.read_rules(self.rules), self.position)

    @property
    def answers(self) -> list[Play]:
        """From the solver, one for each set of cards that answers what is asked."""
        view = self.view
        if self.kind != "gap":
            return list(answering(self.kind, list(view.plays())))
        puzzle = self.single.puzzle
        filled = (view.judge(puzzle.filled(card)) for card in sorted(set(puzzle.choices)))
        return [play for play in filled if not isinstance(play, Refusal)]


class Expected(NamedTuple):
    """Something that a child is likely to offer."""

    text: str  # As the referee reads it.
    note: Phrase  # For the teacher: the thinking behind it, or what to ask next.


class WarmUp(NamedTuple):
    hand: Hand
    launch: Phrase  # What the teacher does and says.
    answers: tuple[Expected, ...]  # One for each of the hand's answers.
    slips: tuple[Expected, ...]  # Each is wrong.


class GameTime(NamedTuple):
    """Games in pairs."""

    game_name: str
    rules: Json
    purpose: Phrase  # For the children: what to look for, or to say, as they play.
    watch_for: Phrase  # For the teacher, as she goes round.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def table_rules(self) -> object:
        return self.game.rulebook.read_rules(self.rules)


class Discussion(NamedTuple):
    pick: Phrase  # Which of the children's plays to put side by side.
    hand: Hand
    examples: tuple[str, ...]  # Two or three plays of `hand`, for a class that has none stored.
    questions: tuple[tuple[Phrase, Phrase], ...]  # Each with the answer to listen for.


class Change(NamedTuple):
    """A way to make a lesson easier or harder."""

    how: Phrase  # With paper cards.
    stage_key: str  # On a screen.

    @property
    def stage(self) -> Stage:
        return STAGES[self.stage_key]


class Question(NamedTuple):
    """Of an exit ticket or a check. It asks for one play."""

    hand: Hand
    # What it asks of a child, in words for a parent: "Find two cards that make 10". It names no
    # strategy, since an answer does not show how it was found.
    skill: Phrase
    stage_key: str  # What to practise after missing it.

    @property
    def stage(self) -> Stage:
        return STAGES[self.stage_key]


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class UnitLesson:
    key: str  # Such as "1.3". Stored and in addresses, so it never changes.
    title: Phrase
    aim: Phrase
    standards: tuple[Standard, ...]
    warm_up: WarmUp
    play: GameTime
    discussion: Discussion
    easier: Change
    harder: Change
    ticket: tuple[Question, Question]


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Unit:
    number: int
    title: Phrase
    about: Phrase
    grades: tuple[int, int]  # The lowest and the highest.
    lessons: tuple[UnitLesson, ...]
    # Matched by place: the same skill and shape, with other numbers.
    before: tuple[Question, ...]
    after: tuple[Question, ...]
