"""A game of Get 9, move by move."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from zeronine.core.cards import Cards, replaced, without
from zeronine.core.game import Applied, Move
from zeronine.core.phrase import Phrase, say
from zeronine.core.verdict import Reason, Refusal
from zeronine.get9.play import Play
from zeronine.get9.rules import HAND_SIZE, REFILL_TO, Rules, live_dice
from zeronine.get9.view import View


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
        match self.phase:
            case StealWindow(waiting=waiting):
                return waiting
            case Claimed(thief=thief):
                return (thief,)
            case Over():
                return ()
        return (self.turn,)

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

    def actions(self, seat: int) -> tuple[str, ...]:
        return _ACTIONS[type(self.phase)] if seat in self.waiting else ()

    def view(self, seat: int | None) -> View:
        phase, window = self.phase, self.window
        return View(
            () if seat is None else self.actions(seat),
            self.rules,
            self.turn,
            self.hands,
            len(self.deck),
            phase.dice if isinstance(phase, Playing) else window.dice if window else "",
            window.first_play if window else None,
            phase.thief if isinstance(phase, Claimed) else None,
            seat,
            self.piles,
        )

    def apply(self, move: Move) -> Applied | Refusal:
        seat, action = move.seat, move.action
        if action not in self.actions(seat):
            return Refusal(Reason.NOT_NOW, _say_not_now(self, seat))
        if action == "throw":
            return _throw(self, move.dice or "")
        if action == "play":
            return _play(self, seat, move.text or "")
        match self.phase:
            case Playing(dice):
                after = _open_window(self, dice, first_play=None)
            case StealWindow() as window if action == "claim":
                after = _in_phase(self, Claimed(window, seat))
            case (StealWindow() as window) | Claimed(window):
                after = _after_decline(self, window, seat)
        return Applied(after, Move(seat, action))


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


def _throw(state: State, dice: str) -> Applied | Refusal:
    """Draw one card (with refill, up to nine), then throw. A blank may end the turn at once."""
    rules, seat = state.rules, state.turn
    if len(dice) != rules.dice or not all(map(str.__contains__, rules.faces, dice)):
        faces = ", ".join(rules.faces)
        return Refusal(
            Reason.WRONG_DICE, say("The dice {faces} cannot show that throw.", faces=faces)
        )
    hand = state.hands[seat]
    drawn = max(1, REFILL_TO - len(hand)) if rules.refill else 1
    hands = replaced(state.hands, seat, tuple(sorted(hand + state.deck[:drawn])))
    after = State(rules, hands, state.deck[drawn:], state.piles, seat, Playing(dice))
    if not live_dice(dice, rules):
        after = _end_turn(after)
    return Applied(after, Move(seat, "throw", dice=dice))


def _play(state: State, seat: int, text: str) -> Applied | Refusal:
    """A thief uses the dice and the cards of the player whose turn it is."""
    view = state.view(seat)
    play = view.judge(text)
    if isinstance(play, Refusal):
        return play
    if view.first_play:
        united = Counter(play.cards) | Counter(view.first_play.cards)
        after = _end_turn(state, seat, tuple(sorted(united.elements())))
    elif seat == state.turn and play.dice < len(live_dice(view.dice, state.rules)):
        after = _open_window(state, view.dice, first_play=play)
    else:
        after = _end_turn(state, seat, play.cards)
    return Applied(after, Move(seat, "play", str(play)), play)


def _open_window(state: State, dice: str, first_play: Play | None) -> State:
    players = len(state.hands)
    others = tuple([(state.turn + step) % players for step in range(1, players)])
    return _in_phase(state, StealWindow(dice, first_play, others))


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
    hands, piles = state.hands, state.piles
    if cards:
        hands = replaced(hands, state.turn, without(hands[state.turn], cards))
        piles = replaced(piles, scorer, piles[scorer] + cards)
    if not state.deck or not hands[state.turn]:
        return State(state.rules, hands, state.deck, piles, state.turn, Over())
    return State(state.rules, hands, state.deck, piles, (state.turn + 1) % len(hands))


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
