"""Game records: one JSON object that holds a whole game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from zeronine.core.cards import Cards
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.setup import quoted, require_players
from zeronine.core.state import Applied, Move, State
from zeronine.core.verdict import Refusal

FORMAT = 1
_WANTED = {
    "format": say("a whole number"),
    "game": say("the name of a game"),
    "players": say("a whole number"),
    "rules": say("an object"),
    "deck": say("a list of cards"),
    "log": say("a list"),
}


class RecordError(ValueError):
    """A record is wrong: at log index `entry`, or before the first move if that is `None`."""

    def __init__(self, message: Phrase | str, entry: int | None = None) -> None:
        super().__init__(message)
        self.entry = entry


@dataclass(frozen=True, slots=True)
class Record:
    game: AnyGame
    rules: object
    players: int
    deck: Cards
    # Entries stay unread until their turn, so that the first bad one is the one reported.
    log: tuple[object, ...]
    # What a table adds for a review. The game does not depend on it, so it is not checked.
    table: Json = field(default_factory=dict, compare=False)

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game.name,
            "players": self.players,
            "rules": self.game.rulebook.write_rules(self.rules),
            "deck": list(self.deck),
            "log": list(self.log),
            **({"table": self.table} if self.table else {}),
        }

    def deal(self) -> State:
        return self.game.rulebook.deal(self.rules, self.players, self.deck)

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


def _why_refused(index: int, move: Move, refusal: Refusal, state: State) -> Phrase:
    why = say(
        "Entry {index}, {action} by seat {seat}, is refused: {why}",
        index=index,
        action=quoted(move.action),
        seat=move.seat,
        why=refusal.phrase,
    )
    actions = state.actions(move.seat)
    if actions and move.action not in actions:
        if len(actions) == 1:
            return say("{why} The action must be {one}.", why=why, one=repr(actions[0]))
        one, other = map(repr, actions[:2])
        return say("{why} The action must be {one} or {other}.", why=why, one=one, other=other)
    return why


def read_record(document: object, games: Mapping[str, AnyGame]) -> Record:
    """A record from parsed JSON. Raises `RecordError` if the game could not have been dealt."""
    if not isinstance(document, dict):
        raise RecordError(say("This is not a game record: a record is one JSON object."))
    version = _field(document, "format", int)
    if version > FORMAT:
        raise RecordError(
            say(
                "This record has format {version}, from a newer zeronine. "
                "This one reads format {format}: upgrade to open it.",
                version=quoted(version),
                format=FORMAT,
            )
        )
    if version < 1:
        raise RecordError(say("There is no record format {version}.", version=quoted(version)))
    name = _field(document, "game", str)
    if name not in games:
        raise RecordError(
            say(
                "There is no game {name}. The games are: {games}.",
                name=quoted(name),
                games=", ".join(games),
            )
        )
    game = games[name]
    players = _field(document, "players", int)
    given_rules = _field(document, "rules", dict) if "rules" in document else {}
    try:
        rules = game.rulebook.read_rules(given_rules)
        require_players(game, rules, players)
    except ValueError as error:
        raise RecordError(str(error)) from None
    deck = _read_deck(_field(document, "deck", list), game.rulebook.deck(rules, players))
    log, table = tuple(_field(document, "log", list)), document.get("table")
    return Record(game, rules, players, deck, log, table if isinstance(table, dict) else {})


def _field(document: Json, name: str, kind: type) -> Any:
    if name not in document:
        raise RecordError(say('The record has no "{name}".', name=name))
    if type(document[name]) is not kind:
        raise RecordError(
            say(
                '"{name}" must be {wanted}, not {value}.',
                name=name,
                wanted=_WANTED[name],
                value=quoted(document[name]),
            )
        )
    return document[name]


def _read_deck(cards: list[Any], whole_deck: Cards) -> Cards:
    if len(cards) != len(whole_deck):
        raise RecordError(
            say(
                "The deck has {cards} cards, but this game has {whole}.",
                cards=len(cards),
                whole=len(whole_deck),
            )
        )
    spare = Counter(whole_deck)
    for card in cards:
        if type(card) is not int or card not in spare:
            raise RecordError(
                say("The deck has {card}, which is not a card in this game.", card=quoted(card))
            )
        if not spare[card]:
            raise RecordError(say("The deck has the card {card} too many times.", card=card))
        spare[card] -= 1
    return tuple(cards)


def _read_move(entry: object, index: int, players: int) -> Move:
    if not isinstance(entry, dict):
        raise RecordError(say("Entry {index} is not an object.", index=index), index)
    seat, action = entry.get("seat"), entry.get("action")
    if type(seat) is not int or not 0 <= seat < players:
        raise RecordError(
            say(
                "Entry {index} needs a seat from 0 to {last}, not {seat}.",
                index=index,
                last=players - 1,
                seat=quoted(seat),
            ),
            index,
        )
    if not isinstance(action, str):
        raise RecordError(say("Entry {index} has no action.", index=index), index)
    detail = {"play": "text", "throw": "dice"}.get(action)
    if detail is None:
        return Move(seat, action)
    if not isinstance(entry.get(detail), str):
        raise RecordError(
            say(
                'Entry {index} is a {action} with no "{detail}".',
                index=index,
                action=action,
                detail=detail,
            ),
            index,
        )
    return Move(seat, action, **{detail: entry[detail]})
