"""Zero-Sum as shared code sees it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zeronine.core.cards import Cards, require_copies
from zeronine.core.coach import Teacher
from zeronine.core.game import Applied, Coach, Event, Json, Preset
from zeronine.core.phrase import Phrase, say
from zeronine.core.puzzles import Puzzles
from zeronine.core.setup import MOST_PLAYERS, require_known_rules
from zeronine.core.tokens import Tokens
from zeronine.zero_sum import coach, puzzles, teacher, tokens, typed_position
from zeronine.zero_sum.notation import adding_first, show_sum
from zeronine.zero_sum.rules import ONE_SET, Rules, real_position
from zeronine.zero_sum.state import State, deal
from zeronine.zero_sum.view import View


class ZeroSum:
    name = "zero-sum"
    title = "Zero-Sum"
    actions: tuple[str, ...] = ("play", "draw", "pass")
    first_choices: Mapping[str, str] = {"must_play": "no"}
    levels: Mapping[str, Phrase] = {"": say("Zero-Sum")}
    presets: Mapping[int, Preset] = {2: Preset(say("add and take away to 0"), {})}
    rule_choices: Mapping[str, Sequence[object]] = {"must_play": (False, True)}
    variations: Mapping[str, Callable[[Rules], Rules]] = {}
    coach: Coach = coach
    puzzles: Puzzles = puzzles
    teacher: Teacher = teacher
    tokens: Tokens = tokens

    def level_of(self, rules: Rules) -> str:
        return ""

    def rules_of_level(self, level: str) -> Rules:
        return Rules()

    def view_of(self, rules: Rules, position: Mapping[str, Any]) -> View:
        hand, row = real_position(position.get("hand", ()), position.get("row", ()))
        require_copies(hand + row, MOST_PLAYERS)
        return View(("play",), 0, hand, tuple(position.get("row", ())), (len(hand),), 0)

    def read_position(self, fields: Mapping[str, str]) -> Json:
        return typed_position.read_position(fields)

    def read_rules(self, fields: Mapping[str, Any]) -> Rules:
        require_known_rules(fields, Rules)
        return Rules(**fields)

    def write_rules(self, rules: Rules) -> Json:
        return {"must_play": rules.must_play}

    def chosen_rules(self, choices: Mapping[str, str]) -> Rules:
        return Rules(must_play=choices.get("must_play") == "yes")

    def most_players(self, rules: Rules) -> int:
        return MOST_PLAYERS

    def deck(self, rules: Rules, players: int) -> Cards:
        return ONE_SET * players

    def dice(self, rules: Rules) -> Sequence[str]:
        return ()

    def deal(self, rules: Rules, players: int, deck: Cards) -> State:
        return deal(rules, players, deck)

    def events(self, before: State, applied: Applied) -> tuple[Event, ...]:
        move, play = applied.move, applied.play
        if play is None:
            return (Event("drew" if move.action == "draw" else "passed", move.seat),)
        return (Event("scored", move.seat, play.cards, play),)

    def tell(self, event: Event, names: Sequence[str]) -> Phrase:
        name = names[event.seat]
        match event.kind:
            case "drew":
                return say("{name} draws a card.", name=name)
            case "passed":
                return say("{name} passes.", name=name)
        return say(
            "{name} plays {sum} = 0 and takes {cards} cards.",
            name=name,
            sum=show_sum(adding_first(event.cards)),
            cards=len(event.cards),
        )
