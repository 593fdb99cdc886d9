"""From the lesson form's answers to a plan, and back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar, get_args

from zeronine.classroom.lessons.plan import SUPPORTS, FreeKind, Pairing, Plan
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.games import GAMES
from zeronine.tutor.trail.route import STAGES

T = TypeVar("T")
Answers = dict[str, str]

PUZZLE_COUNTS = (5, 10, 15, 20)
MOST_AT_A_TABLE = 4
_OWN_RULES = "own"
_LONGEST_ANSWER = 32


class Preset(NamedTuple):
    key: str
    grade: int
    about: Phrase
    plan: Plan


def presets() -> list[Preset]:
    found = [
        Preset(
            f"{name}:{grade}",
            grade,
            preset.about,
            Plan("pairs", name, game.rulebook.write_rules(game.menu.rules_at(grade))),
        )
        for name, game in GAMES.items()
        for grade, preset in game.menu.presets.items()
    ]
    return sorted(found, key=lambda preset: preset.grade)


def answers_for(last: Plan | None, wanted: Mapping[str, str], *, ticked: bool = True) -> Answers:
    plan = last or next(p.plan for p in presets() if p.grade == p.plan.game.menu.usual_grade)
    answers = {
        name: value for game in GAMES.values() for name, value in game.menu.first_choices.items()
    }
    answers |= {
        "kind": plan.kind,
        "preset": f"{plan.game_name}:{_OWN_RULES if plan.choices else plan.grade}",
        "pairing": plan.pairing,
        "odd": plan.odd,
        "steals": plan.steals,
        "steal_timer": "yes" if plan.steal_timer else "no",
        "open_hands": "yes" if plan.open_hands else "no",
        "puzzles": str(plan.puzzles),
        f"topic_{plan.game_name}": plan.topic or "",
        "stage": plan.stage or "",
        **plan.choices,
        **{f"table_{pupil}": str(number) for pupil, number in plan.numbers.items()},
    }
    if ticked:
        answers |= dict.fromkeys([*plan.supports, *["own_levels"] * plan.own_grades], "on")
    if wanted.get("kind") in get_args(FreeKind):
        answers["kind"] = wanted["kind"]
        answers["stage"] = wanted["stage"] if wanted.get("stage") in STAGES else ""
    if game := GAMES.get(wanted.get("game", "")):
        grade = next(
            (g for g in game.menu.presets if str(g) == wanted.get("grade")), game.menu.usual_grade
        )
        answers |= {"preset": f"{game.name}:{grade}", f"topic_{game.name}": wanted.get("topic", "")}
    return answers


def read_plan(answers: Mapping[str, str], pupils: Iterable[str]) -> Plan:
    """Raises `ValueError` naming the choice that cannot be had."""
    answers = {name: answer[:_LONGEST_ANSWER] for name, answer in answers.items()}
    name, _, grade = answers.get("preset", "").partition(":")
    game, choices = GAMES.get(name), {}
    if game is None or grade not in (_OWN_RULES, *map(str, game.menu.presets)):
        raise ChoiceError(say("Choose a game and a grade."))
    kind: FreeKind = _one_of(get_args(FreeKind), answers.get("kind"))
    if grade == _OWN_RULES and kind == "stage":  # They are out of sight, so must not be refused.
        grade = str(game.menu.usual_grade)
    if grade == _OWN_RULES:
        choices = {key: answers.get(key, first) for key, first in game.menu.first_choices.items()}
    rules = (
        game.rulebook.write_rules(game.menu.chosen_rules(choices))
        if choices
        else game.rulebook.write_rules(game.menu.rules_at(int(grade)))
    )
    if warning := game.menu.warning(game.rulebook.read_rules(rules)):
        raise ChoiceError(warning)
    pairing: Pairing = _one_of(get_args(Pairing), answers.get("pairing"))
    return Plan(
        kind,
        name,
        rules,
        tuple(support for support in SUPPORTS if support in answers),
        own_grades="own_levels" in answers,
        pairing=pairing,
        odd="bot" if answers.get("odd") == "bot" else "trio",
        numbers=_table_numbers(answers, pupils) if (kind, pairing) == ("pairs", "hand") else {},
        steals="race" if answers.get("steals") == "race" else "in-turn",
        steal_timer=answers.get("steal_timer") != "no",
        open_hands=answers.get("open_hands") == "yes",
        choices=choices,
        puzzles=_one_of(PUZZLE_COUNTS, answers.get("puzzles")),
        topic=_topic(game, rules, answers.get(f"topic_{name}")) if kind == "puzzles" else None,
        stage=_stage(answers.get("stage")) if kind == "stage" else None,
    )


def _stage(key: str | None) -> str | None:
    if key and key not in STAGES:
        raise ChoiceError(say("Choose a stage from the list."))
    return key or None


def _one_of(options: Sequence[T], answer: str | None) -> T:
    return next((option for option in options if str(option) == answer), options[0])


def _topic(game: AnyGame, rules: Json, topic: str | None) -> str | None:
    level = game.menu.level_of(game.rulebook.read_rules(rules))
    if topic and topic not in game.puzzles.topics(game.menu.rules_of_level(level)):
        raise ChoiceError(say("That topic is not practised at this grade. Choose a higher one."))
    return topic or None


def _table_numbers(answers: Mapping[str, str], pupils: Iterable[str]) -> dict[str, int]:
    typed = {pupil: answers.get(f"table_{pupil}", "").strip() for pupil in pupils}
    if not all(text.isdecimal() and 0 < int(text) < 1000 for text in typed.values() if text):
        raise ChoiceError(say("A table’s number is a whole number from 1 to 999."))
    numbers = {pupil: int(text) for pupil, text in typed.items() if text}
    for number, count in Counter(numbers.values()).items():
        if count > MOST_AT_A_TABLE:
            raise ChoiceError(
                say(
                    "Table {number} has {count} pupils. The most is {most}.",
                    number=number,
                    count=count,
                    most=MOST_AT_A_TABLE,
                )
            )
    return numbers
