"""Help with one position, wherever it comes from: a table, a puzzle, a review or real cards."""

from itertools import islice

from zeronine.core.cards import first_missing
from zeronine.core.coach import Chosen, Ladder
from zeronine.core.game import AnyGame
from zeronine.core.grader import Grader
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.verdict import Reason, Refusal
from zeronine.games import GAMES

RUNGS = 5
_PLAYS_WEIGHED = 60
_ABOUT_THE_WORKING = (Reason.WRONG_TOTAL, Reason.DIVIDE_BY_ZERO)  # No slip explains the others.


def best_play(view: View, grader: Grader[Play]) -> Play | None:
    """A biggest play that needs no negative number or fraction, and an easy one among those."""
    plain = (play for play in view.plays() if not grader.is_tricky(play))
    first = next(plain, None)
    if first is None:
        return None
    equals = [play for play in islice(plain, _PLAYS_WEIGHED) if len(play.cards) == len(first.cards)]
    return min([first, *equals], key=grader.difficulty)


def bigger_play(game: AnyGame, view: View, than: Play, chosen: Chosen) -> Play | None:
    """An easy next step up from `than`: for choice, one with the chosen cards that adds to it."""
    picked = [card for cards in chosen.values() for card in cards]
    size, grader, facts = len(than.cards), game.grader, game.coach.facts
    near = [play for more in (1, 2, 3) for play in islice(view.plays(size + more), _PLAYS_WEIGHED)]

    def reach(play: Play) -> tuple[bool, bool, bool, bool, float]:
        starts_again = first_missing(than.cards, play.cards) is not None
        return (
            grader.is_tricky(play),
            first_missing(picked, play.cards) is not None,
            starts_again,
            not facts(than) <= facts(play),
            grader.difficulty(play),
        )

    best = best_play(view, grader)
    return min([*near, best] if best and len(best.cards) > size else near, key=reach, default=None)


def explained(game: AnyGame, view: View, text: str, refusal: Refusal) -> Refusal:
    """The refusal in the words of the slip behind it, if one explains it exactly."""
    slip = game.coach.slip(view, text) if refusal.reason in _ABOUT_THE_WORKING else None
    return Refusal(refusal.reason, slip.phrase) if slip else refusal


def hint_at(
    name: str, rules: Json, position: Json, chosen: Chosen, rung: int, in_hand: str | None
) -> Json:
    """From JSON to JSON, so that it can run in another process.

    `in_hand` is a right play that has been found already. Hints then lead to a bigger one.
    """
    game = GAMES[name]
    view = game.rulebook.view_of(game.rulebook.read_rules(rules), position)
    found = view.judge(in_hand) if in_hand else None
    aim = None
    if found is not None and not isinstance(found, Refusal):
        aim = bigger_play(game, view, found, chosen)
    return hint_json(game.coach.ladder(view, chosen, aim), rung)


def hint_json(ladder: Ladder, rung: int) -> Json:
    """Rung 1 is the gentlest. Asking past the top gives the top again."""
    hint = ladder.hints[min(rung, len(ladder.hints)) - 1]
    return {
        "kind": hint.kind,
        "words": str(hint.phrase),
        "lit": hint.lit,
        "line": hint.line,
        "play": hint.play.to_json() if hint.play else None,
        "keeps_chosen": ladder.keeps_chosen,
    }
