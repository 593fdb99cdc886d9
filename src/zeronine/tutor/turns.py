"""The summary of one attempt by one learner. Progress is read from these, never from a log."""

import json
from collections.abc import Iterable, Set
from hashlib import sha256
from typing import Literal, NamedTuple, get_args

from zeronine.core.cards import Cards
from zeronine.core.coach import Fact
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.tutor.helping import RUNGS, best_play

Kind = Literal["turn", "steal", "grow", "puzzle"]
TURN_KINDS: tuple[Kind, ...] = get_args(Kind)
MOST_WRONG = 10

# How an attempt ended, if not with its answer or move: a puzzle was skipped after a try or with
# none, or it is not over, or its game stopped or went on without the learner.
Ending = Literal["skipped", "untried", "unfinished"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)

# With "details", all that a saved file holds of a turn.
TURN_KEYS = ("at", "game", "kind", "found", "best", "hints")


class Tries(NamedTuple):
    """What went into the answer that is being worked on."""

    hints: int = 0  # The highest rung reached.
    wrong: tuple[str, ...] = ()
    guided: bool = False  # The last hint was for "Show me", which teaches how to play.
    # The cards of each play that the last hint showed. They are empty if it said there is none.
    shown: tuple[Cards, ...] = ()

    def gave_away(self, play: Play) -> bool:
        """Older logs do not say which play the last hint showed, so it may have been any."""
        return tuple(sorted(play.cards)) in self.shown if self.shown else self.hints >= RUNGS

    def after_wrong(self, text: str) -> "Tries":
        return self._replace(wrong=(*self.wrong, text)[:MOST_WRONG])


def ended_as(turn: Json, ending: Ending) -> Json:
    return turn | {"details": turn["details"] | {"ending": ending}}


def ending_of(turn: Json) -> str:
    """Empty for one that was seen through, and for any from before endings were stored."""
    return str(turn["details"].get("ending", ""))


def digest_of(turn: Json) -> bytes:
    """The same for the same turn, on whichever device it is kept."""
    values = {name: turn[name] for name in (*TURN_KEYS, "details")} | {"at": float(turn["at"])}
    return sha256(json.dumps(values, sort_keys=True).encode()).digest()[:16]


def summarise(
    game: AnyGame,
    rules: object,
    view: View,
    kind: Kind,
    plays: Iterable[Play],
    tries: Tries,
    known: Set[Fact] = frozenset(),
) -> Json:
    """A stored format. `known` facts are left out, as someone else found them."""
    plays, best = list(plays), best_play(view, game.grader)
    slips = {text: game.coach.slip(view, text) for text in set(tries.wrong)}
    names = {text: slip.name for text, slip in slips.items() if slip}
    facts = {fact for play in plays for fact in game.coach.facts(play)} - known
    return {
        "game": game.name,
        "kind": kind,
        "found": max((len(play.cards) for play in plays), default=0),
        "best": len(best.cards) if best else 0,
        "hints": tries.hints,
        "details": {
            "rules": game.rulebook.write_rules(rules),
            "position": view.position(),
            "plays": [str(play) for play in plays],
            "facts": sorted(facts),
            "wrong": [{"text": text, "slip": names.get(text)} for text in tries.wrong],
        },
    }
