"""Get 9 as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zeronine.core.cards import Cards, require_copies
from zeronine.core.coach import Teacher
from zeronine.core.game import Applied, Coach, Event, Json, Preset
from zeronine.core.phrase import ChoiceError, Phrase, say
from zeronine.core.puzzles import Puzzles
from zeronine.core.setup import MOST_PLAYERS, require_known_rules
from zeronine.core.tokens import Tokens
from zeronine.core.verdict import Refusal
from zeronine.get9 import coach, puzzles, story, teacher, tokens, typed_position
from zeronine.get9.rules import (
    A_DIE,
    CARD_VALUES,
    CHOICES,
    FACES_PER_DIE,
    Rules,
    lively,
    real_position,
    usual_die,
)
from zeronine.get9.state import State, deal
from zeronine.get9.view import View


class Get9:
    name = "get9"
    title = "Get 9"
    actions: tuple[str, ...] = ("throw", "play", "pass", "claim", "decline")
    levels: Mapping[str, Phrase] = {
        "beginner": say("Beginner"),
        "intermediate": say("Intermediate"),
        "advanced": say("Advanced"),
    }
    presets: Mapping[int, Preset] = {
        1: Preset(say("+ −, one die"), {"level": "beginner", "dice": "1"}),
        2: Preset(say("+ −, two dice"), {"level": "beginner", "dice": "2"}),
        3: Preset(say("+ − × ÷, one die"), {"level": "intermediate", "dice": "1"}),
        4: Preset(say("+ − × ÷, two dice"), {"level": "intermediate", "dice": "2"}),
        5: Preset(say("cross sums too"), {"level": "advanced", "dice": "2"}),
    }
    rule_choices: Mapping[str, Sequence[object]] = CHOICES
    variations: Mapping[str, Callable[[Rules], Rules]] = {"lively": lively}
    usual_dice: Mapping[str, str] = {level: usual_die(level) for level in levels}
    coach: Coach = coach
    puzzles: Puzzles = puzzles
    teacher: Teacher = teacher
    tokens: Tokens = tokens
    first_choices: Mapping[str, str] = {
        "level": "beginner",
        "style": "lively",
        "dice": "1",
        "deck": "half",
        "join": "no",
        "blank": "turn",
        "refill": "no",
        "faces": "usual",
        **{f"face_{die}_{side}": face for die in range(2) for side, face in enumerate(A_DIE)},
    }

    def level_of(self, rules: Rules) -> str:
        return rules.level

    def rules_of_level(self, level: str) -> Rules:
        return self.read_rules({"level": level} if level in self.levels else {})

    def view_of(self, rules: Rules, position: Mapping[str, Any]) -> View:
        dice = position.get("dice", "")
        hand = real_position(position.get("hand", ()), dice)
        require_copies(hand, self.deck(rules, 2).count(0))
        view = View(("play",), rules, 0, (hand,), 0, dice, None, None)
        if "first_play" not in position:
            return view
        first_play = view.judge(str(position["first_play"]))
        if isinstance(first_play, Refusal) or first_play.dice > 1:
            raise ChoiceError(say("The play to be stolen must be a right answer with one die."))
        return view._replace(first_play=first_play)

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

    def read_rules(self, fields: Mapping[str, Any]) -> Rules:
        require_known_rules(fields, Rules)
        return Rules(**fields)

    def write_rules(self, rules: Rules) -> Json:
        return {
            "level": rules.level,
            "dice": rules.dice,
            "half_deck": rules.half_deck,
            "join": rules.join,
            "blank": rules.blank,
            "refill": rules.refill,
            "faces": list(rules.faces),
        }

    def chosen_rules(self, choices: Mapping[str, str]) -> Rules:
        """Advanced always has two dice. So does a team, since a one-die play cannot be grown."""
        choices = {**self.first_choices, **choices}
        level = choices["level"]
        dice = (
            1
            if choices["dice"] == "1" and level != "advanced" and choices.get("team") != "yes"
            else 2
        )
        faces = [usual_die(level)] * dice
        if choices["faces"] == "own":
            faces = [
                "".join(choices[f"face_{die}_{side}"] for side in range(FACES_PER_DIE))
                for die in range(dice)
            ]
        rules = self.read_rules(
            {
                "level": level,
                "dice": dice,
                "half_deck": choices["deck"] == "half",
                "join": choices["join"] == "yes",
                "blank": choices["blank"],
                "refill": choices["refill"] == "yes",
                "faces": faces,
            }
        )
        return lively(rules) if choices["style"] == "lively" else rules

    def most_players(self, rules: Rules) -> int:
        return 4 if rules.half_deck else MOST_PLAYERS

    def deck(self, rules: Rules, players: int) -> Cards:
        return tuple(CARD_VALUES) * (3 if rules.half_deck else 6)

    def dice(self, rules: Rules) -> Sequence[str]:
        return rules.faces

    def deal(self, rules: Rules, players: int, deck: Cards) -> State:
        return deal(rules, players, deck)

    def events(self, before: State, applied: Applied) -> tuple[Event, ...]:
        return story.events(before, applied)

    def tell(self, event: Event, names: Sequence[str]) -> Phrase:
        return story.tell(event, names)
