"""A finished game, turn by turn: what was found, beside the best there was."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from hashlib import sha256
from typing import NamedTuple

from zeronine.core.cards import grandness
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.record import Record, read_record
from zeronine.core.setup import rules_on_turn
from zeronine.core.state import View
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tutor.helping import best_play


class _Step(NamedTuple):
    turn: int  # Steals share the number of the turn that they follow.
    view: View
    found: Play | None
    best: Play | None
    hinted: list[list[int]]  # The cards of each play that a hint showed.
    told: Json


def review(document: object, left_out: Collection[int] = ()) -> Json:
    """From a record's JSON to a page's, so that it can run in another process.

    The moves numbered in `left_out` were not the player's own, so they are not shown or counted.
    """
    record = read_record(document, GAMES)
    every = list(_steps(record, {*left_out, *_noted_moves(record, "stood_in")}))
    missed = {number: step for number, step in enumerate(every) if step.best and not step.found}
    hinted = [step for step in every if step.hinted]
    steps = [
        step.told
        | _giving_away(step, missed, record.players)
        | {"seen": _seen(step, hinted, record.players)}
        for step in every
    ]
    return {
        "id": sha256(json.dumps(record.to_json()).encode()).hexdigest()[:16],
        "seats": record.table.get("seats"),
        "game": record.game.name,
        "rules": record.game.rulebook.write_rules(record.rules),
        "opening": record.deal().view(0).to_json(),
        "steps": steps,
        "tallies": [
            _tally([each for each in steps if each["seat"] == seat])
            for seat in range(record.players)
        ],
    }


def _noted_moves(record: Record, name: str) -> set[int]:
    noted = record.table.get(name)
    return {each for each in noted if type(each) is int} if isinstance(noted, list) else set()


def _hinted_plays(record: Record) -> dict[int, list[list[int]]]:
    """By the move that they were shown before."""
    noted, plays = record.table.get("hinted"), defaultdict(list)
    for each in noted if isinstance(noted, list) else ():
        match each:
            case {"before": int(move), "cards": [*cards]} if all(type(c) is int for c in cards):
                plays[move].append(sorted(cards))
    return plays


def _seen(step: _Step, hinted: list[_Step], players: int) -> list[list[int]]:
    """For a missed step, the plays that hints showed its player, within a round of it."""
    if step.found or not step.best:
        return []
    return [
        cards
        for each in hinted
        if each.view.seat == step.view.seat and abs(each.turn - step.turn) <= players
        for cards in each.hinted
    ]


def _steps(record: Record, left_out: Collection[int]) -> Iterator[_Step]:
    state, shown, turn = record.deal(), _noted_moves(record, "shown"), 0
    hinted = _hinted_plays(record)
    for index, applied in enumerate(record.replay()):
        seat, found = applied.move.seat, applied.play
        view, stealing, scores = state.view(seat), state.contested, state.scores
        rules = rules_on_turn(record.game, record.rules, state.turn)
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
        turn += not stealing
        told = {
            "seat": seat,
            "outcome": outcome,
            "stealing": stealing,
            "shown": found is not None and index in shown,
            "found": found.to_json() if found else None,
            "best": best.to_json() if best else None,
            "position": view.position(),
            "in_hand": str(found) if outcome == "smaller" else None,
            "view": view.to_json() | {"scores": scores, "rules": rules},
        }
        yield _Step(turn, view, found, best, hinted.get(index, []), told)


def _giving_away(step: _Step, missed: dict[int, _Step], players: int) -> Json:
    """For each of a step's plays, the missed steps within a round of it that it would answer.

    A steal is made from the hand of the step before, and a hand changes little in one round.
    """
    near = {
        number: each for number, each in missed.items() if abs(each.turn - step.turn) <= players
    }

    def answered(play: Play | None) -> list[int]:
        if play is None:
            return []
        return [
            n for n, each in near.items() if not isinstance(each.view.judge(str(play)), Refusal)
        ]

    # What a player did find is never kept from them.
    by_found = [n for n in answered(step.found) if near[n].view.seat != step.view.seat]
    return {"found_answers": by_found, "best_answers": answered(step.best)}


def _tally(steps: list[Json]) -> Json:
    turns = [step for step in steps if not step["stealing"]]
    finds = [step for step in steps if step["found"] and not step["shown"]]
    plays = [step["found"] for step in finds]
    return {
        "turns": len(turns),
        "shown": sum(step["shown"] for step in steps),
        "chances": sum(step["outcome"] != "none" for step in turns),
        "found": sum(not step["stealing"] for step in finds),
        "biggest": sum(not step["stealing"] and step["outcome"] == "biggest" for step in finds),
        "steals": sum(step["stealing"] for step in finds),
        "finest": max(plays, key=lambda play: grandness(play["cards"]), default=None),
    }
