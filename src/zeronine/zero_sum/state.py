"""A game of Zero-Sum, move by move."""

from typing import NamedTuple

from zeronine.core.cards import Cards, replaced, without
from zeronine.core.game import Applied, Move
from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Reason, Refusal
from zeronine.zero_sum.notation import Play
from zeronine.zero_sum.referee import judge
from zeronine.zero_sum.rules import HAND_SIZE, ROW_SIZE, Rules
from zeronine.zero_sum.solver import has_play
from zeronine.zero_sum.view import View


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
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def actions(self, seat: int) -> tuple[str, ...]:
        if self.over or seat != self.turn:
            return ()
        if self.rules.must_play and has_play(self.hands[seat], self.row):
            return ("play",)
        return ("play", self._giving_up)

    @property
    def _giving_up(self) -> str:
        return "draw" if self.stock else "pass"

    def view(self, seat: int | None) -> View:
        return View(
            () if seat is None else self.actions(seat),
            self.turn,
            () if seat is None else self.hands[seat],
            self.row,
            tuple(map(len, self.hands)),
            len(self.stock),
            seat,
            self.piles,
            self.passes,
        )

    def apply(self, move: Move) -> Applied | Refusal:
        seat, action = move.seat, move.action
        if self.over or seat != self.turn or action not in ("play", self._giving_up):
            return Refusal(Reason.NOT_NOW, _say_not_now(self, move))
        if action == "play":
            play = judge(move.text or "", self.hands[seat], self.row)
            if isinstance(play, Refusal):
                return play
            return Applied(_after_play(self, play), Move(seat, action, str(play)), play)
        if action not in self.actions(seat):
            return Refusal(Reason.MUST_PLAY, say("There is a way to make 0. Keep looking!"))
        after = _after_draw(self) if action == "draw" else _after_pass(self)
        return Applied(after, Move(seat, action))


def deal(rules: Rules, players: int, deck: Cards) -> State:
    dealt = players * HAND_SIZE
    hands = tuple(tuple(sorted(deck[at : at + HAND_SIZE])) for at in range(0, dealt, HAND_SIZE))
    return State(
        rules, hands, deck[dealt : dealt + ROW_SIZE], deck[dealt + ROW_SIZE :], ((),) * players
    )


def _after_play(state: State, play: Play) -> State:
    """From the stock, first replace the row card, then fill the hand up to four."""
    seat = state.turn
    gap = state.row.index(play.row_card)
    row = state.row[:gap] + state.stock[:1] + state.row[gap + 1 :]
    kept = without(state.hands[seat], play.hand_cards)
    taken = 1 + max(0, HAND_SIZE - len(kept))
    hands = replaced(state.hands, seat, tuple(sorted(kept + state.stock[1:taken])))
    piles = replaced(state.piles, seat, state.piles[seat] + play.cards)
    return _next_turn(state, hands, row, state.stock[taken:], piles)


def _after_draw(state: State) -> State:
    hand = tuple(sorted(state.hands[state.turn] + state.stock[:1]))
    hands = replaced(state.hands, state.turn, hand)
    return _next_turn(state, hands, state.row, state.stock[1:], state.piles)


def _after_pass(state: State) -> State:
    return _next_turn(state, state.hands, state.row, (), state.piles, state.passes + 1)


def _next_turn(
    state: State,
    hands: tuple[Cards, ...],
    row: Cards,
    stock: Cards,
    piles: tuple[Cards, ...],
    passes: int = 0,
) -> State:
    """With the stock empty, the game ends when all have passed or nobody has a play."""
    over = not stock and (passes == len(hands) or not any(has_play(hand, row) for hand in hands))
    turn = (state.turn + 1) % len(hands)
    return State(state.rules, hands, row, stock, piles, turn, passes, over)


def _say_not_now(state: State, move: Move) -> Phrase:
    if state.over:
        return say("The game is over.")
    if move.seat != state.turn:
        return say("It is not your turn yet.")
    if state.stock:
        return say("You can play or draw a card.")
    return say("There are no cards left to draw. You can play or pass.")
