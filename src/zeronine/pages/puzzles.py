"""Choosing what to practise, and the run of puzzles itself."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.home.application import Home
from zeronine.home.errors import NotNowError
from zeronine.home.ports import Learner
from zeronine.home.puzzles import PUZZLE_OVER, Practice
from zeronine.home.visitor import Visitor, chosen_animal
from zeronine.pages.replies import Answer, Page, Redirect, Reply
from zeronine.pages.request import Fields, Request, game_named
from zeronine.tables.view import position_view
from zeronine.tutor.practice import PuzzleRequest, Run
from zeronine.tutor.puzzles import in_the_line, left_to_find, task
from zeronine.tutor.single import code_of

LONGEST_ID = 200


async def menu(home: Home, visitor: Visitor, request: Request) -> Reply:
    if visitor.learner is None:
        return Redirect(request.url_for("who", then="puzzles"))
    requested = await home.puzzles.last_requests(visitor, visitor.learner)
    return Page("puzzles.html", learner=visitor.learner, requested=requested, problem=None)


async def choose(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    game, form = game_named(name), request.form
    if visitor.learner is None:
        return Redirect(request.url_for("who", then="puzzles"))
    wanted = PuzzleRequest.nearest(game, *(form.get(key, "") for key in ("level", "kind", "topic")))
    offered = {str(each): each for some in game.menu.targets.values() for each in some}
    target = offered.get(form.get("target", ""))
    wanted = wanted.aiming_at(game, target)
    if target and wanted.target != game.menu.target_of(game.menu.puzzle_rules("", target)):
        requested = await home.puzzles.last_requests(visitor, visitor.learner)
        return Page(
            "puzzles.html",
            status=422,
            learner=visitor.learner,
            requested=requested | {name: wanted},
            problem=say("Those puzzles cannot make {target}. Pick another number.", target=target),
        )
    await home.puzzles.of(visitor, visitor.learner, game).start(wanted)
    return Redirect(request.url_for("puzzles", name, who=visitor.learner.tag))


async def current(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    if visitor.learner is None:
        return Redirect(request.url_for("who", then="puzzles"))
    practice = home.puzzles.of(visitor, visitor.learner, game_named(name))
    run = await practice.current()
    given, learner = _shown(run, practice), visitor.learner
    return Page("puzzle.html", game=run.game, given=given, learner=learner, whose=[learner])


async def answer(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    fields = Fields(request.body)
    number, answer_id = fields.number("number"), fields.text("id", LONGEST_ID)
    practice = _practice(home, visitor, fields, name)
    run = await practice.answer(number, answer_id, fields.text_or_none("answer", LONGEST_TEXT))
    return Answer(_shown(run, practice))


async def move_on(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    fields = Fields(request.body)
    number, practice = fields.number("number"), _practice(home, visitor, fields, name)
    return Answer(_shown(await practice.move_on(number), practice))


async def hint(home: Home, visitor: Visitor, request: Request, name: str) -> Reply:
    fields = Fields(request.body)
    number, wanted = fields.number("number"), fields.hint_request()
    return Answer(await _practice(home, visitor, fields, name).hint(number, wanted))


def _practice(home: Home, visitor: Visitor, fields: Fields, name: str) -> Practice:
    """Of the child whose page it is. Another may have tapped their animal since."""
    if visitor.shown:
        return home.puzzles.of(visitor, visitor.shown, game_named(name))
    animal = fields.text_or_none("animal") or chosen_animal(visitor.preferences)
    if animal not in visitor.learners:
        raise NotNowError(say("Go home and tap your animal first."))
    return home.puzzles.of(visitor, visitor.learners[animal], game_named(name))


def _shown(run: Run, practice: Practice) -> Json:
    """A run ends with every fifth puzzle solved. A lesson's set has an end of its own."""
    shown = puzzle_shown(run, practice.learner, coached=practice.coached)
    if run.is_at_an_end and not practice.learner.lesson:
        shown["solved_plays"] = [play.to_json() for play in run.plays_lately()]
    if attempt := run.attempt:
        shown["code"] = code_of(run.game, run.rules_and_view(attempt)[0], attempt.puzzle)
    return shown


def puzzle_shown(run: Run, learner: Learner, *, coached: bool) -> Json:
    attempt = run.attempt
    if attempt is None:
        raise NotNowError(PUZZLE_OVER)
    rules, seen = run.rules_and_view(attempt)
    view = position_view(run.game, rules, seen, learner.animal)
    view["coach"] = coached
    view["hints"] = attempt.rung if coached else 0
    return {
        "view": view,
        "name": learner.name,
        "number": run.number,
        "solved": run.solved_in(learner.lesson) or 0 if learner.lesson else run.solved,
        "kind": attempt.puzzle.kind,
        "task": str(task(run.game, rules, attempt.puzzle, attempt.found)),
        "line": attempt.puzzle.line,
        "in_line": in_the_line(run.game, attempt.puzzle) if attempt.puzzle.line else {},
        "found": [play.to_json() for play in attempt.plays_in(seen)],
        "to_find": left_to_find(run.game, rules, attempt.puzzle, attempt.found),
        "done": attempt.done,
        "came_back": attempt.comeback is not None,
        "reply": attempt.reply,
    }
