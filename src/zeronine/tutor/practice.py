"""One learner's run of puzzles in one game. Pure, and stored whole after each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from zeronine.core.cards import Cards
from zeronine.core.coach import Chosen, Ladder
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.tutor import comebacks, puzzles
from zeronine.tutor.comebacks import Comeback
from zeronine.tutor.puzzles import Puzzle
from zeronine.tutor.skill import Skill, after_puzzle
from zeronine.tutor.turns import Tries, summarise

# Those of an `Attempt` that are stored as they are.
_PLAIN_FIELDS = ("rules", "comeback", "found", "stumbled", "done", "reply")

RUN_LENGTH = 5  # Puzzles solved between one look back and the next.
_MOST_REMADE, _HARDER_BY = 12, 0.15


@dataclass(frozen=True, slots=True)
class PuzzleRequest:
    """What to practise. With no kind or topic, there is a mix."""

    level: str = ""
    kind: str | None = None
    topic: str | None = None
    target: int | None = None  # None for the published one.

    def rules_in(self, game: AnyGame) -> object:
        return game.menu.puzzle_rules(self.level, self.target)

    @classmethod
    def for_grade(cls, game: AnyGame, grade: int | None) -> "PuzzleRequest":
        return cls.for_rules(game, game.menu.rules_at(grade))

    @classmethod
    def for_rules(cls, game: AnyGame, rules: object, topic: str | None = None) -> "PuzzleRequest":
        """At their level, and with their target if that is offered and has the topic."""
        level, target = game.menu.level_of(rules), game.menu.target_of(rules)
        is_offered = topic in game.puzzles.topics(game.menu.rules_of_level(level))
        return cls(level, topic=topic if is_offered else None).aiming_at(game, target)

    def aiming_at(self, game: AnyGame, target: int | None) -> "PuzzleRequest":
        if target not in game.menu.targets.get(self.level, ()):
            return self
        rules = game.menu.puzzle_rules(self.level, target)
        has_topic = self.topic is None or self.topic in game.puzzles.topics(rules)
        return replace(self, target=game.menu.target_of(rules)) if has_topic else self

    @classmethod
    def nearest(cls, game: AnyGame, level: str, kind: str, topic: str) -> "PuzzleRequest":
        """What is unknown is left open. A topic moves the level to the first that reaches it."""
        levels = game.menu.levels
        level = level if level in levels else game.menu.usual_level
        reaching = [
            each
            for each in (level, *levels)
            if topic in game.puzzles.topics(game.menu.rules_of_level(each))
        ]
        known_kind = kind if kind in puzzles.KINDS else None
        return cls(reaching[0], known_kind, topic) if reaching else cls(level, known_kind)


@dataclass(frozen=True, slots=True)
class Attempt:
    """The puzzle on the board, and how far the learner has got with it."""

    puzzle: Puzzle
    rules: Json
    comeback: tuple[str, int] | None = None  # Its key and visits, if it is the learner's own miss.
    found: tuple[str, ...] = ()
    tries: Tries = field(default_factory=Tries)
    stumbled: bool = False
    done: bool = False
    reply: Json | None = None  # To the last answer, with that answer's id.
    later_rung: int = 0  # The rung reached since a play was last found.

    @property
    def rung(self) -> int:
        """Of the hints for the play that is being looked for now."""
        return self.later_rung if self.found else self.tries.hints

    @property
    def right(self) -> bool:
        return self.done and not self.stumbled and not self.tries.hints

    @property
    def touched(self) -> bool:
        return self.stumbled or bool(self.found or self.tries.hints)

    @property
    def tried(self) -> bool:
        """Whether it has had an answer or a hint."""
        return self.touched or self.reply is not None

    def plays_in(self, view: View) -> list[Play]:
        """Those found so far, read back from their texts."""
        return [play for play in map(view.judge, self.found) if not isinstance(play, Refusal)]


@dataclass(frozen=True, slots=True)
class Run:
    game: AnyGame
    request: PuzzleRequest = PuzzleRequest()
    skills: Mapping[str, Skill] = field(default_factory=dict)  # By level.
    number: int = 0
    solved: int = 0
    attempt: Attempt | None = None
    # The id of the last set of puzzles, and `solved` when it began. It is stored as "lesson".
    last_set: tuple[str, int] | None = None
    lately: tuple[Json, ...] = ()  # Each "rules", "position" and "play" since the last look back.
    asked: tuple[frozenset[Cards], ...] = ()  # The answers to the last two puzzles.

    def to_json(self) -> Json:
        attempt = self.attempt
        return {
            "wish": {
                "level": self.request.level,
                "kind": self.request.kind,
                "topic": self.request.topic,
                **({"target": self.request.target} if self.request.target else {}),
            },
            "skills": {level: skill.to_json() for level, skill in self.skills.items()},
            "number": self.number,
            "solved": self.solved,
            "lesson": self.last_set,
            **({"lately": list(self.lately)} if self.lately else {}),
            **({"asked": [sorted(each) for each in self.asked]} if self.asked else {}),
            "go": attempt
            and {
                "puzzle": attempt.puzzle.to_json(),
                "hints": attempt.tries.hints,
                "wrong": attempt.tries.wrong,
                **{name: getattr(attempt, name) for name in _PLAIN_FIELDS},
                **({"rung": attempt.later_rung} if attempt.later_rung else {}),
            },
        }

    @classmethod
    def from_json(cls, game: AnyGame, stored: Json | None) -> "Run":
        if stored is None:
            return cls(game, PuzzleRequest(game.menu.usual_level))
        attempt = stored["go"]
        if attempt is not None:
            plain: Json = {
                name: tuple(attempt[name]) if isinstance(attempt[name], list) else attempt[name]
                for name in _PLAIN_FIELDS
            }
            attempt = Attempt(
                Puzzle.from_json(attempt["puzzle"]),
                tries=Tries(attempt["hints"], tuple(attempt["wrong"])),
                later_rung=attempt.get("rung", 0),
                **plain,
            )
        skills = {level: Skill.from_json(skill) for level, skill in stored["skills"].items()}
        last_set = tuple(stored["lesson"]) if stored.get("lesson") else None
        request = PuzzleRequest(**stored["wish"])
        run = cls(game, request, skills, stored["number"], stored["solved"], attempt, last_set)
        asked = tuple(frozenset(map(tuple, each)) for each in stored.get("asked", ()))
        return replace(run, lately=tuple(stored.get("lately", ())), asked=asked)

    def solved_in(self, set_id: str) -> int | None:
        """None if that set of puzzles has not been begun."""
        last = self.last_set
        return self.solved - last[1] if last and last[0] == set_id else None

    @property
    def skill(self) -> Skill:
        return self.skills.get(self.request.level, Skill())

    @property
    def is_at_an_end(self) -> bool:
        return bool(self.attempt and self.attempt.done) and self.solved % RUN_LENGTH == 0

    @property
    def wants_a_comeback(self) -> bool:
        is_narrowed = self.request.kind or self.request.topic
        return comebacks.has_a_place(self.number, in_the_mix=not is_narrowed)

    def rules_and_view(self, attempt: Attempt) -> tuple[object, View]:
        rules = self.game.rulebook.read_rules(attempt.rules)
        return rules, self.game.rulebook.view_of(rules, attempt.puzzle.position)

    def plays_lately(self) -> list[Play]:
        rulebook = self.game.rulebook
        judged = (
            rulebook.view_of(rulebook.read_rules(each["rules"]), each["position"]).judge(
                each["play"]
            )
            for each in self.lately
        )
        return [play for play in judged if not isinstance(play, Refusal)]

    def with_new_puzzle(self, rng: Random) -> "Run":
        """No answer comes three times running. Where the easy ones are few, it takes a harder."""
        game, request = self.game, self.request
        rules = request.rules_in(game)
        for remade in range(_MOST_REMADE):
            difficulty = self.skill.difficulty + _HARDER_BY * max(0, remade - 2)
            puzzle = puzzles.make_puzzle(game, rules, difficulty, rng, request.kind, request.topic)
            if run := self._with_attempt(Attempt(puzzle, game.rulebook.write_rules(rules))):
                return run
        return replace(self, asked=()).with_new_puzzle(rng)

    def _with_attempt(self, attempt: Attempt) -> "Run | None":
        """None if one answer would do for it and for both of the last two."""
        rules = self.game.rulebook.read_rules(attempt.rules)
        right = frozenset(play.cards for play in puzzles.answers(self.game, rules, attempt.puzzle))
        if len(self.asked) == 2 and right.intersection(*self.asked):
            return None
        lately = self.lately if self.solved % RUN_LENGTH else ()
        asked = (*self.asked[-1:], right)
        return replace(self, number=self.number + 1, attempt=attempt, lately=lately, asked=asked)

    def with_comeback(self, comeback: Comeback) -> "Run | None":
        key, visits, miss = comeback.key, comeback.visits, comeback.miss
        puzzle = puzzles.from_miss(
            self.game, self.game.rulebook.read_rules(miss["rules"]), miss["position"]
        )
        if puzzle is None:
            return None
        return self._with_attempt(Attempt(puzzle, miss["rules"], (key, visits)))

    def answered(self, answer_id: str, answer: str | None, *, coached: bool = True) -> "Run":
        """A repeated id, or an answer to a finished puzzle, changes nothing.

        Unless `coached`, a wrong answer is refused without naming its slip, as at a table.
        """
        attempt = self.attempt
        if attempt is None or attempt.done or (attempt.reply and attempt.reply["id"] == answer_id):
            return self
        rules, view = self.rules_and_view(attempt)
        result = puzzles.mark(self.game, rules, attempt.puzzle, answer, attempt.found)
        phrase, text = result.phrase, result.text
        if result.counts_as_wrong and text is not None:
            attempt = replace(attempt, tries=attempt.tries.after_wrong(text))
            # A slip may be about any part of the line, and in a gap's only one card is the child's.
            names_slips = coached and attempt.puzzle.kind != "gap"
            if slip := self.game.coach.slip(view, text) if names_slips else None:
                phrase = slip.phrase
        if result.right and result.play and (result.done or attempt.puzzle.kind == "all"):
            attempt = replace(attempt, found=(*attempt.found, str(result.play)), later_rung=0)
        play = result.play.to_json() if result.play else None
        reply = {"id": answer_id, "right": result.right, "words": str(phrase), "play": play}
        stumbled = attempt.stumbled or result.counts_as_wrong
        attempt = replace(attempt, stumbled=stumbled, done=result.done, reply=reply)
        lately = self.lately
        if attempt.done and result.play:
            solved = {"rules": attempt.rules, "position": view.position(), "play": str(result.play)}
            lately = (*lately, solved)[-RUN_LENGTH:]
        return replace(self, attempt=attempt, solved=self.solved + attempt.done, lately=lately)

    def hinted(self, rung: int) -> "Run":
        attempt = self.attempt
        if attempt is None or attempt.done or rung <= attempt.rung:
            return self
        tries = attempt.tries._replace(hints=max(rung, attempt.tries.hints))
        later_rung = rung if attempt.found else 0
        return replace(self, attempt=replace(attempt, tries=tries, later_rung=later_rung))

    def ladder(self, attempt: Attempt, chosen: Chosen, built: Json | None = None) -> Ladder:
        rules = self.game.rulebook.read_rules(attempt.rules)
        return puzzles.hint_ladder(self.game, rules, attempt.puzzle, attempt.found, chosen, built)

    def judged(self, attempt: Attempt) -> "Run":
        """Move the skill. A comeback was not pitched to it, so it says nothing about it."""
        if attempt.comeback:
            return self
        skill = after_puzzle(self.skill, attempt.puzzle.difficulty, attempt.right)
        return replace(self, skills={**self.skills, self.request.level: skill})

    def summary(self, attempt: Attempt) -> Json:
        rules, view = self.rules_and_view(attempt)
        turn = summarise(self.game, rules, view, "puzzle", attempt.plays_in(view), attempt.tries)
        if attempt.puzzle.kind == "gap":  # All of its play but one card was given to her.
            turn["details"]["gap"] = True
        return turn
