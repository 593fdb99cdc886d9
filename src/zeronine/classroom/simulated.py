"""Simulated children, who play the real games and whose turns are summed up as a pupil's are."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from zeronine.bots.moves import choose_move, easiest_play
from zeronine.bots.players import NoticingBot
from zeronine.classroom.lessons.plan import Plan
from zeronine.core.chance import shuffled_deck, throw_dice
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.play import Play
from zeronine.core.state import Move, View
from zeronine.core.verdict import Refusal
from zeronine.tutor import puzzles
from zeronine.tutor.helping import RUNGS
from zeronine.tutor.turns import Kind, Tries, summarise
from zeronine.tutor.units.shape import Hand

_MOST_ATTEMPTS = 15  # For each child: about what a lesson has time for.
_MOST_MOVES = 200
_WRONG_ANSWERS_TRIED = 40
_SLIP_CHANCE, _SECOND_TRY = 0.4, 0.2


class Child(NamedTuple):
    id: str
    strength: float  # From 0 to 1.
    slips: tuple[str, ...] = ()  # The names of those that they tend to make.
    asks: float = 0.15  # How often they take a hint when they see nothing.
    most_cards: int = 6

    @property
    def bot(self) -> NoticingBot:
        reach, attention = 0.3 + 1.7 * self.strength, 0.3 + 0.69 * self.strength
        return NoticingBot(reach, attention, self.most_cards, looks=1 + int(3 * self.strength))


def play_lesson(plan: Plan, children: Sequence[Child], seed: str) -> list[Json]:
    """Each child's turns, in the order played. An even number of children make the pairs."""
    game, rng = plan.game, Random(seed)
    rules = game.rulebook.read_rules(plan.rules)
    if plan.kind == "puzzles":
        return [_puzzle(plan, rules, child, rng) for child in children for _ in range(plan.puzzles)]
    seated = rng.sample(children, len(children))
    pairs = zip(seated[::2], seated[1::2], strict=True)
    return [turn for pair in pairs for turn in _game(game, rules, pair, rng)]


def answer_hands(hands: Sequence[Hand], children: Sequence[Child], seed: str) -> list[Json]:
    """With no hints. A child's chance follows from their strength alone, so nobody improves."""
    rng, turns = Random(seed), []
    for hand in hands:
        (game, rules, _), view, right = hand.single, hand.view, hand.answers[0]
        for child in children:
            luck, chance = rng.random(), 0.25 + 0.7 * child.strength
            misses = _near_misses(str(right), view, rng) if luck > chance else []
            wrong = islice((text for text in misses if game.coach.slip(view, text)), 1)
            plays = [right] if luck < chance + _SECOND_TRY else []
            turn = summarise(game, rules, view, "puzzle", plays, Tries(0, tuple(wrong)))
            turns.append(turn | {"learner": child.id})
    return turns


def _game(game: AnyGame, rules: object, pair: Sequence[Child], rng: Random) -> Iterator[Json]:
    state, attempts = (
        game.rulebook.deal(rules, len(pair), shuffled_deck(game, rules, len(pair), rng)),
        0,
    )
    for _ in range(_MOST_MOVES):
        if not state.waiting or attempts == _MOST_ATTEMPTS * len(pair):
            return
        seat = state.waiting[0]
        child, view = pair[seat], state.view(seat)
        move = choose_move(child.bot, seat, view, game, rng)
        if move.action == "throw":
            move = Move(seat, "throw", dice=throw_dice(game, rules, rng, seat))
        elif "play" in view.actions:
            seen = view.judge(move.text) if move.text else None
            kind: Kind = "steal" if state.contested else "turn"
            play, turn = _attempt(game, rules, view, kind, child, seen, rng)
            move, attempts = Move(seat, "play", str(play)) if play else move, attempts + 1
            yield turn
        applied = state.apply(move)
        if isinstance(applied, Refusal):
            raise AssertionError(f"A simulated move was refused: {move}: {applied.phrase}")
        state = applied.state


def _puzzle(plan: Plan, rules: object, child: Child, rng: Random) -> Json:
    game = plan.game
    puzzle = puzzles.make_puzzle(game, rules, 0.2 + child.strength, rng, "find", plan.topic)
    view = game.rulebook.view_of(rules, puzzle.position)
    seen = child.bot.find(view, game, rng) or child.bot.find(view, game, rng)
    return _attempt(game, rules, view, "puzzle", child, seen, rng)[1]


def _attempt(
    game: AnyGame,
    rules: object,
    view: View,
    kind: Kind,
    child: Child,
    seen: Play | Refusal | None,
    rng: Random,
) -> tuple[Play | None, Json]:
    play, tries = None if isinstance(seen, Refusal) else seen, Tries()
    if play is None and rng.random() < child.asks:
        play, tries = easiest_play(view, game.grader), Tries(rng.randint(1, RUNGS))
    slips = [name for name in child.slips if name in game.coach.slip_titles]
    if play and slips and rng.random() < _SLIP_CHANCE:
        for text in _near_misses(str(play), view, rng):
            if (slip := game.coach.slip(view, text)) and slip.name in slips:
                tries = tries.after_wrong(text)
                break
    summary = summarise(game, rules, view, kind, [play] if play else [], tries)
    return play, summary | {"learner": child.id}


def _near_misses(right: str, view: View, rng: Random) -> list[str]:
    """A right answer with one thing changed. The game's own teacher says which slip each is."""
    pieces = re.split(r"(\d+|[-+*/])", right)
    numbers = [place for place, piece in enumerate(pieces) if piece.isdigit()]
    signs = [place for place, piece in enumerate(pieces) if piece in ("+", "-", "*", "/")]
    cards = sorted({str(abs(card)) for card in view.position()["hand"]})
    changes = [{place: card} for place in numbers for card in cards]
    changes += [{place: sign} for place in signs for sign in "+-*/"]
    changes += [{a: pieces[b], b: pieces[a]} for a, b in combinations(numbers, 2)]
    changes += [
        {a: sign, b: card}
        for a, b in zip(signs[::-1], numbers[::-1], strict=False)
        for sign in "+-"
        for card in cards
    ]
    tried = rng.sample(changes, min(len(changes), _WRONG_ANSWERS_TRIED))
    return ["".join(change.get(n, piece) for n, piece in enumerate(pieces)) for change in tried]
