"""A match's figures, laid out as JSON and as rows."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.research.figures import Estimate, Figures
from zeronine.research.match import Match

# Those that the lab's page offers. Any other goes by the name that was typed.
_BOT_NAMES = {
    "easy": say("easy"),
    "medium": say("medium"),
    "hard": say("hard"),
    "greedy": say("greedy"),
}


class Row(NamedTuple):
    key: str
    label: Phrase
    estimate: Estimate
    is_share: bool

    def shown(self, number: float | None) -> str:
        if number is None:
            return "?"
        return f"{number:.1%}" if self.is_share else f"{number:.2f}"

    @property
    def interval(self) -> str:
        return f"{self.shown(self.estimate.low)} – {self.shown(self.estimate.high)}"


class Result(NamedTuple):
    name: str
    match: Match
    figures: Figures
    seconds: float
    title: str = ""  # The name in words, for a reader who did not type it.

    def rows(self) -> list[Row]:
        figures, names = self.figures, self.match.bot_names
        return [
            Row("turns", say("Turns in a game"), figures.turns, False),
            Row("no_play_share", say("Turns with no play"), figures.no_play_share, True),
            Row("steals", say("Steals in a game"), figures.steals, False),
            Row("margin", say("Winning margin, in cards"), figures.margin, False),
            Row("shared_win_share", say("Shared wins"), figures.shared_win_share, True),
            *(
                Row(f"seat_{place}", say("Seat {number} wins", number=place), estimate, True)
                for place, estimate in enumerate(figures.seat_shares, 1)
            ),
            *(
                Row(
                    f"bot_{at}",
                    say("Bot {number}, {name}, wins", number=at, name=_BOT_NAMES.get(name, name)),
                    each,
                    True,
                )
                for at, (name, each) in enumerate(zip(names, figures.bot_shares, strict=True), 1)
            ),
        ]

    def to_json(self) -> Json:
        figures, match = self.figures, self.match
        single = [row for row in self.rows() if not row.key.startswith(("seat_", "bot_"))]
        estimates = {row.key: row.estimate for row in single}
        shares = {"win_share": figures.bot_shares, "seat_share": figures.seat_shares}
        return {
            "variant": self.name,
            "game": match.game_name,
            "rules": match.game.rulebook.write_rules(match.rules),
            "bots": match.bot_names,
            "seed": match.seed,
            "games": figures.games,
            "moves": figures.moves,
            "seconds": self.seconds,
            **{key: [each.value for each in listed] for key, listed in shares.items()},
            **{key: estimate.value for key, estimate in estimates.items()},
            "intervals": {
                **{key: [each[1:] for each in listed] for key, listed in shares.items()},
                **{key: estimate[1:] for key, estimate in estimates.items()},
            },
            "games_by_turns": figures.lengths,
            "games_by_margin": figures.margins,
        }


def to_csv(results: Sequence[Result]) -> str:
    """A row for each figure. A variant or a bot starts with a letter, so none runs as a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["game", "variant", "bots", "games", "figure", "value", "low", "high"])
    for result in results:
        match = result.match
        about = [match.game_name, result.name, " ".join(match.bot_names), result.figures.games]
        writer.writerows([*about, row.key, *row.estimate] for row in result.rows())
    return text.getvalue()
