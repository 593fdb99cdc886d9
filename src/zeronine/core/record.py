"""Game records: one JSON object that holds a whole game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from zeronine.core.cards import Cards
from zeronine.core.game import Applied, Game, Json, Move, State
from zeronine.core.setup import quoted, require_players
from zeronine.core.verdict import Refusal

FORMAT = 1


class RecordError(ValueError):
    """A record is wrong: at log index `entry`, or before the first move if that is `None`."""

    def __init__(self, message: str, entry: int | None = None) -> None:
        super().__init__(message)
        self.entry = entry


@dataclass(frozen=True, slots=True)
class Record:
    game: Game[Any]
    rules: object
    players: int
    deck: Cards
    # Entries stay unread until their turn, so that the first bad one is the one reported.
    log: tuple[object, ...]

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game.name,
            "players": self.players,
            "rules": self.game.write_rules(self.rules),
            "deck": list(self.deck),
            "log": list(self.log),
        }

    def deal(self) -> State:
        return self.game.deal(self.rules, self.players, self.deck)

    def replay(self) -> Iterator[Applied]:
        """Each move in turn. Raises `RecordError` at the first illegal one."""
        state = self.deal()
        for index, entry in enumerate(self.log):
            move = _read_move(entry, index, self.players)
            applied = state.apply(move)
            if isinstance(applied, Refusal):
                raise RecordError(_why_refused(index, move, applied, state), index)
            state = applied.state
            yield applied

    def final_state(self) -> State:
        state = self.deal()
        for applied in self.replay():
            state = applied.state
        return state


def _why_refused(index: int, move: Move, refusal: Refusal, state: State) -> str:
    why = f"Entry {index}, {quoted(move.action)} by seat {move.seat}, is refused: {refusal.phrase}"
    actions = state.actions(move.seat)
    if actions and move.action not in actions:
        return f"{why} The action must be {' or '.join(map(repr, actions))}."
    return why


def read_record(document: object, games: Mapping[str, Game[Any]]) -> Record:
    """A record from parsed JSON. Raises `RecordError` if the game could not have been dealt."""
    if not isinstance(document, dict):
        raise RecordError("This is not a game record: a record is one JSON object.")
    version = _field(document, "format", int, "a whole number")
    if version > FORMAT:
        raise RecordError(
            f"This record has format {quoted(version)}, from a newer zeronine. "
            f"This one reads format {FORMAT}: upgrade to open it."
        )
    if version < 1:
        raise RecordError(f"There is no record format {quoted(version)}.")
    name = _field(document, "game", str, "the name of a game")
    if name not in games:
        raise RecordError(f"There is no game {quoted(name)}. The games are: {', '.join(games)}.")
    game = games[name]
    players = _field(document, "players", int, "a whole number")
    given_rules = _field(document, "rules", dict, "an object") if "rules" in document else {}
    try:
        rules = game.read_rules(given_rules)
        require_players(game, rules, players)
    except ValueError as error:
        raise RecordError(str(error)) from None
    deck = _read_deck(_field(document, "deck", list, "a list of cards"), game.deck(rules, players))
    return Record(game, rules, players, deck, tuple(_field(document, "log", list, "a list")))


def _field(document: Json, name: str, kind: type, wanted: str) -> Any:
    if name not in document:
        raise RecordError(f'The record has no "{name}".')
    if type(document[name]) is not kind:
        raise RecordError(f'"{name}" must be {wanted}, not {quoted(document[name])}.')
    return document[name]


def _read_deck(cards: list[Any], whole_deck: Cards) -> Cards:
    if len(cards) != len(whole_deck):
        raise RecordError(f"The deck has {len(cards)} cards, but this game has {len(whole_deck)}.")
    spare = Counter(whole_deck)
    for card in cards:
        if type(card) is not int or card not in spare:
            raise RecordError(f"The deck has {quoted(card)}, which is not a card in this game.")
        if not spare[card]:
            raise RecordError(f"The deck has the card {card} too many times.")
        spare[card] -= 1
    return tuple(cards)


def _read_move(entry: object, index: int, players: int) -> Move:
    def wrong(fault: str) -> RecordError:
        return RecordError(f"Entry {index} {fault}.", index)

    if not isinstance(entry, dict):
        raise wrong("is not an object")
    seat, action = entry.get("seat"), entry.get("action")
    if type(seat) is not int or not 0 <= seat < players:
        raise wrong(f"needs a seat from 0 to {players - 1}, not {quoted(seat)}")
    if not isinstance(action, str):
        raise wrong("has no action")
    detail = {"play": "text", "throw": "dice"}.get(action)
    if detail is None:
        return Move(seat, action)
    if not isinstance(entry.get(detail), str):
        raise wrong(f'is a {action} with no "{detail}"')
    return Move(seat, action, **{detail: entry[detail]})
