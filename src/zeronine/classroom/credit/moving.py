"""Moves turns, in one transaction with all that was stored because of them."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from zeronine.classroom.credit.stretches import BREAK_SECONDS
from zeronine.core.json_object import Json
from zeronine.games import GAMES
from zeronine.store import answers, awards, practice, work
from zeronine.store.work import Row
from zeronine.tutor.comebacks import Comeback, Revisit, comebacks_of, revisit
from zeronine.tutor.practice import Run
from zeronine.tutor.rounds import put_aside
from zeronine.tutor.tallies import COUNTED
from zeronine.tutor.turns import MOST_WRONG, ending_of


def move_turns(
    db: Connection, turns: Sequence[Row], source: str, target: str | None, visit_id: str
) -> None:
    """With no `target`, they are discarded. Reports and progress read the turns themselves."""
    ids = [turn.id for turn in turns]
    moved = [each for each in work.misses_and_revisits(db, source) if each["id"] in {*ids}]
    keys = {each.key for each in comebacks_of(moved)} | {t.came_back for t in turns if t.came_back}
    if target:
        work.give(db, ids, target, visit_id)
    else:
        work.discard(db, ids)
    for pupil in filter(None, (source, target)):
        _set_comebacks_again(db, pupil, keys)


def join_answers(db: Connection, pupil: str, turns: Iterable[Row]) -> None:
    """In the lessons of these turns, a class's hand that was answered in two visits is one turn.

    It has the bigger play, and the wrong tries of both.
    """
    for lesson_id in {turn.lesson_id for turn in turns if turn.lesson_id and not turn.table_id}:
        kept: dict[str, answers.StoredAnswer] = {}
        for later in answers.in_lesson(db, pupil, lesson_id):
            hand = answers.hand_of(later.turn)
            earlier, kept[hand] = kept.get(hand), later
            if earlier is None or earlier.visit_id == later.visit_id:
                continue
            worse, better = sorted((earlier, later), key=lambda each: each.turn["found"])
            wrong = [*earlier.turn["details"]["wrong"], *later.turn["details"]["wrong"]]
            details = better.turn["details"] | {"wrong": wrong[:MOST_WRONG]}
            kept[hand] = better._replace(turn=better.turn | {"details": details})
            answers.rewrite(db, better.id, kept[hand].turn)
            work.discard(db, [worse.id])
            _set_comebacks_again(db, pupil, {each.key for each in comebacks_of([worse.turn])})


def move_solved(
    db: Connection, turns: Sequence[Row], pupil: str, sign: int, running_set: str | None = None
) -> None:
    """Add these to a pupil's count of puzzles solved, or with a `sign` of -1 take them off.

    Those of a `running_set` count towards it, even if the pupil has not begun it.
    """
    for name, game in GAMES.items():
        solved = [turn for turn in turns if turn.game == name and COUNTED["solved"](turn)]
        if not solved:
            continue
        run = Run.from_json(game, practice.practice_of(db, pupil, name))
        sets = [turn.lesson_id for turn in solved]
        if running_set and running_set in sets and run.solved_in(running_set) is None:
            run = replace(run, last_set=(running_set, run.solved), attempt=None)
        total, last_set = max(0, run.solved + sign * len(solved)), None
        if run.last_set:
            set_id, before_it = run.last_set
            in_it = run.solved - before_it + sign * sets.count(set_id)
            last_set = (set_id, total - min(total, max(0, in_it)))
        practice.keep_practice(
            db, pupil, name, replace(run, solved=total, last_set=last_set).to_json()
        )


def put_puzzles_aside(db: Connection, pupil: str, games: Iterable[str]) -> None:
    """So that another child's hints and wrong answers are not carried into the pupil's own try."""
    for name in games:
        run = Run.from_json(GAMES[name], practice.practice_of(db, pupil, name))
        if run.attempt and run.attempt.tried:
            practice.keep_practice(db, pupil, name, replace(run, attempt=None).to_json())


def put_rounds_aside(db: Connection, pupil: str, turns: Iterable[Row]) -> None:
    """Those that these turns may be part of, or the pupil would finish on another's answers."""
    last = max((turn.at for turn in turns if turn.kind == "puzzle"), default=None)
    for key, stored in practice.besides_runs(db, pupil).items() if last is not None else ():
        if "began" not in stored:  # A hand to clear. Another is dealt.
            practice.drop_practice(db, pupil, key)
        elif stored["began"] <= last:
            practice.keep_practice(db, pupil, key, put_aside(stored))


def put_round_aside(db: Connection, pupil: str, key: str) -> None:
    if stored := practice.practice_of(db, pupil, key):
        practice.keep_practice(db, pupil, key, put_aside(stored))


def move_awards(
    db: Connection, turns: Sequence[Row], left: Sequence[Row], source: str, target: str | None
) -> None:
    """Each goes with the turn that earned it, or with the pupil's last turn at its table."""
    last_at = {row.table_id: row for row in sorted([*turns, *left], key=lambda r: (r.at, r.id))}
    tables = {turn.table_id for turn in turns if turn.table_id and last_at[turn.table_id] == turn}
    times = {turn.at for turn in turns if not turn.table_id}
    every = sorted(row.at for row in (*turns, *left) if not row.table_id)

    def goes(at: float) -> bool:
        """With the latest turn by then, since a play that clears a hand may be no new turn."""
        place = bisect_right(every, at)
        return place > 0 and every[place - 1] in times and at - every[place - 1] <= BREAK_SECONDS

    awards.hand_over(db, source, target, goes, tables)


def _set_comebacks_again(db: Connection, pupil: str, keys: Collection[str]) -> None:
    """As they would stand, had the pupil only ever had the turns that they have now."""
    standing = _replayed(work.misses_and_revisits(db, pupil))
    for key in sorted(keys):
        if key in standing:
            practice.add_comeback(db, standing[key])
        else:
            practice.move_comeback(db, pupil, Revisit(key, 0, None))


def _replayed(turns: Iterable[Json]) -> dict[str, Comeback]:
    standing: dict[str, Comeback] = {}
    for turn in turns:
        standing |= {each.key: each for each in comebacks_of([turn])}
        if tried := standing.pop(turn["came_back"], None):
            stumbled = turn["hints"] or turn["details"]["wrong"] or ending_of(turn)
            _, visits, due_at = revisit(tried.key, tried.visits, right=not stumbled, now=turn["at"])
            if due_at is not None:
                standing[tried.key] = tried._replace(visits=visits, due_at=due_at)
    return standing
