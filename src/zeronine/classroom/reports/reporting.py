"""Reports, family sheets and personal worksheets, for a class or for one of its pupils."""

from sqlalchemy import Connection

from zeronine.classroom.lessons.parts import parts_of
from zeronine.classroom.lessons.plan import Plan
from zeronine.classroom.reports.family import family_sheets
from zeronine.classroom.reports.past_lessons import lesson_ids, past_lessons
from zeronine.classroom.reports.report import Report, report_on
from zeronine.classroom.reports.span import Span
from zeronine.core.json_object import Json
from zeronine.core.phrase import ChoiceError, say
from zeronine.games import GAMES
from zeronine.home.ports import Learner, Period
from zeronine.home.printing import Printing
from zeronine.printables.family_sheet import FamilySheet
from zeronine.printables.orders import MOST_PAGES
from zeronine.printables.problems import Child
from zeronine.store import misses, pupils
from zeronine.store.classes import Class
from zeronine.store.pupils import Pupil
from zeronine.store.store import Store
from zeronine.store.tallies import Turns
from zeronine.tutor.units.catalogue import LESSONS


class Reporting:
    """With no `pupil`, each is about the whole class."""

    def __init__(self, store: Store, printing: Printing) -> None:
        self._store, self._printing = store, printing

    async def report(self, class_id: str, pupil: Pupil | None, span: Span) -> Report:
        return await self._store.read(
            lambda db: report_on(
                db, class_id, _chosen(db, class_id, pupil), span, of_a_child=bool(pupil)
            )
        )

    async def count_parts(self, class_id: str, lesson_id: str) -> int:
        """Of the whole lesson. It is 0 if the class has no such lesson."""
        return len(await self._store.read(lambda db: parts_of(db, class_id, lesson_id)))

    async def children(self, class_id: str, pupil: Pupil | None, span: Span) -> list[Child]:
        """For a worksheet each. Raises `ChoiceError` if there would be none, or too many."""
        chosen = await self._for_a_sheet_each(class_id, pupil)
        everyone = Turns([each.id for each in chosen])
        played = await self._store.read(lambda db: misses.last_played(db, everyone))
        past = await self._store.read(lambda db: past_lessons(db, class_id, span))
        period, children = Period(lesson_ids(past, span), span.since, span.before), []
        for each in chosen:
            learner, start = Learner(each.id, each.animal, each.name), _start(each, played)
            child = await self._printing.child(learner, period, start)
            children.append(child._replace(language=each.settings.language))
        return children

    async def family_sheets(
        self, class_: Class, pupil: Pupil | None, span: Span, now: float
    ) -> list[FamilySheet]:
        """Raises `ChoiceError` if there would be none, or too many."""
        chosen = await self._for_a_sheet_each(class_.id, pupil)
        return await self._store.read(lambda db: family_sheets(db, class_, chosen, span, now))

    async def plan_after(self, class_id: str, span: Span, lesson_key: str, group_key: str) -> Plan:
        """A lesson of stages for a ticket's group, or with no key for all. Raises `ChoiceError`."""
        is_there = span.lesson and await self.count_parts(class_id, span.lesson)
        tickets = (await self.report(class_id, None, span)).findings.tickets if is_there else []
        stages = {
            pupil.id: group.stage.key
            for ticket in tickets
            for group in ticket.groups
            if ticket.lesson.key == lesson_key and group_key in ("", group.key)
            for pupil in group.pupils
        }
        if not stages:
            raise ChoiceError(say("That group has nobody in it now. Open the report again."))
        play = LESSONS[lesson_key].play
        rules = play.game.rulebook.write_rules(play.game.menu.rules_at(play.game.menu.usual_grade))
        return Plan("stage", play.game_name, rules, stages=stages)

    async def _for_a_sheet_each(self, class_id: str, pupil: Pupil | None) -> list[Pupil]:
        chosen = await self._store.read(lambda db: _chosen(db, class_id, pupil))
        if not chosen:
            raise ChoiceError(say("This class has no pupils yet. Add them first."))
        if len(chosen) > MOST_PAGES:
            raise ChoiceError(
                say(
                    "One file holds at most {most} sheets. Use each pupil's own report.",
                    most=MOST_PAGES,
                )
            )
        return chosen


def _chosen(db: Connection, class_id: str, pupil: Pupil | None) -> list[Pupil]:
    return [pupil] if pupil else pupils.of_class(db, class_id)


def _start(pupil: Pupil, played: dict[str, Json]) -> dict[str, Json]:
    """A pupil who has not played yet starts on the game that the others played last."""
    if played and not pupil.settings.grade:
        return played
    game = GAMES[next(iter(played or GAMES))]
    return {game.name: game.rulebook.write_rules(game.menu.rules_at(pupil.settings.grade))}
