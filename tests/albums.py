"""Work to fill an album with: turns with plays that the solver found, and awards."""

import json
from itertools import islice
from random import Random

from zeronine.tables.winnings import BEATABLE
from zeronine.tutor.awards import as_saved
from zeronine.tutor.trail.route import REGIONS, STAGES, game_of

EVERY_AWARD = {
    **{f"stage:{key}": 2 + place % 2 for place, key in enumerate(STAGES)},
    **{f"beat:{animal}": 1 for animal in BEATABLE},
    "rank": 6,
    "best:puzzle:get9": 25,
    "best:hand:zero-sum": 7,
}


def turn(game, rules, position, *plays, kind="turn", hints=0):
    details = {"rules": rules, "position": position, "plays": plays, "facts": [], "wrong": []}
    figures = {"found": 2 if plays else 0, "best": 2, "hints": hints}
    return {"at": 1.0, "game": game, "kind": kind, **figures, "details": details}


def get9(text, hand, dice="??", *, kind="turn", hints=0, **rules):
    return turn("get9", rules, {"hand": hand, "dice": dice}, text, kind=kind, hints=hints)


def zero_sum(row_card, *hand):
    text = f"[{row_card:+}] " + " ".join(f"{card:+}" for card in hand)
    return turn("zero-sum", {}, {"hand": hand, "row": [row_card]}, text)


def random_turns(count, seed=0):
    """From hands under the rules of each region's game in turn. Every one has a play."""
    rng, regions, turns = Random(seed), [*REGIONS.values()], []
    while len(turns) < count:
        region = regions[len(turns) * len(regions) // count]
        game = game_of(region)
        rules = game.menu.chosen_rules(region.choices)
        cards = rng.sample(game.rulebook.deck(rules, 2), 9)
        dice = "".join(map(rng.choice, game.rulebook.dice(rules)))
        position = {"hand": cards, "dice": dice} if dice else {"hand": cards[3:], "row": cards[:3]}
        if plays := list(islice(game.rulebook.view_of(rules, position).plays(), 30)):
            kind = "steal" if dice and rng.random() < 0.1 else "turn"
            written = game.rulebook.write_rules(rules)
            turns.append(turn(game.name, written, position, str(rng.choice(plays)), kind=kind))
    return turns


def saved_file(turns, awards=None, animal="fox"):
    timed = [each | {"at": float(at)} for at, each in enumerate(turns)]
    parts = {"turns": timed, "coming_back": [], "puzzles": [], **as_saved(awards or {})}
    return json.dumps({"format": 1, "animal": animal, **parts})
