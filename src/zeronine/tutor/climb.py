"""One learner's hand to clear, at one height of one game. Pure, and stored after each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from zeronine.core.cards import Cards
from zeronine.core.clearing import Height, Layout
from zeronine.core.coach import Chosen, Hint, Ladder
from zeronine.core.game import AnyGame
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.core.play import Play
from zeronine.core.state import View
from zeronine.core.verdict import Reason, Refusal
from zeronine.tutor.clearing import Search
from zeronine.tutor.helping import explained, ladder_toward
from zeronine.tutor.rank import Rank, awards_for, best_key, rank_for
from zeronine.tutor.turns import Tries, ended_as, summarise

CLEARED, CLEARED_UNAIDED = 1, 2  # The scores of a height's award.
_DEAD_END = say("Your plays were right, but this way leaves cards over. Tap “Take back”.")


class Peak(NamedTuple):
    """One height of one game."""

    game: AnyGame
    number: int  # From 1.

    @property
    def height(self) -> Height:
        return self.game.clearing.heights[self.number - 1]

    @property
    def key(self) -> str:
        """Of its award, and of its stored climb."""
        return f"clear:{self.game.name}:{self.number}"

    @property
    def cards(self) -> int:
        return sum(self.height.sizes)

    @property
    def plays(self) -> int:
        return len(self.height.sizes)

    @property
    def rank(self) -> Rank:
        """What clearing it unaided earns."""
        return rank_for(self.height.difficulty)

    def score_in(self, awards: Mapping[str, int]) -> int:
        return max(0, min(CLEARED_UNAIDED, awards.get(self.key, 0)))


def peaks_of(game: AnyGame) -> list[Peak]:
    return [Peak(game, index + 1) for index in range(len(game.clearing.heights))]


@dataclass(frozen=True)
class Climb:
    """Each step gives the next climb, or the same one if it changes nothing."""

    peak: Peak
    dealt: Layout
    moment: int = 1  # It counts every change to the cards, from one hand to the next too.
    played: tuple[str, ...] = ()
    counted: tuple[Cards, ...] = ()  # The cards of each play of this hand that has had its turn.
    tries: Tries = field(default_factory=Tries)  # Toward the next play that is to be counted.
    rung: int = 0  # Of the hints for the cards as they lie.
    aided: bool = False  # By a hint, or by being told that a total was wrong.
    reply: Json | None = None  # To the last answer, with that answer's id.
    risen: tuple[str, ...] = ()  # The keys of the awards that clearing this hand raised.

    def to_json(self) -> Json:
        return {
            "hand": list(self.dealt.hand),
            "supply": list(self.dealt.supply),
            "moment": self.moment,
            "played": list(self.played),
            "counted": [list(cards) for cards in self.counted],
            "hints": self.tries.hints,
            "wrong": list(self.tries.wrong),
            "rung": self.rung,
            "aided": self.aided,
            "reply": self.reply,
            "risen": list(self.risen),
        }

    @classmethod
    def from_json(cls, peak: Peak, stored: Json) -> "Climb":
        return cls(
            peak,
            Layout(tuple(stored["hand"]), tuple(stored["supply"])),
            stored["moment"],
            tuple(stored["played"]),
            tuple(map(tuple, stored["counted"])),
            Tries(stored["hints"], tuple(stored["wrong"])),
            stored["rung"],
            stored["aided"],
            stored["reply"],
            tuple(stored["risen"]),
        )

    @cached_property
    def _search(self) -> Search:
        return Search(self.peak.game, self.peak.height)

    @cached_property
    def _replayed(self) -> tuple[list[Play], Layout]:
        plays, layout = [], self.dealt
        for text in self.played:
            play = self._search.view(layout).judge(text)
            assert not isinstance(play, Refusal)  # Only right plays are stored.
            plays.append(play)
            layout = self.peak.game.clearing.after(layout, play)
        return plays, layout

    @property
    def plays(self) -> list[Play]:
        return self._replayed[0]

    @property
    def layout(self) -> Layout:
        return self._replayed[1]

    @property
    def rules(self) -> object:
        return self._search.rules

    @property
    def view(self) -> View:
        return self._search.view(self.layout)

    @property
    def is_cleared(self) -> bool:
        return not self.layout.hand

    @property
    def is_stuck(self) -> bool:
        """Cards are left, with no play but a tricky one, which never helps to clear them."""
        return not self.is_cleared and all(map(self.peak.game.grader.is_tricky, self.view.plays()))

    @property
    def task(self) -> Phrase:
        if self.is_cleared:
            return say("You cleared the hand!")
        if self.is_stuck:
            return _DEAD_END
        return self.peak.game.clearing.task

    def answered(self, answer_id: str, text: str) -> "Climb":
        """Any right play is made and praised, wherever it leads."""
        if self.is_cleared or (self.reply and self.reply["id"] == answer_id):
            return self
        game, play = self.peak.game, self.view.judge(text)
        if isinstance(play, Refusal):
            words = str(explained(game, self.view, text, play).phrase)
            refused = replace(self, reply={"id": answer_id, "right": False, "words": words})
            # A stray tap, such as "Play it" with no middle card, tells her nothing.
            aided = self.aided or play.reason is Reason.WRONG_TOTAL
            return replace(refused, tries=self.tries.after_wrong(text), aided=aided)
        reply = {"id": answer_id, "right": True, "words": str(game.puzzles.praise(play))}
        moved = self._moved((*self.played, str(play)), reply)
        if play.cards in self.counted:
            return moved
        return replace(moved, counted=(*self.counted, play.cards), tries=Tries())

    def taken_back(self) -> "Climb":
        """It costs nothing."""
        return self._moved(self.played[:-1], None) if self.played and not self.is_cleared else self

    def _moved(self, played: tuple[str, ...], reply: Json | None) -> "Climb":
        """Wrong answers belong to the cards as they lay. A hint may help with a later play."""
        tries = Tries(self.tries.hints)
        return replace(
            self, moment=self.moment + 1, played=played, tries=tries, rung=0, reply=reply
        )

    def hinted(self, rung: int) -> "Climb":
        if self.is_cleared or rung <= self.rung:
            return self
        if not self._search.outlook(self.layout).lengths:
            return replace(self, aided=True)  # It shows no play, so no turn is to count it.
        tries = self.tries._replace(hints=max(rung, self.tries.hints))
        return replace(self, tries=tries, rung=rung, aided=True)

    def ladder(self, chosen: Chosen, built: Json | None = None) -> Ladder:
        """To a play after which the hand can be cleared, or else to taking one back."""
        if aims := self._search.winning_plays(self.layout):
            return ladder_toward(self.peak.game, self.view, aims, chosen, built)
        return Ladder((Hint("none", _DEAD_END),), keeps_chosen=True)

    def turns_toward(self, after: "Climb") -> list[Json]:
        """One for a play's first making, and one for a hand that is left after a wrong answer."""
        game = self.peak.game
        if len(after.counted) > len(self.counted):
            return [summarise(game, self.rules, self.view, "puzzle", after.plays[-1:], self.tries)]
        if after.dealt != self.dealt and self.tries.wrong:
            turn = summarise(game, self.rules, self.view, "puzzle", [], self.tries)
            return [ended_as(turn, "skipped")]
        return []

    @property
    def awards(self) -> dict[str, int]:
        """For a cleared hand."""
        peak = self.peak
        if self.aided:
            return {peak.key: CLEARED}
        return {
            peak.key: CLEARED_UNAIDED,
            best_key("hand", peak.game): len(self.dealt.hand),
            **awards_for(peak.game, peak.height.difficulty, unaided=True),
        }
