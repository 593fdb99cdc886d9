"""One puzzle that stands by itself, and the code that holds it in a link.

    get9.all.hand-1-2-7-8.dice-P.with.target-10

That is the game, the kind, the position and any rules that are not the usual ones. Signs are
written as capital letters, so that no address or message changes them. Links are printed, so a
code must always read as it does now.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from zeronine.core.cards import without
from zeronine.core.coach import GAP
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tutor.puzzle import KINDS, Puzzle, answering, difficulty_of, play_difficulty
from zeronine.tutor.puzzles import task

_SIGNS, _LETTERS = f"+-*/?_()[]| {GAP}", "PMTDWBLROCJSG"
_TO_LETTERS, _TO_SIGNS = str.maketrans(_SIGNS, _LETTERS), str.maketrans(_LETTERS, _SIGNS)
_CODE = re.compile(r"[\w.-]{1,240}", re.ASCII)
_NUMBER = re.compile(r"-?[0-9]{1,3}")
_TRUTHS = {"yes": True, "no": False}
_RULES = ".with."
_MOST_TO_FIND = 9


class Single(NamedTuple):
    game: AnyGame
    rules: object
    puzzle: Puzzle

    @property
    def task(self) -> Phrase:
        return task(*self)

    @property
    def aim(self) -> Phrase:
        """What any play must make. "Find all 3 plays" leaves that to the board."""
        return task(self.game, self.rules, replace(self.puzzle, kind="find"))

    @property
    def reminder(self) -> Phrase | None:
        return self.game.puzzles.reminder(self.rules)


def single(game: AnyGame, rules: object, kind: str, position: Json, template: str = "") -> Single:
    """A gap has a `template`. Raises `ValueError` unless these make a fair puzzle."""
    if len(position.get("hand", ())) > game.puzzles.biggest_hand(rules):
        raise ValueError("That hand is too big for a puzzle.")
    view = game.rulebook.view_of(rules, position)
    if view.position().keys() != position.keys():
        raise ValueError("That is not a position of this game.")
    if kind not in KINDS or (kind == "gap") != bool(template):
        raise ValueError("There is no such kind of puzzle.")
    if view.challenges_a_play and kind != "steal":
        raise ValueError("Only a steal comes after a play.")
    plays = answering(kind, list(view.plays()))
    if (not plays and kind != "steal") or (kind == "all" and len(plays) > _MOST_TO_FIND):
        raise ValueError("It has no answer, or too many to find.")
    of_plays = play_difficulty(game, kind, plays) if plays else 0.0
    puzzle = Puzzle(kind, position, difficulty_of(game, kind, position, of_plays, len(plays)))
    return Single(game, rules, _with_gap(game, rules, puzzle, template) if template else puzzle)


def code_of(game: AnyGame, rules: object, puzzle: Puzzle) -> str:
    gap = {"gap": puzzle.template} if puzzle.template else {}
    cards = ".".join([game.name, puzzle.kind, *_written(puzzle.position | gap)])
    unusual = ".".join(_written(_unusual(game, game.rulebook.rules_for(rules, 0))))
    return cards + _RULES + unusual if unusual else cards


def from_code(code: str) -> Single | None:
    """None unless it holds a fair puzzle. It may be anyone's text."""
    if not _CODE.fullmatch(code):
        return None
    cards, _, unusual = code.partition(_RULES)
    try:
        name, kind, *fields = cards.split(".")
        game = GAMES[name]
        usual = game.rulebook.write_rules(game.rulebook.read_rules({}))
        lists = [rule for rule, value in usual.items() if isinstance(value, list)]
        rules = game.rulebook.read_rules(_read(unusual.split(".") if unusual else [], lists))
        position = _read(fields, game.puzzles.places(0))
        template = str(position.pop("gap", ""))
        return single(game, rules, kind, position, template)
    except (KeyError, ValueError):
        return None


def _with_gap(game: AnyGame, rules: object, puzzle: Puzzle, template: str) -> Puzzle:
    """The line is made afresh from the play, so a link cannot put words on the board."""
    position = puzzle.position
    view, hand = game.rulebook.view_of(rules, position), position["hand"]
    others = [
        card for place in game.puzzles.places(0) if place != "hand" for card in position[place]
    ]
    for card in hand:
        play = view.judge(template.replace(GAP, str(card)))
        if isinstance(play, Refusal):
            continue
        for gap in game.puzzles.gaps(play):
            if gap.template == template:
                choices = without(hand, without(play.cards, [card, *others]))
                return replace(puzzle, line=gap.line, template=template, choices=choices)
    raise ValueError("No card fills that gap.")


def _unusual(game: AnyGame, rules: object) -> Json:
    """The fewest rules that read back as these."""
    kept = game.rulebook.write_rules(rules)
    for name in reversed([*kept]):
        fewer = {rule: value for rule, value in kept.items() if rule != name}
        try:
            kept = fewer if game.rulebook.read_rules(fewer) == rules else kept
        except ValueError:
            continue
    return kept


def _written(fields: Mapping[str, object]) -> list[str]:
    def word(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value).translate(_TO_LETTERS)

    return [
        "-".join([name, *map(word, value if isinstance(value, list | tuple) else [value])])
        for name, value in fields.items()
    ]


def _read(fields: Iterable[str], lists: Iterable[str]) -> Json:
    def value(word: str) -> Any:
        text = word.translate(_TO_SIGNS)
        return int(text) if _NUMBER.fullmatch(text) else _TRUTHS.get(text, text)

    read: Json = {}
    for name, *words in (field.split("-") for field in fields):
        if name in lists:
            read[name] = tuple(map(value, words))
        else:
            [read[name]] = map(value, words)
    return read
