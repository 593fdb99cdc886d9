"""A report on some pupils over a span. A child's report is that of a class of one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection

from zeronine.classroom.lessons.class_games import ClassGame, class_games, counts_in
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.lessons.stage_rounds import Finished, finished_in, stages_among
from zeronine.classroom.reports.findings import Findings, findings_on
from zeronine.classroom.reports.needs import (
    RECENT_WEEKS,
    RECURRING,
    NeedGroup,
    PuzzleSet,
    groups_of,
)
from zeronine.classroom.reports.past_lessons import (
    PartFigures,
    PastLesson,
    figures_of,
    lesson_ids,
    lesson_in,
    parts_in,
    past_lessons,
)
from zeronine.classroom.reports.span import Span
from zeronine.classroom.trail_places import TrailPlace
from zeronine.core.json_object import Json
from zeronine.core.phrase import Phrase
from zeronine.core.stages import Stage
from zeronine.games import GAMES
from zeronine.store import awards, tallies
from zeronine.store.pupils import Pupil
from zeronine.store.tallies import Turn, Turns, last_rules
from zeronine.tutor.progress import Progress, SlipKind, summed
from zeronine.tutor.tallies import Counts, Tally
from zeronine.tutor.trail.route import STAGES
from zeronine.tutor.trail.standing import Standing

EXAMPLES = 3


class Line(NamedTuple):
    pupil: Pupil
    progress: Progress
    place: TrailPlace  # As it is now, whatever the span.
    finished: Sequence[Finished] = ()  # The stages of a lesson's report.

    @property
    def stages_done(self) -> list[Finished]:
        return stages_among(self.place.standing)

    @property
    def is_at_the_start(self) -> bool:
        """A jump, a game or a saved grade can move a pupil on before any stage is done."""
        return not self.stages_done and self.place.next_stage is next(iter(STAGES.values()))


class Week(NamedTuple):
    monday: date
    counts: Counts


class Example(NamedTuple):
    pupil: Pupil
    when: datetime
    position: Json
    text: str
    told: Phrase | None


class RecurringSlip(NamedTuple):
    kind: SlipKind
    times: list[tuple[Pupil, int]]
    examples: list[Example]


class Report(NamedTuple):
    span: Span
    lines: list[Line]
    whole: Progress  # Its `used` facts are those that half of the players used without a hint.
    weeks: list[Week]
    slips: list[RecurringSlip]
    groups: list[NeedGroup]
    groups_since: date | None  # Where the span holds weeks too old to plan tomorrow by.
    recent: dict[str, Counts]  # What the groups rest on, for each pupil.
    more_puzzles: PuzzleSet | None
    lessons: list[PastLesson]  # All of the class's, the latest first.
    findings: Findings
    parts: list[PartFigures]  # Of a lesson's report.
    class_games: list[ClassGame]  # Against the bot. A child's report has only a lesson's.

    @property
    def lesson(self) -> PastLesson | None:
        return lesson_in(self.lessons, self.span)

    @property
    def together(self) -> Counts:
        return counts_in(self.class_games)

    @property
    def stages_to_repeat(self) -> list[tuple[Stage, list[Pupil]]]:
        """Each with the pupils whose best there is one star. Those with the most come first."""
        theirs: dict[Stage, list[Pupil]] = {stage: [] for stage in STAGES.values()}
        for line in self.lines:
            for stage in line.place.with_one_star:
                theirs[stage].append(line.pupil)
        return sorted((each for each in theirs.items() if each[1]), key=lambda each: -len(each[1]))


def report_on(
    db: Connection, class_id: str, pupils: Sequence[Pupil], span: Span, *, of_a_child: bool = False
) -> Report:
    past, ids = past_lessons(db, class_id, span), [pupil.id for pupil in pupils]
    which = Turns(ids, lesson_ids(past, span), span.since, span.before)
    ends = tallies.first_and_last(db, which)
    mondays = span.mondays(*ends) if ends else []
    every = tallies.of(db, which, [span.start_of(day) for day in mondays[1:]]) if ends else []
    rules, theirs = last_rules(db, every), _by_pupil(pupils, every)
    earned, finished = awards.best(db, ids), finished_in(db, which.lessons) if which.lessons else {}
    lines = [
        Line(
            pupil,
            summed(theirs[pupil.id], rules.get(pupil.id, {})),
            TrailPlace(Standing(earned[pupil.id]), pupil.settings.grade),
            finished.get(pupil.id, ()),
        )
        for pupil in pupils
    ]
    first_recent = max(0, len(mondays) - RECENT_WEEKS)
    recent = _by_pupil(pupils, (tally for tally in every if tally.period >= first_recent))
    within, parts = parts_in(past, span), []
    if span.lesson:
        parts = [figures_of(db, part, ids) for part in within]
        within = [each.part for each in parts if each.was_played]
        games = [game for each in parts for game in each.games]
    elif of_a_child:
        games = []
    else:
        games = [game for part in within for game in class_games(db, part.stored)]
    last = max(every, key=lambda tally: tally.last_turn, default=None)
    last_plan = None
    if last and (played := rules.get(last.learner, {}).get(last.game)) is not None:
        last_plan = Plan("pairs", last.game, played)
    elif games:
        last_plan = max(within, key=lambda part: part.when).plan
    return Report(
        span,
        lines,
        _together([line.progress for line in lines]),
        _weeks(mondays, every),
        _recurring(db, lines, span),
        groups_of(pupils, recent, rules),
        mondays[first_recent] if first_recent else None,
        {pupil: Counts.total(each.counts for each in some) for pupil, some in recent.items()},
        PuzzleSet(last_plan.game_name, last_plan.grade) if last_plan else None,
        past,
        findings_on(
            db, pupils, span, past, _stages_finished(db, lines, span), of_a_child=of_a_child
        ),
        parts,
        games,
    )


def _by_pupil(pupils: Sequence[Pupil], some: Iterable[Tally]) -> dict[str, list[Tally]]:
    theirs: dict[str, list[Tally]] = {pupil.id: [] for pupil in pupils}
    for tally in some:
        theirs[tally.learner].append(tally)
    return theirs


def _together(everyone: Sequence[Progress]) -> Progress:
    players = [progress for progress in everyone if progress.counts.attempts]
    users = Counter(fact for progress in players for fact in progress.used)
    return Progress(
        Counts.total(progress.counts for progress in everyone),
        {fact for fact, count in users.items() if 2 * count >= len(players)},
        set(users).union(*(progress.hinted for progress in players)),
        set().union(*(progress.reachable for progress in players)),
    )


def _weeks(mondays: Sequence[date], every: Iterable[Tally]) -> list[Week]:
    """Only those with any play."""
    counts: dict[int, list[Counts]] = {}
    for tally in every:
        counts.setdefault(tally.period, []).append(tally.counts)
    return [Week(mondays[number], Counts.total(counts[number])) for number in sorted(counts)]


def _recurring(db: Connection, lines: Sequence[Line], span: Span) -> list[RecurringSlip]:
    """Examples are the latest, and from different children as far as they go."""
    makers: dict[SlipKind, list[tuple[Pupil, list[int]]]] = {}
    for pupil, progress, *_ in lines:
        for kind, turn_ids in progress.slips.items():
            if len(turn_ids) >= RECURRING:
                makers.setdefault(kind, []).append((pupil, turn_ids))
    shown = {kind: _latest_of_each(some) for kind, some in makers.items()}
    turns = tallies.turns_with_ids(db, {turn_id for some in shown.values() for turn_id in some})
    slips = [
        RecurringSlip(
            kind,
            [(pupil, len(turn_ids)) for pupil, turn_ids in some],
            [_example(kind, who, turns[n], span) for n, who in shown[kind].items() if n in turns],
        )
        for kind, some in makers.items()
    ]
    return sorted(slips, key=lambda slip: (-sum(times for _, times in slip.times), slip.kind))


def _latest_of_each(makers: Iterable[tuple[Pupil, list[int]]]) -> Mapping[int, Pupil]:
    queue = [
        (age, -turn_id, pupil)
        for pupil, turn_ids in makers
        for age, turn_id in enumerate(turn_ids[:EXAMPLES])
    ]
    return {-turn_id: pupil for _, turn_id, pupil in sorted(queue)[:EXAMPLES]}


def _example(kind: SlipKind, pupil: Pupil, turn: Turn, span: Span) -> Example:
    game, details, slip = GAMES[kind.game_name], turn.details, None
    text = next(each["text"] for each in details["wrong"] if each["slip"] == kind.name)
    with suppress(ValueError):  # The example stands without the coach's words.
        view = game.rulebook.view_of(
            game.rulebook.read_rules(details["rules"]), details["position"]
        )
        slip = game.coach.slip(view, text)
    printable = text.encode(errors="replace").decode()  # It can hold half a character.
    told = slip.phrase if slip else None
    return Example(pupil, span.moment(turn.at), details["position"], printable, told)


def _stages_finished(db: Connection, lines: Sequence[Line], span: Span) -> list[Stage]:
    """Each once for every pupil who finished it."""
    if span.lesson:
        return [each.stage for line in lines for each in line.finished]
    earned = awards.best(db, [line.pupil.id for line in lines], span.since, span.before)
    return [each.stage for scores in earned.values() for each in stages_among(Standing(scores))]
