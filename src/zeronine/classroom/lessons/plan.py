"""What a teacher chooses for a lesson, and the rules and settings that follow for each table."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.stages import Stage
from zeronine.games import GAMES
from zeronine.tables.options import STEAL_SECONDS, Options, Steals
from zeronine.tutor.practice import PuzzleRequest
from zeronine.tutor.trail.route import STAGES
from zeronine.tutor.units.steps import UNIT_STEPS, UnitStep

FreeKind = Literal["pairs", "puzzles", "together", "stage"]  # Those that a teacher sets up.
Kind = FreeKind | Literal["warm-up", "discussion", "questions"]  # A unit's steps add these.
Pairing = Literal["random", "level", "hand"]

GRADES = (1, 2, 3, 4, 5)
KIND_NAMES = {
    "pairs": say("Games in pairs"),
    "puzzles": say("Puzzle set"),
    "together": say("Class against the bot"),
    "stage": say("Stage of the trail"),
    "warm-up": say("Warm-up"),
    "discussion": say("Discussion"),
    "questions": say("Exit ticket"),
}
OWN_NEXT_STAGE = say("Each pupil’s own next stage")
# The keys are stored, so they never change.
SUPPORTS = {
    "coach": say("Hints and questions"),
    "tell_no_play": say("Say when there is no play"),
    "side": say("Chart or balance open"),
    "read": say("Read to me"),
}
USUAL_SUPPORTS = ("coach", "tell_no_play")


class Plan(NamedTuple):
    """A stored format."""

    kind: Kind
    game_name: str
    rules: Json
    supports: tuple[str, ...] = USUAL_SUPPORTS
    own_grades: bool = True  # Whether pupils' saved grades replace `rules`. Stored as "own_levels".
    pairing: Pairing = "random"
    odd: Literal["trio", "bot"] = "trio"
    numbers: Mapping[str, int] = {}  # Each pupil's table, when pairing by hand.
    steals: Steals = "in-turn"  # A race rewards the fastest device.
    open_hands: bool = False
    choices: Mapping[str, str] = {}  # As the form had them, if `rules` are the teacher's own.
    puzzles: int = 10
    topic: str | None = None
    steal_timer: bool = True
    stage: str | None = None  # Its key, or None for each pupil's own next. It has its own rules.
    unit_step: str | None = None  # Of a unit's lesson, as "1.3:ticket"; or its check, "1:before".
    stages: Mapping[str, str] = {}  # The key of the stage that each of these pupils begins with.

    def to_json(self) -> Json:
        stored = self._asdict()
        stored["own_levels"] = stored.pop("own_grades")
        if not self.stages:
            del stored["stages"]
        return {k: v for k, v in stored.items() if v is not None or k not in ("stage", "unit_step")}

    @classmethod
    def from_json(cls, stored: Json) -> "Plan":
        fields: Json = stored | {"supports": tuple(stored["supports"])}
        return cls(own_grades=fields.pop("own_levels"), **fields)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_of_puzzles(self) -> bool:
        """Whether pupils work alone, each at their own pace."""
        return self.kind in ("puzzles", "stage") or self.sets_hands

    @property
    def sets_hands(self) -> bool:
        """Whether every pupil gets the same hands, which are its step's."""
        return self.kind in ("warm-up", "questions")

    @property
    def step(self) -> UnitStep | None:
        return UNIT_STEPS.get(self.unit_step or "")

    @property
    def activity(self) -> Phrase:
        return self.step.title if self.step else KIND_NAMES[self.kind]

    @property
    def trail_stage(self) -> Stage | None:
        return STAGES.get(self.stage or "")

    @property
    def subject(self) -> Phrase | str:
        """The game, the stage, or the unit's lesson."""
        if self.step:
            return self.step.subject
        if self.kind != "stage":
            return self.game.title
        if self.stages:
            return say("A stage for each group")
        return self.trail_stage.title if self.trail_stage else OWN_NEXT_STAGE

    @property
    def grade(self) -> int:
        """The preset that these rules are; or else the first at the same level of the game."""
        game = self.game
        ladder = {
            grade: game.rulebook.write_rules(game.menu.rules_at(grade))
            for grade in game.menu.presets
        }
        level = game.menu.level_of(game.rulebook.read_rules(self.rules))
        near = [
            g
            for g, rules in ladder.items()
            if game.menu.level_of(game.rulebook.read_rules(rules)) == level
        ]
        # A lesson from before a rule was added to the presets is still that preset.
        fitting = (grade for grade in near if ladder[grade].items() >= self.rules.items())
        return min(fitting, key=lambda grade: len(ladder[grade]), default=near[0])

    @property
    def options(self) -> Options:
        usual = options_with(self.supports)
        steal_seconds = STEAL_SECONDS if self.kind == "pairs" and self.steal_timer else None
        return replace(
            usual, steals=self.steals, open_hands=self.open_hands, steal_seconds=steal_seconds
        )

    def puzzle_request_for(self, grade: int | None) -> PuzzleRequest:
        rules = self.game.rulebook.read_rules(self.rules_for([grade]))
        return PuzzleRequest.for_rules(self.game, rules, self.topic)

    def rules_for(self, grades: Iterable[int | None]) -> Json:
        """Children of different grades play at the easiest of them."""
        if not self.own_grades:
            return self.rules
        menu = self.game.menu
        lowest = min((grade or self.grade for grade in grades), default=self.grade)
        return (
            self.rules
            if menu.choices_at(lowest) == menu.choices_at(self.grade)
            else self.game.rulebook.write_rules(menu.rules_at(lowest))
        )


def options_with(supports: Collection[str]) -> Options:
    return Options(
        pace="steady",
        steals="in-turn",
        bots_wait=True,
        coach="coach" in supports,
        tell_no_play="tell_no_play" in supports,
    )
