"""A finished game, turn by turn: what was found, beside the best there was."""

from collections.abc import Collection, Iterator

from zeronine.core.json_object import Json
from zeronine.core.record import Record, read_record
from zeronine.games import GAMES
from zeronine.tutor.helping import best_play


def review(document: object, left_out: Collection[int] = ()) -> Json:
    """From a record's JSON to a page's, so that it can run in another process.

    The moves numbered in `left_out` were not the player's own, so they are not shown or counted.
    """
    record = read_record(document, GAMES)
    steps = list(_steps(record, left_out))
    return {
        "game": record.game.name,
        "rules": record.game.rulebook.write_rules(record.rules),
        "opening": record.deal().view(0).to_json(),
        "steps": steps,
        "tallies": [
            _tally([each for each in steps if each["seat"] == seat])
            for seat in range(record.players)
        ],
    }


def _steps(record: Record, left_out: Collection[int]) -> Iterator[Json]:
    state = record.deal()
    for index, applied in enumerate(record.replay()):
        seat, found = applied.move.seat, applied.play
        view, stealing, scores = state.view(seat), state.contested, state.scores
        state = applied.state
        if applied.move.action in ("throw", "claim") or index in left_out:
            continue
        best = best_play(view, record.game.grader)
        if stealing and not (found or best):
            continue  # There was nothing to steal, and nothing to learn.
        if found and (best is None or len(found.cards) >= len(best.cards)):
            best, outcome = found, "biggest"
        else:
            outcome = "smaller" if found else "missed" if best else "none"
        yield {
            "seat": seat,
            "outcome": outcome,
            "stealing": stealing,
            "found": found.to_json() if found else None,
            "best": best.to_json() if best else None,
            "position": view.position(),
            "in_hand": str(found) if outcome == "smaller" else None,
            "view": view.to_json() | {"scores": scores},
        }


def _tally(steps: list[Json]) -> Json:
    turns = [step for step in steps if not step["stealing"]]
    plays = [step["found"] for step in steps if step["found"]]
    return {
        "chances": sum(step["outcome"] != "none" for step in turns),
        "found": sum(step["found"] is not None for step in turns),
        "biggest": sum(step["outcome"] == "biggest" for step in turns),
        "steals": sum(step["stealing"] and step["found"] is not None for step in steps),
        "finest": max(plays, key=lambda play: len(play["cards"]), default=None),
    }
