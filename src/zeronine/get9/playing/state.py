"""A game of Get 9, move by move."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from zeronine.core.cards import Cards, replaced, without
from zeronine.core.phrase import Phrase, say
from zeronine.core.state import Applied, Move
from zeronine.core.verdict import Reason, Refusal
from zeronine.get9.playing.rescue import rescued
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import HAND_SIZE, REFILL_TO, Rules, live_dice
from zeronine.get9.rules.play import Play
from zeronine.get9.rules.seats import is_safe, rules_for


@dataclass(frozen=True, slots=True)
class Throwing:
    pass


@dataclass(frozen=True, slots=True)
class Playing:
    dice: str


@dataclass(frozen=True, slots=True)
class StealWindow:
    dice: str
    first_play: Play | None  # None after a pass.
    waiting: tuple[int, ...]  # Those who have not declined.


@dataclass(frozen=True, slots=True)
class Claimed:
    window: StealWindow
    thief: int


@dataclass(frozen=True, slots=True)
class Over:
    pass


Phase: TypeAlias = Throwing | Playing | StealWindow | Claimed | Over


class State(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]  # Each one sorted.
    deck: Cards
    piles: tuple[Cards, ...]
    turn: int = 0
    phase: Phase = Throwing()

    @property
    def waiting(self) -> tuple[int, ...]:
        phase = self.phase
        if isinstance(phase, _OWN_TURN):
            return (self.turn,)
        if isinstance(phase, StealWindow):
            return phase.waiting
        return (phase.thief,) if isinstance(phase, Claimed) else ()

    @property
    def window(self) -> StealWindow | None:
        phase = self.phase.window if isinstance(self.phase, Claimed) else self.phase
        return phase if isinstance(phase, StealWindow) else None

    @property
    def contested(self) -> bool:
        return self.window is not None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if isinstance(self.phase, Over) else ()

    @property
    def leaders(self) -> tuple[int, ...]:
        """Most cards in the score pile, then fewest face-up cards."""
        ranks = [(len(pile), -len(hand)) for pile, hand in zip(self.piles, self.hands, strict=True)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def actions(self, seat: int | None) -> tuple[str, ...]:
        return _ACTIONS[type(self.phase)] if seat in self.waiting else ()

    def view(self, seat: int | None) -> View:
        rules, hands, deck, piles, turn, phase = self
        dice, first_play, thief = "", None, None
        if isinstance(phase, Playing):
            dice = phase.dice
        elif window := self.window:
            dice, first_play = window.dice, window.first_play
            thief = phase.thief if isinstance(phase, Claimed) else None
        actions, rules = self.actions(seat), rules_for(rules, turn)
        return View(actions, rules, turn, hands, len(deck), dice, first_play, thief, seat, piles)

    def apply(self, move: Move) -> Applied | Refusal:
        seat, action, rules = move.seat, move.action, rules_for(self.rules, self.turn)
        if action not in self.actions(seat):
            return Refusal(Reason.NOT_NOW, _say_not_now(self, seat))
        if action == "throw":
            dice = move.dice or ""
            if len(dice) != rules.dice or not all(map(str.__contains__, rules.faces, dice)):
                words = say(
                    "The dice {faces} cannot show that throw.", faces=", ".join(rules.faces)
                )
                return Refusal(Reason.WRONG_DICE, words)
            return Applied(self.after(seat, action, dice=dice), Move(seat, action, dice=dice))
        if action == "play":
            play = self.view(seat).judge(move.text or "")
            if isinstance(play, Refusal):
                return play
            return Applied(self.after(seat, action, play), Move(seat, action, str(play)), play)
        return Applied(self.after(seat, action), Move(seat, action))

    def after(self, seat: int, action: str, play: Play | None = None, dice: str = "") -> "State":
        phase = self.phase
        if action == "throw":
            return _after_throw(self, dice)
        if isinstance(phase, Playing):
            return _after_own_go(self, phase.dice, play)
        window = self.window
        assert window is not None
        if action == "claim":
            return _in_phase(self, Claimed(window, seat))
        return (
            _after_steal(self, window, seat, play) if play else _after_decline(self, window, seat)
        )


_OWN_TURN = (Throwing, Playing)
_THROWING = Throwing()
_ACTIONS: dict[type, tuple[str, ...]] = {
    Throwing: ("throw",),
    Playing: ("play", "pass"),
    StealWindow: ("claim", "decline"),
    Claimed: ("play", "decline"),
}


def deal(rules: Rules, players: int, deck: Cards) -> State:
    dealt = players * HAND_SIZE
    hands = tuple(tuple(sorted(deck[at : at + HAND_SIZE])) for at in range(0, dealt, HAND_SIZE))
    return State(rules, hands, deck[dealt:], ((),) * players)


def cards_to_draw(hand: Cards, rules: Rules) -> int:
    return max(1, REFILL_TO - len(hand)) if rules.refill else 1


def _after_throw(state: State, dice: str) -> State:
    """Draw one card (with refill, up to nine), then throw. A blank may end the turn at once."""
    rules, hands, deck, piles, turn, _ = state
    drawn = cards_to_draw(hands[turn], rules)
    if rules.rescue:
        dice, more = rescued(hands[turn] + deck[:drawn], dice, deck[drawn:], rules_for(rules, turn))
        drawn += more
    hands = replaced(hands, turn, tuple(sorted(hands[turn] + deck[:drawn])))
    after = State(rules, hands, deck[drawn:], piles, turn, Playing(dice))
    return after if live_dice(dice, rules) else _end_turn(after)


def _after_own_go(state: State, dice: str, play: Play | None) -> State:
    """Passing, or using one of two live dice, leaves the turn open to a steal."""
    if play and play.dice == len(live_dice(dice, state.rules)):
        return _end_turn(state, state.turn, play.cards)
    if is_safe(state.rules, state.turn):
        return _end_turn(state, state.turn, play.cards if play else ())
    others = (*range(state.turn + 1, len(state.hands)), *range(state.turn))
    return _in_phase(state, StealWindow(dice, play, others))


def _after_steal(state: State, window: StealWindow, thief: int, play: Play) -> State:
    """A thief takes the first play's cards as well. The two sets are united by value."""
    united = Counter(play.cards) | Counter(window.first_play.cards if window.first_play else ())
    return _end_turn(state, thief, tuple(sorted(united.elements())))


def _after_decline(state: State, window: StealWindow, seat: int) -> State:
    """When all have declined, the first play scores for its player."""
    waiting = without(window.waiting, [seat])
    if waiting:
        return _in_phase(state, StealWindow(window.dice, window.first_play, waiting))
    return _end_turn(state, state.turn, window.first_play.cards if window.first_play else ())


def _in_phase(state: State, phase: Phase) -> State:
    return State(state.rules, state.hands, state.deck, state.piles, state.turn, phase)


def _end_turn(state: State, scorer: int = 0, cards: Cards = ()) -> State:
    """The game ends after the turn that drew the last card or emptied a hand."""
    rules, hands, deck, piles, turn, _ = state
    if cards:
        hands = replaced(hands, turn, without(hands[turn], cards))
        piles = replaced(piles, scorer, piles[scorer] + cards)
    if not deck or not hands[turn]:
        return State(rules, hands, deck, piles, turn, Over())
    return State(rules, hands, deck, piles, (turn + 1) % len(hands), _THROWING)


def _say_not_now(state: State, seat: int) -> Phrase:
    mine = seat in state.waiting
    match state.phase:
        case Over():
            return say("The game is over.")
        case Throwing() if mine:
            return say("Throw the dice first.")
        case Playing() if mine:
            return say("You can play or pass.")
        case StealWindow() if mine:
            return say("First choose: steal, or no steal.")
        case Claimed() if mine:
            return say("Make your play, or give up the steal.")
        case Claimed():
            return say("Someone else is trying to steal. Wait and see.")
        case StealWindow():
            return say("The others are choosing whether to steal.")
    return say("It is not your turn yet.")
