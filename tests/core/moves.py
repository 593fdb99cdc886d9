"""Short ways to make moves and records in tests of either game."""

from random import Random

from zeronine.bots.match import play_out
from zeronine.bots.players import BOTS
from zeronine.core.chance import shuffled_deck
from zeronine.core.record import Record
from zeronine.core.state import Applied, Move
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES


def move(written):
    """`0 play 6 + 3`, `0 throw +-` or `1 decline`."""
    seat, action, *detail = written.split(" ", 2)
    if action == "throw":
        return Move(int(seat), action, dice=detail[0])
    return Move(int(seat), action, *detail)


def after(state, *moves):
    for written in moves:
        applied = state.apply(move(written))
        assert isinstance(applied, Applied), f"{written}: {applied.phrase}"
        state = applied.state
    return state


def refusal(state, written):
    answer = state.apply(move(written))
    assert isinstance(answer, Refusal), f"{written} was accepted"
    return answer.reason


def finished_record(name, seed=1, **rules):
    """The JSON of a whole game between two bots."""
    game, rng = GAMES[name], Random(seed)
    rules = game.rulebook.read_rules(rules)
    deck = shuffled_deck(game, rules, 2, rng)
    log = play_out(game, rules, [BOTS["medium"], BOTS["hard"]], deck, rng)
    return Record(game, rules, 2, deck, tuple(each.move.to_json() for each in log)).to_json()
