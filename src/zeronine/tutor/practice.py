"""One learner's run of puzzles in one game. Pure, and stored whole after each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from zeronine.core.coach import Chosen, Ladder
from zeronine.core.game import Game, Json, Play, View
from zeronine.core.verdict import Refusal
from zeronine.tutor import puzzles
from zeronine.tutor.puzzles import Puzzle
from zeronine.tutor.skill import Skill, after_puzzle
from zeronine.tutor.turns import Effort, summarise

# A missed play takes every third place at most, so that a run is never all old trouble.
COMEBACK_EVERY = 3
# Those of a `Go` that are stored as they are.
_PLAIN_FIELDS = ("rules", "comeback", "found", "stumbled", "done", "reply")


@dataclass(frozen=True, slots=True)
class Wish:
    """What to practise. With no kind or topic, there is a mix."""

    level: str = ""
    kind: str | None = None
    topic: str | None = None


@dataclass(frozen=True, slots=True)
class Go:
    """The puzzle on the board, and how far the learner has got with it."""

    puzzle: Puzzle
    rules: Json
    comeback: tuple[str, int] | None = None  # Its key and visits, if it is the learner's own miss.
    found: tuple[str, ...] = ()
    effort: Effort = field(default_factory=Effort)
    stumbled: bool = False
    done: bool = False
    reply: Json | None = None  # To the last answer, with that answer's id.

    @property
    def right(self) -> bool:
        return self.done and not self.stumbled and not self.effort.hints

    @property
    def touched(self) -> bool:
        return self.stumbled or bool(self.found or self.effort.hints)

    def plays_in(self, view: View) -> list[Play]:
        """Those found so far, read back from their texts."""
        return [play for play in map(view.judge, self.found) if not isinstance(play, Refusal)]


@dataclass(frozen=True, slots=True)
class Run:
    game: Game[Any]
    wish: Wish = Wish()
    skills: Mapping[str, Skill] = field(default_factory=dict)  # By level.
    number: int = 0
    solved: int = 0
    go: Go | None = None
    lesson: tuple[str, int] | None = None  # The last that set puzzles, and `solved` at the time.

    def to_json(self) -> Json:
        go = self.go
        return {
            "wish": {"level": self.wish.level, "kind": self.wish.kind, "topic": self.wish.topic},
            "skills": {level: skill.to_json() for level, skill in self.skills.items()},
            "number": self.number,
            "solved": self.solved,
            "lesson": self.lesson,
            "go": go
            and {
                "puzzle": go.puzzle.to_json(),
                "hints": go.effort.hints,
                "wrong": go.effort.wrong,
                **{name: getattr(go, name) for name in _PLAIN_FIELDS},
            },
        }

    @classmethod
    def from_json(cls, game: Game[Any], stored: Json | None) -> "Run":
        if stored is None:
            return cls(game, Wish(next(iter(game.levels))))
        go = stored["go"]
        if go is not None:
            plain: Json = {
                name: tuple(go[name]) if isinstance(go[name], list) else go[name]
                for name in _PLAIN_FIELDS
            }
            go = Go(
                Puzzle.from_json(go["puzzle"]),
                effort=Effort(go["hints"], tuple(go["wrong"])),
                **plain,
            )
        skills = {level: Skill.from_json(skill) for level, skill in stored["skills"].items()}
        lesson = tuple(stored["lesson"]) if stored.get("lesson") else None
        wish = Wish(**stored["wish"])
        return cls(game, wish, skills, stored["number"], stored["solved"], go, lesson)

    def solved_in(self, lesson_id: str) -> int | None:
        """None if that lesson's puzzles have not been begun."""
        return self.solved - self.lesson[1] if self.lesson and self.lesson[0] == lesson_id else None

    @property
    def skill(self) -> Skill:
        return self.skills.get(self.wish.level, Skill())

    @property
    def wants_a_comeback(self) -> bool:
        return self.number % COMEBACK_EVERY == 0 and not (self.wish.kind or self.wish.topic)

    def rules_and_view(self, go: Go) -> tuple[object, View]:
        rules = self.game.read_rules(go.rules)
        return rules, self.game.view_of(rules, go.puzzle.position)

    def with_new_puzzle(self, luck: Random) -> "Run":
        game, wish = self.game, self.wish
        rules = game.rules_of_level(wish.level)
        puzzle = puzzles.make_puzzle(game, rules, self.skill.level, luck, wish.kind, wish.topic)
        return replace(self, number=self.number + 1, go=Go(puzzle, game.write_rules(rules)))

    def with_comeback(self, key: str, visits: int, miss: Json) -> "Run | None":
        puzzle = puzzles.from_miss(self.game, self.game.read_rules(miss["rules"]), miss["position"])
        if puzzle is None:
            return None
        return replace(self, number=self.number + 1, go=Go(puzzle, miss["rules"], (key, visits)))

    def answered(self, answer_id: str, answer: str | None) -> "Run":
        """A repeated id, or an answer to a finished puzzle, changes nothing."""
        go = self.go
        if go is None or go.done or (go.reply and go.reply["id"] == answer_id):
            return self
        rules, view = self.rules_and_view(go)
        result = puzzles.attempt(self.game, rules, go.puzzle, answer, go.found)
        phrase, text = result.phrase, result.text
        if result.counts_as_wrong and text is not None:
            go = replace(go, effort=go.effort.after_wrong(text))
            if slip := self.game.teacher.slip(view, text):
                phrase = slip.phrase
        if result.right and result.play and (result.done or go.puzzle.kind == "all"):
            go = replace(go, found=(*go.found, str(result.play)))
        play = result.play.to_json() if result.play else None
        reply = {"id": answer_id, "right": result.right, "words": str(phrase), "play": play}
        stumbled = go.stumbled or result.counts_as_wrong
        go = replace(go, stumbled=stumbled, done=result.done, reply=reply)
        return replace(self, go=go, solved=self.solved + go.done)

    def hinted(self, rung: int) -> "Run":
        go = self.go
        if go is None or go.done or rung <= go.effort.hints:
            return self
        return replace(self, go=replace(go, effort=go.effort._replace(hints=rung)))

    def ladder(self, go: Go, chosen: Chosen) -> Ladder:
        rules = self.game.read_rules(go.rules)
        return puzzles.hint_ladder(self.game, rules, go.puzzle, go.found, chosen)

    def judged(self, go: Go) -> "Run":
        """Move the skill. A comeback was not pitched to it, so it says nothing about it."""
        if go.comeback:
            return self
        skill = after_puzzle(self.skill, go.puzzle.difficulty, go.right)
        return replace(self, skills={**self.skills, self.wish.level: skill})

    def summary(self, go: Go) -> Json:
        rules, view = self.rules_and_view(go)
        return summarise(self.game, rules, view, "puzzle", go.plays_in(view), go.effort)
