"""Playing Zero-Sum to win, from one seat's view.

The cards that this seat has not seen are dealt out at random, and each promising move is played
on from that same deal, so that chance cancels between the moves: for two rounds of the table while
the stock is long, and later to the end. After each batch of deals the worse half of the moves is
dropped. Drawing or passing is one of the moves, even when a play exists.

A step of work is one card in the hand of one imagined turn.
"""

from collections import Counter
from functools import cache
from itertools import chain, combinations, count, islice

from zeronine.core.cards import Cards, Shuffle, without
from zeronine.core.piles import cards_a_play, own_and_leading_pile
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import HAND_SIZE, ONE_SET, set_up_to
from zeronine.zero_sum.solving.solver import plays

_PLAYS_LISTED = 200
_PLAYS_TRIED = 7
_ENDGAME_STOCK = 7  # For each player.
_ROUNDS_AHEAD = 2
_WORTH_OF_A_HAND_CARD = 0.9
# Fitted by simulation, so that `shortfall` is 0 where the chances are even.
_CUSHION = 3.6
_FIRST_GUESS = 2.6
_LEVEL_PLAY = 2.69
_HEAD_START_IF_FORCED = 1.0  # With `must_play`, a lead cannot be given back by drawing.
_CUSHION_WITH_SMALL_CARDS = 0.4  # Plays are easier for a rival to see, so leads go sooner.
# Beside a win, which is worth 1. The margin tells moves apart in far fewer deals than wins alone.
_WORTH_OF_A_CARD = 0.06

# How good a play looks at a glance, and the cards that it keeps.
_Option = tuple[int, Cards]


def strongest_play(view: View, steps: int, shuffle: Shuffle) -> Play | None:
    listed = sorted(islice(view.plays(), _PLAYS_LISTED), key=lambda play: -_appeal_of(view, play))
    moves: list[Play | None] = [*listed[:_PLAYS_TRIED]]
    if not moves or view.actions != ("play",):
        moves.append(None)
    unseen = _unseen(view)
    results = dict.fromkeys(moves, 0.0)
    batches = (len(moves) - 1).bit_length()
    for _ in range(batches):
        spent = 0
        while spent < steps / batches:
            shuffle(unseen)
            hands, stock = _imagined_deal(view, unseen)
            for move in moves:
                result, work = _play_out(view, move, hands.copy(), stock)
                results[move] += result
                spent += work
            if not stock and len(hands) <= 2:
                break  # The unseen cards are the other hand: there is only one deal.
        moves = sorted(moves, key=lambda move: -results[move])[: (len(moves) + 1) // 2]
    return moves[0]


def shortfall(view: View) -> float:
    """A rival who makes long plays gains fast, so being level with them is not enough."""
    mine, theirs = own_and_leading_pile(view.piles, view.seat)
    cushion = _CUSHION * (cards_a_play(theirs, _FIRST_GUESS) - _LEVEL_PLAY)
    if view.highest < max(ONE_SET):
        cushion += _CUSHION_WITH_SMALL_CARDS
    head_start = _HEAD_START_IF_FORCED if view.actions == ("play",) else 0.0
    return len(theirs) - len(mine) + cushion - head_start


def _unseen(view: View) -> list[int]:
    seen = Counter(chain(view.hand, view.row, *view.piles))
    return list((Counter(set_up_to(view.highest) * len(view.hand_sizes)) - seen).elements())


def _imagined_deal(view: View, unseen: list[int]) -> tuple[list[Cards], Cards]:
    cards = iter(unseen)
    hands = [
        view.hand if seat == view.turn else tuple(sorted(islice(cards, size)))
        for seat, size in enumerate(view.hand_sizes)
    ]
    return hands, tuple(islice(cards, view.stock_size))


def _play_out(view: View, move: Play | None, hands: list[Cards], stock: Cards) -> tuple[float, int]:
    """What `move` comes to if all then take the best-looking play, and the steps that it took.

    These are the rules of `playing/state.py` again, in place and without text, for speed.
    """
    row, scores = list(view.row), [len(pile) for pile in view.piles]
    seat, passes, players, steps = view.turn, view.passes, len(hands), 1
    row_card, kept = (move.row_card, without(view.hand, move.hand_cards)) if move else (0, ())
    to_the_end = len(stock) <= _ENDGAME_STOCK * players
    for turn in count():
        if row_card:
            scores[seat] += 1 + len(hands[seat]) - len(kept)
            row.remove(row_card)
            passes = 0
            if stock:
                row.append(stock[0])
                taken = 1 + HAND_SIZE - len(kept) if len(kept) < HAND_SIZE else 1
                kept, stock = tuple(sorted(kept + stock[1:taken])), stock[taken:]
            hands[seat] = kept
        elif stock:
            hands[seat], stock = tuple(sorted(hands[seat] + stock[:1])), stock[1:]
        else:
            passes += 1
            if passes >= players:
                break
        if turn == _ROUNDS_AHEAD * players and not to_the_end:
            worth = [a + _WORTH_OF_A_HAND_CARD * len(b) for a, b in zip(scores, hands, strict=True)]
            return worth.pop(view.turn) - sum(worth) / len(worth), steps
        if view.turn in (seat, (seat + 1) % players):
            # The others draw from the far end, so that their draws are the same after every move.
            stock = stock[::-1]
        seat = (seat + 1) % players
        hand = hands[seat]
        steps += len(hand)
        options = _every_option(hand) if len(hand) <= HAND_SIZE else _big_option(hand, row)
        row_card = best = 0
        for card in row:
            if card in options and options[card][0] > best:
                row_card, (best, kept) = card, options[card]
    margin = scores.pop(view.turn) - max(scores, default=0)
    return (margin > 0) + (margin == 0) / 2 + _WORTH_OF_A_CARD * margin, steps


def _appeal(played: int, kept: Cards) -> int:
    """More cards first. Then keep small cards that nearly cancel: they fit into long plays."""
    return 100_000 * played - sum(map(abs, kept)) - abs(sum(kept))


def _appeal_of(view: View, play: Play) -> int:
    return _appeal(len(play.hand_cards), without(view.hand, play.hand_cards))


@cache
def _every_option(hand: Cards) -> dict[int, _Option]:
    """The best-looking play for each card that could be in the row. For small hands only."""
    options: dict[int, _Option] = {}
    total, highest = sum(hand), max(ONE_SET)
    for keeping in range(len(hand)):
        for kept in combinations(hand, keeping):
            row_card = sum(kept) - total
            known = options.get(row_card)
            if -highest <= row_card <= highest and (not known or len(known[1]) == keeping):
                option = _appeal(len(hand) - keeping, kept), kept
                options[row_card] = max(option, known) if known else option
    return options


def _big_option(hand: Cards, row: list[int]) -> dict[int, _Option]:
    play = next(plays(hand, tuple(row)), None)
    return {play.row_card: (1, without(hand, play.hand_cards))} if play else {}
