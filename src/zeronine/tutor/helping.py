"""Help with one position, wherever it comes from: a table, a puzzle, a review or real cards."""

from collections.abc import Iterable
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
_AIMS_TRIED = 12
_ABOUT_THE_WORKING = (Reason.WRONG_TOTAL, Reason.DIVIDE_BY_ZERO)  # No slip explains the others.


def best_play(view: View, grader: Grader[Play]) -> Play | None:
    """A biggest play that needs no negative number or fraction, and an easy one among those."""
    plain = (play for play in view.plays() if not grader.is_tricky(play))
    first = next(plain, None)
    if first is None:
        return None
    equals = [play for play in islice(plain, _PLAYS_WEIGHED) if len(play.cards) == len(first.cards)]
    return min([first, *equals], key=grader.difficulty)


def bigger_plays(game: AnyGame, view: View, than: Play, chosen: Chosen) -> list[Play]:
    """Easy next steps up from `than`: first those with the chosen cards that add to it."""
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
    ranked = sorted([*near, best] if best and len(best.cards) > size else near, key=reach)
    return [play for play in ranked[:_AIMS_TRIED] if reach(play)[:2] == reach(ranked[0])[:2]]


def ladder_toward(
    game: AnyGame, view: View, aims: Iterable[Play], chosen: Chosen, built: Json | None
) -> Ladder:
    """To the first of the aims that keeps most of the tray. With no aims, to any play."""
    spare = None
    for aim in aims:
        ladder = game.coach.ladder(view, chosen, aim, built)
        if ladder.keeps_chosen:
            return ladder
        if spare is None or (ladder.kept and not spare.kept):
            spare = ladder
    return spare or game.coach.ladder(view, chosen, None, built)


def explained(game: AnyGame, view: View, text: str, refusal: Refusal) -> Refusal:
    """The refusal in the words of the slip behind it, if one explains it exactly."""
    slip = game.coach.slip(view, text) if refusal.reason in _ABOUT_THE_WORKING else None
    return Refusal(refusal.reason, slip.phrase) if slip else refusal


def hint_at(
    name: str,
    rules: Json,
    position: Json,
    chosen: Chosen,
    rung: int,
    in_hand: str | None,
    built: Json | None = None,
) -> Json:
    """From JSON to JSON, so that it can run in another process.

    `in_hand` is a right play that has been found already. Hints then lead to a bigger one.
    """
    game = GAMES[name]
    view = game.rulebook.view_of(game.rulebook.read_rules(rules), position)
    found = view.judge(in_hand) if in_hand else None
    if found is None or isinstance(found, Refusal):
        return hint_json(game.coach.ladder(view, chosen, None, built), rung)
    ladder = ladder_toward(game, view, bigger_plays(game, view, found, chosen), chosen, built)
    if not ladder.keeps_chosen:
        # The next rung is asked for with less on the tray, and must lead to the same play.
        left = {"hand": ladder.kept.cards} if ladder.kept else {}
        ladder = ladder_toward(game, view, bigger_plays(game, view, found, left), chosen, built)
    return hint_json(ladder, rung)


def hint_json(ladder: Ladder, rung: int) -> Json:
    """Rung 1 is the gentlest. Asking past the top gives the top again."""
    hint = ladder.hints[min(rung, len(ladder.hints)) - 1]
    toward = ladder.hints[-1].play if hint.kind in ("card", "gap", "answer") else None
    return {
        "kind": hint.kind,
        "words": str(hint.phrase),
        "lit": hint.lit,
        "line": hint.line,
        "play": hint.play.to_json() if hint.play else None,
        "keeps_chosen": ladder.keeps_chosen,
        "kept": ladder.kept.to_json() if ladder.kept else None,
        "cards_only": ladder.cards_only,
        "toward": toward.to_json() if toward else None,
        "lasts": hint.lasts,
    }
