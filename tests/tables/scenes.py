"""Pure tables, set up to order."""

from itertools import count

from tests.stacking import StackedRandom
from zeronine.core.chance import shuffled_deck
from zeronine.core.verdict import Refusal
from zeronine.games import GAMES
from zeronine.tables.autoplay import with_due_moves
from zeronine.tables.clock import next_due
from zeronine.tables.commands import Command, handle, prompt_of, take_hint
from zeronine.tables.opening import open_table
from zeronine.tables.options import Options
from zeronine.tables.seating import SeatCommand, handle_seats, players_at_start
from zeronine.tables.seats import seats_for
from zeronine.tables.table import Outcome, Setup
from zeronine.tables.view import table_view

# With + and −, these make 6 + 3, 11 − 2 and much else. The zeros make nothing at all.
RICH_HAND = [6, 3, 11, 2, 1, 1, 12, 12]
POOR_HAND = [0, 0, 0, 0, 1, 1, 1, 1]


class Scene:
    """Seats are `person` (each on a device of their own, named p0, p1...) or a bot's name."""

    def __init__(
        self,
        game,
        kinds,
        *,
        rules=None,
        top_cards=(),
        seed=0,
        host=None,
        first_seat=None,
        **options,
    ):
        self.now, self.rng, self._ids = 0.0, StackedRandom(seed), count()
        self.rng.top_cards = list(top_cards)
        game = GAMES[game]
        setup = Setup(
            game, game.rulebook.read_rules(rules or {}), Options(**options), host, host and "CODE"
        )
        seats = seats_for(self._player(index, kind) for index, kind in enumerate(kinds))
        seats = (seats[0]._replace(**first_seat or {}), *seats[1:])
        self.entries, self.turns = [], []
        self.keep(open_table(setup, seats, self.now, self.rng))

    @staticmethod
    def _player(index, kind):
        others = {"person": (f"p{index}", None), "shared": ("p0", None), "empty": (None, None)}
        return others.get(kind, (None, kind))

    def keep(self, outcome):
        (self.table, entries, answer, turns), _ = with_due_moves(outcome, self.now, self.rng)
        self.entries += entries
        self.turns += turns
        return answer

    def new_id(self):
        return f"c{next(self._ids)}"

    def send(self, seat, action, text=None, *, dice=None, command_id=None, prompt=None, page=False):
        command = Command(
            self.table.seats[seat].holder,
            command_id or self.new_id(),
            prompt or prompt_of(self.table),
            action,
            text,
            seat,
            dice,
            page,
        )
        return self.keep(handle(self.table, command, self.now))

    def hint(self, seat, rung, shown=None):
        holder = self.table.seats[seat].holder
        return self.keep(
            take_hint(self.table, holder, seat, prompt_of(self.table), rung, self.now, shown=shown)
        )

    def manage(self, holder, action, seat=None, bot=None, command_id=None):
        animal = None if seat is None else self.table.seats[seat].animal
        game, rules = self.table.setup.game, self.table.setup.rules
        deck = shuffled_deck(game, rules, len(players_at_start(self.table)), self.rng)
        command = SeatCommand(holder, command_id or self.new_id(), action, animal, bot, deck)
        return self.keep(handle_seats(self.table, command, self.now))

    def wait(self, seconds):
        self.now += seconds
        self.keep(Outcome(self.table, (), 0))

    def view(self, seat):
        return table_view(self.table, self.table.seats[seat].holder, self.now)

    @property
    def due(self):
        return next_due(self.table)

    @property
    def log(self):
        return [(move.seat, move.action) for move in self.table.moves]

    def play_on(self):
        """One move by whoever is waited for, with a wrong answer first now and then."""
        if not self.table.people_among(self.table.waiting):
            self.wait(60)
            return
        seat = self.table.people_among(self.table.waiting)[0]
        seen = self.table.state.view(seat)
        play = next(seen.plays(), None)
        if "throw" in seen.actions:
            faces = self.table.setup.game.rulebook.dice(self.table.setup.rules)
            answer = self.send(seat, "throw", dice="".join(map(self.rng.choice, faces)))
        elif "claim" in seen.actions:
            answer = self.send(seat, "claim" if play else "decline")
        elif play and (self.rng.random() < 0.6 or seen.actions == ("play",)):
            assert reason(self.send(seat, "play", "1 +")) == "unreadable"
            answer = self.send(seat, "play", str(play))
        else:
            answer = self.send(seat, seen.actions[-1])
        assert reason(answer) is None


def reason(answer):
    return answer.reason if isinstance(answer, Refusal) else None


def after_a_pass(kinds, hand=RICH_HAND, **options):
    scene = Scene(
        "get9",
        kinds,
        top_cards=hand + [5, 7, 8, 9, 10, 4, 5, 7] * (len(kinds) - 1) + [0],
        **options,
    )
    scene.send(0, "throw", dice="+-")
    scene.send(0, "pass")
    return scene
