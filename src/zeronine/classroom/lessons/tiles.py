"""What the teacher sees of a running lesson: who needs her, and what the class has found."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from zeronine.classroom.lessons.activity import Work
from zeronine.classroom.lessons.lesson import Group, Lesson
from zeronine.classroom.lessons.stage_rounds import Finished, LessonRound
from zeronine.classroom.lessons.tally import Tally
from zeronine.core.stages import Stage
from zeronine.store.pupils import Pupil
from zeronine.tables.table import Table
from zeronine.tutor.practice import Attempt, Run
from zeronine.tutor.trail.courses import STAGE_LENGTH
from zeronine.tutor.turns import Tries

# From the most pressing.
Status = Literal["stuck", "offline", "idle", "freed", "left", "finished", "working", "waiting"]
_STATUSES: tuple[Status, ...] = get_args(Status)

IDLE_SECONDS = 60
_WRONG_TRIES, _HINT_RUNG, _MISSES = 2, 3, 2  # Reaching any one of these is being stuck.


class Snapshot(NamedTuple):
    """All that is known of a lesson at one moment."""

    lesson: Lesson
    version: int
    now: float
    pupils: Mapping[str, Pupil]  # The whole class, in the order of the alphabet.
    offline: Mapping[str, float]
    tally: Tally
    tables: Mapping[str, Table]
    runs: Mapping[
        str, tuple[Work, float]
    ]  # In a puzzle set or a stage, with each pupil's idle seconds.


class Standing(NamedTuple):
    pupil: Pupil
    status: Status
    tries: Tries = Tries()
    misses: int = 0  # Turns in a row that had a play, and in which none was found.
    seconds: int = 0  # That they have been waited for.
    score: int | None = None  # Cards at their table, puzzles solved, or set hands done.
    skipped: int = 0  # Puzzles.
    stage: Stage | None = None  # That they are in the middle of,
    step: int = 0  # and how far.
    finished: Sequence[Finished] = ()

    @property
    def fingerprint(self) -> tuple[object, ...]:
        minutes = self.seconds // 60 if self.status == "idle" else 0
        tries = (self.tries.hints, *self.tries.wrong) if self.status == "stuck" else ()
        figures: tuple[object, ...] = (self.score, self.skipped, self.misses, minutes)
        figures += (self.stage, self.step, *self.finished)
        return self.pupil.id, self.pupil.name, self.status, figures, self.tries.guided, tries


class Tile(NamedTuple):
    standings: list[Standing]
    group: Group | None = None
    table: Table | None = None

    @property
    def status(self) -> Status:
        return min((each.status for each in self.standings), key=_STATUSES.index, default="working")

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """All that the live board shows of it, bar what is in the lesson itself."""
        return (
            bool(self.table and self.table.over),
            *(each.fingerprint for each in self.standings),
        )


def tiles(snapshot: Snapshot) -> list[Tile]:
    """One for each table, and for each pupil without one. Those who need her come first."""
    lesson, misses = snapshot.lesson, snapshot.tally.misses
    found = []
    for group in lesson.groups if lesson.plan.kind == "pairs" else ():
        table = snapshot.tables[group.table]
        standings = [
            _at_table(
                snapshot, table, seat, snapshot.pupils[place.pupil], misses.get(place.pupil, 0)
            )
            for seat, place in enumerate(group.places)
            if place.pupil and place.pupil in snapshot.pupils
        ]
        found.append(Tile(standings, group, table))
    found += [
        Tile([_alone(snapshot, pupil)])
        for pupil in snapshot.pupils.values()
        if pupil.id in lesson.members and lesson.group_of(pupil.id) is None
    ]
    return sorted(found, key=lambda tile: min(_STATUSES.index(tile.status), len(_STATUSES) - 2))


def _at_table(snapshot: Snapshot, table: Table, seat: int, pupil: Pupil, misses: int) -> Standing:
    assert table.state is not None
    waited_for = seat in table.waiting and not table.paused
    standing = Standing(pupil, "waiting", misses=misses, score=table.state.scores[seat])
    if table.over:
        standing = standing._replace(status="finished")
    elif waited_for:
        standing = _working(standing, table.tries, snapshot.now - table.asked_at)
    if misses >= _MISSES and not table.over:
        standing = standing._replace(status="stuck")
    return _if_here(snapshot, standing)


def _alone(snapshot: Snapshot, pupil: Pupil) -> Standing:
    lesson, standing = snapshot.lesson, Standing(pupil, "waiting")
    run, seconds = snapshot.runs.get(pupil.id, (None, 0.0))
    if lesson.plan.kind == "stage":
        standing = _on_a_stage(snapshot, standing)
    elif lesson.plan.sets_hands and lesson.plan.step:
        standing = standing._replace(score=snapshot.tally.hands_done.get(pupil.id, 0))
        if standing.score == len(lesson.plan.step.hands):
            standing = standing._replace(status="finished")
        elif isinstance(run, Run) and run.attempt and not lesson.paused:
            standing = _at_a_puzzle(standing, run.attempt, seconds)
    elif isinstance(run, Run) and run.solved_in(lesson.id) is not None:
        solved = snapshot.tally.solved.get(pupil.id, 0)
        standing = standing._replace(score=solved, skipped=snapshot.tally.skipped.get(pupil.id, 0))
        if solved >= lesson.plan.puzzles:
            standing = standing._replace(status="finished")
        elif run.attempt and not lesson.paused:  # Work may be moved here before any is opened.
            standing = _at_a_puzzle(standing, run.attempt, seconds)
    return _if_here(snapshot, standing)


def _on_a_stage(snapshot: Snapshot, standing: Standing) -> Standing:
    """One who has finished a stage stays finished in the next, unless she is stuck there."""
    tally, pupil = snapshot.tally, standing.pupil.id
    begun, seconds = snapshot.runs.get(pupil, (None, 0.0))
    finished = tally.finished.get(pupil, ())
    if begun or pupil in tally.solved:
        solved, skipped = tally.solved.get(pupil, 0), tally.skipped.get(pupil, 0)
        standing = standing._replace(score=solved, skipped=skipped, finished=finished)
    if isinstance(begun, LessonRound):
        attempt, item = begun.round.run.attempt, begun.round.item
        if begun.is_over:  # With no stars, she has skipped all of it.
            return standing._replace(status="finished" if finished else "stuck")
        standing = standing._replace(stage=begun.course.stage, step=begun.step)
        if attempt and item and not snapshot.lesson.paused:
            standing = _at_a_puzzle(standing, attempt, seconds)
            guided = item.role == "example"
            standing = standing._replace(tries=standing.tries._replace(guided=guided))
    is_finished = finished and standing.status != "stuck"
    return standing._replace(status="finished") if is_finished else standing


def _at_a_puzzle(standing: Standing, attempt: Attempt, seconds: float) -> Standing:
    tries = Tries() if attempt.done else attempt.tries
    return _working(standing, tries, seconds, has_answered=attempt.tried and not attempt.done)


def _working(
    standing: Standing, tries: Tries, seconds: float, *, has_answered: bool = False
) -> Standing:
    """`has_answered` allows for a puzzle's answers that are not in `tries`, such as No way."""
    status: Status = "working"
    asked = 0 if tries.guided else tries.hints
    if len(tries.wrong) >= _WRONG_TRIES or asked >= _HINT_RUNG:
        status = "stuck"
    elif seconds >= IDLE_SECONDS:
        status = "stuck" if asked or tries.wrong or has_answered else "idle"
    return standing._replace(status=status, tries=tries, seconds=int(seconds))


def _if_here(snapshot: Snapshot, standing: Standing) -> Standing:
    member = snapshot.lesson.members[standing.pupil.id]
    if member.device is None:
        return standing._replace(status="left" if member.away else "freed")
    if member.away or standing.pupil.id in snapshot.offline:
        return standing._replace(status="offline")
    return standing


def at_each_step(snapshot: Snapshot) -> list[int]:
    """How many pupils are at each step of their first stage, and last how many have finished."""
    counts, here = [0] * STAGE_LENGTH, snapshot.lesson.here
    for pupil, (begun, _) in snapshot.runs.items():
        is_on_the_way = pupil in here and pupil not in snapshot.tally.finished
        if is_on_the_way and isinstance(begun, LessonRound):
            counts[begun.step - 1] += 1
    return [*counts, len(snapshot.tally.finished)]


def finished_hands(snapshot: Snapshot) -> int:
    """How many pupils have done all the hands that a unit's step sets."""
    step = snapshot.lesson.plan.step
    return [*snapshot.tally.hands_done.values()].count(len(step.hands)) if step else 0
