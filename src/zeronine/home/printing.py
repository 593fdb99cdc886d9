"""Kits and worksheets to order, and a worksheet from what a child has missed."""

from random import Random

from zeronine.core.json_object import Json
from zeronine.games import GAMES
from zeronine.home.ports import Learner, Learners, Period, Printed, Printer
from zeronine.home.visitor import Visitor
from zeronine.printables.orders import Order, PrintSettings
from zeronine.printables.problems import Child, Miss
from zeronine.printables.shop import Preview
from zeronine.tables.animals import ANIMAL_NAMES
from zeronine.tutor.comebacks import worth_most_first
from zeronine.tutor.practice import PuzzleRequest, Run
from zeronine.tutor.skill import Skill


class Printing:
    def __init__(self, learners: Learners, printer: Printer, rng: Random) -> None:
        self._learners, self._printer, self._rng = learners, printer, rng

    def new_seed(self) -> int:
        return self._rng.randrange(100_000)

    async def preview(self, visitor: Visitor, order: Order) -> Preview:
        visitor.spend("preview")
        return await self._printer.preview(order)

    async def order(self, visitor: Visitor, order: Order) -> Printed:
        visitor.spend("pdf")
        return await self._printer.order(order)

    async def own_sheet(
        self, visitor: Visitor, learner: Learner, settings: PrintSettings
    ) -> Printed:
        visitor.spend("pdf")
        return await self._printer.personal([await self.child(learner, Period())], settings)

    async def child(
        self, learner: Learner, period: Period, start: dict[str, Json] | None = None
    ) -> Child:
        """What a personal sheet is made from. Over all time, the plays still to come back lead.

        New puzzles are from the game and level last played: in the period, or else at any time,
        or else those of `start`, which gives rules by game.
        """
        learners = self._learners
        played = (
            await learners.last_rules(learner.id, period)
            or await learners.last_rules(learner.id, Period())
            or start
            or {next(iter(GAMES)): {}}
        )
        name, rules = next(iter(played.items()))
        game = GAMES[name]
        request = PuzzleRequest.for_rules(game, game.rulebook.read_rules(rules))
        level = request.level
        run = Run.from_json(game, await learners.run_of(learner.id, name))
        waiting = await learners.comebacks(learner.id) if period == Period() else []
        misses = [
            Miss(c.game, c.miss["rules"], c.miss["position"]) for c in worth_most_first(waiting)
        ]
        return Child(
            learner.name or "",
            ANIMAL_NAMES[learner.animal],
            misses + await learners.missed(learner.id, period),
            name,
            level,
            run.skills.get(level, Skill()).difficulty,
            target=request.target,
        )
