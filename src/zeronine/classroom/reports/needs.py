"""Groups of pupils who need the same thing, and how much play it takes to say so."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from zeronine.classroom.lessons.plan import Plan
from zeronine.core.coach import Remedy
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase, say
from zeronine.games import GAMES
from zeronine.store.pupils import Pupil
from zeronine.tutor.progress import slips_in
from zeronine.tutor.tallies import Counts, Tally

ENOUGH = 8  # Turns with a play, or puzzles. With fewer, one lucky deal changes the picture.
RECURRING = 2  # Goes with the same slip...
_ONE_ATTEMPT_IN = 20  # ...and at least this share of them, since everyone slips now and then.
RECENT_WEEKS = 4

Kind = Literal["slip", "skipping", "finding", "hints", "bigger", "ready"]

_TITLES = {
    "skipping": say("Trying a puzzle before skipping it"),
    "finding": say("Finding a play"),
    "hints": say("Starting without a hint"),
    "bigger": say("Looking for a bigger play"),
    "ready": say("Ready for something harder"),
}
_ADVICE = {
    "skipping": say("Do one puzzle together, and agree on one try or one hint before each skip."),
    "finding": say("Look at one hand together, then try more supports or an easier level or game."),
    "hints": say("Ask them to pick one card and say what it needs, before they ask for a hint."),
    "ready": say(
        "They find nearly every play, and mostly the biggest. Try a harder level or game."
    ),
}


class Need(NamedTuple):
    kind: Kind
    game_name: str
    slip: str = ""

    @property
    def title(self) -> Phrase:
        titles = GAMES[self.game_name].coach.slip_titles
        return titles[self.slip] if self.slip else _TITLES[self.kind]

    @property
    def remedy(self) -> Remedy | None:
        coach = GAMES[self.game_name].coach
        if self.slip:
            return coach.remedies[self.slip]
        return coach.toward_bigger_plays if self.kind == "bigger" else None

    @property
    def advice(self) -> Phrase:
        return remedy.advice if (remedy := self.remedy) else _ADVICE[self.kind]


class Sign(NamedTuple):
    """Why a pupil is in a group."""

    pupil: Pupil
    times: int
    out_of: int


class PuzzleSet(NamedTuple):
    game_name: str
    grade: int
    topic: str | None = None

    @property
    def topic_title(self) -> Phrase | None:
        return _topics(self.game_name, self.grade).get(self.topic or "")


class NeedGroup(NamedTuple):
    need: Need
    signs: list[Sign]
    puzzles: PuzzleSet | None  # None where the next step is a change of level.


def is_enough(counts: Counts) -> bool:
    return counts.chances + counts.puzzles >= ENOUGH


def groups_of(
    pupils: Sequence[Pupil],
    recent: Mapping[str, Sequence[Tally]],
    rules: Mapping[str, Mapping[str, Json]],
) -> list[NeedGroup]:
    """The largest first, but those who need help before those who need more."""
    signs: dict[Need, list[Sign]] = {}
    for pupil in pupils:
        for game_name in rules.get(pupil.id, ()):
            theirs = [tally for tally in recent[pupil.id] if tally.game == game_name]
            for need, times, out_of in _needs(game_name, theirs):
                signs.setdefault(need, []).append(Sign(pupil, times, out_of))
    groups = [
        NeedGroup(need, some, _puzzles(need, [rules[s.pupil.id][need.game_name] for s in some]))
        for need, some in signs.items()
    ]
    return sorted(
        groups, key=lambda g: (g.need.kind == "ready", -len(g.signs), not g.need.slip, g.need)
    )


def _needs(game_name: str, some: Sequence[Tally]) -> Iterator[tuple[Need, int, int]]:
    counts = Counts.total(tally.counts for tally in some)
    for kind, turns in slips_in(some).items():
        if len(turns) >= RECURRING and len(turns) * _ONE_ATTEMPT_IN >= counts.attempts:
            yield Need("slip", game_name, kind.name), len(turns), counts.attempts
    met = counts.puzzles + counts.untried
    if met >= ENOUGH and 2 * counts.untried >= met:
        yield Need("skipping", game_name), counts.untried, met
    tries, found = counts.chances + counts.puzzles, counts.found + counts.solved
    if not is_enough(counts):
        return
    if 2 * found < tries:
        yield Need("finding", game_name), found, tries
    elif 2 * counts.hints >= counts.attempts:
        yield Need("hints", game_name), counts.hints, counts.attempts
    elif counts.found >= ENOUGH and 2 * counts.biggest < counts.found:
        yield Need("bigger", game_name), counts.biggest, counts.found
    elif (
        counts.chances >= ENOUGH
        and 10 * counts.found >= 9 * counts.chances
        and 4 * counts.biggest >= 3 * counts.chances
        and 10 * counts.hints <= counts.attempts
    ):
        yield Need("ready", game_name), counts.biggest, counts.chances


def _puzzles(need: Need, their_rules: Sequence[Json]) -> PuzzleSet | None:
    """At the group's easiest level, or the first above it that has the topic."""
    if need.kind in ("finding", "ready"):
        return None
    name, remedy = need.game_name, need.remedy
    lowest = min(Plan("puzzles", name, rules).grade for rules in their_rules)
    for grade in GAMES[name].menu.presets:
        if remedy and grade >= lowest and remedy.topic in _topics(name, grade):
            return PuzzleSet(name, grade, remedy.topic)
    return PuzzleSet(name, lowest)


def _topics(game_name: str, grade: int) -> Mapping[str, Phrase]:
    game = GAMES[game_name]
    return game.puzzles.topics(game.menu.rules_at(grade))
