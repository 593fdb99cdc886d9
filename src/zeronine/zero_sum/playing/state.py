"""A game of Zero-Sum, move by move."""

from itertools import repeat
from typing import NamedTuple

from zeronine.core.cards import Cards, replaced
from zeronine.core.phrase import Phrase, say
from zeronine.core.state import Applied, Move
from zeronine.core.verdict import Reason, Refusal
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import HAND_SIZE, ROW_SIZE, Rules
from zeronine.zero_sum.rules.referee import judge
from zeronine.zero_sum.solving.solver import has_play


class State(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]  # Each one sorted.
    row: Cards
    stock: Cards
    piles: tuple[Cards, ...]
    turn: int = 0
    passes: int = 0  # In a row.
    over: bool = False

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.over else (self.turn,)

    @property
    def contested(self) -> bool:
        return False

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple([seat for seat, score in enumerate(scores) if score == max(scores)])

    def actions(self, seat: int | None) -> tuple[str, ...]:
        if self.over or seat != self.turn:
            return ()
        if self.rules.must_play and has_play(self.hands[self.turn], self.row):
            return ("play",)
        return ("play", "draw") if self.stock else ("play", "pass")

    def view(self, seat: int | None) -> View:
        rules, hands, row, stock, piles, turn, passes, _ = self
        hand, sizes = () if seat is None else hands[seat], tuple(map(len, hands))
        actions = self.actions(seat)
        return View(actions, turn, hand, row, sizes, len(stock), seat, piles, passes, rules.highest)

    def apply(self, move: Move) -> Applied | Refusal:
        seat, action = move.seat, move.action
        giving_up = "draw" if self.stock else "pass"
        if self.over or seat != self.turn or action not in ("play", giving_up):
            return Refusal(Reason.NOT_NOW, _say_not_now(self, move))
        if action == "play":
            play = judge(move.text or "", self.hands[seat], self.row)
            if isinstance(play, Refusal):
                return play
            return Applied(self.after(seat, action, play), Move(seat, action, str(play)), play)
        if action not in self.actions(seat):
            return Refusal(Reason.MUST_PLAY, say("There is a way to make 0. Keep looking!"))
        return Applied(self.after(seat, action), Move(seat, action))

    def after(self, seat: int, action: str, play: Play | None = None, dice: str = "") -> "State":
        rules, hands, row, stock, piles, _, passes, _ = self
        hand = list(hands[seat])
        if play:
            # From the stock, first replace the row card, then fill the hand up to four.
            row_card, hand_cards = play
            gap = row.index(row_card)
            row = row[:gap] + stock[:1] + row[gap + 1 :]
            for card in hand_cards:
                hand.remove(card)
            taken = 1 + max(0, HAND_SIZE - len(hand))
            hand += stock[1:taken]
            stock, piles = stock[taken:], replaced(piles, seat, piles[seat] + play.cards)
        else:
            hand += stock[:1]
            stock = stock[1:]
        hand.sort()
        hands = replaced(hands, seat, tuple(hand))
        passes = passes + 1 if action == "pass" else 0
        over = not stock and _is_played_out(hands, row, passes)
        return State(rules, hands, row, stock, piles, (seat + 1) % len(hands), passes, over)


def deal(rules: Rules, players: int, deck: Cards) -> State:
    dealt = players * HAND_SIZE
    hands = tuple([tuple(sorted(deck[at : at + HAND_SIZE])) for at in range(0, dealt, HAND_SIZE)])
    return State(
        rules, hands, deck[dealt : dealt + ROW_SIZE], deck[dealt + ROW_SIZE :], ((),) * players
    )


def _is_played_out(hands: tuple[Cards, ...], row: Cards, passes: int) -> bool:
    """With the stock empty, the game ends when all have passed or nobody has a play."""
    return passes == len(hands) or not any(map(has_play, hands, repeat(row)))


def _say_not_now(state: State, move: Move) -> Phrase:
    if state.over:
        return say("The game is over.")
    if move.seat != state.turn:
        return say("It is not your turn yet.")
    if state.stock:
        return say("You can play or draw a card.")
    return say("There are no cards left to draw. You can play or pass.")
