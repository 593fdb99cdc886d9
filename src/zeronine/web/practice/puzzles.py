"""Puzzles: choosing what to practise, and the run itself."""

from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response
from pydantic import BaseModel, Field
from starlette.responses import RedirectResponse

from zeronine.classroom.station import puzzle_request_at
from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.games import GAMES
from zeronine.store import practice
from zeronine.store.learners import Learner
from zeronine.tables.commands import PAUSED
from zeronine.tutor.helping import hint_json
from zeronine.tutor.practice import PuzzleRequest, Run
from zeronine.tutor.puzzles import KINDS, task
from zeronine.web.device import holder_asking
from zeronine.web.hints import HintRequest
from zeronine.web.learner import chosen_animal, current_learner, learners_here, saved_grade
from zeronine.web.pages import game_named, json_response, render
from zeronine.web.play.messages import CommandId
from zeronine.web.practice.desk import lone_view
from zeronine.web.practice.runs import Runs
from zeronine.web.pupils.destinations import destination, pupil_context
from zeronine.web.site import site_of

router = APIRouter(prefix="/puzzles", include_in_schema=False)

_TO_PICK_AN_ANIMAL = "/who?then=puzzles"


class Step(BaseModel):
    number: int
    animal: str | None = None  # Whose page it is. Another child may have tapped theirs since.


class AnswerStep(Step):
    id: CommandId
    answer: Annotated[str, Field(max_length=LONGEST_TEXT)] | None


class HintStep(Step, HintRequest):
    pass


class PuzzleRequestForm(BaseModel):
    level: str = ""
    kind: str = ""
    topic: str = ""


@router.get("")
async def menu(request: Request) -> Response:
    learner = await current_learner(request)
    if learner is None or learner.lesson:
        return RedirectResponse(_TO_PICK_AN_ANIMAL, 303)
    stored = await site_of(request).runner.store.read(
        lambda db: {name: practice.practice_of(db, learner.id, name) for name in GAMES}
    )
    grade = await saved_grade(request)
    requested = {
        name: Run.from_json(game, stored[name]).request
        if stored[name]
        else puzzle_request_at(game, grade)
        for name, game in GAMES.items()
    }
    return render("puzzles.html", learner=learner, requested=requested)


@router.post("/{name}")
async def choose_puzzles(
    request: Request, name: str, form: Annotated[PuzzleRequestForm, Form()]
) -> Response:
    game, learner = game_named(name), await current_learner(request)
    if learner is None or learner.lesson:
        return RedirectResponse(_TO_PICK_AN_ANIMAL, 303)
    level = form.level if form.level in game.menu.levels else next(iter(game.menu.levels))
    # A topic that this level does not reach is practised at the first level that does.
    reaching = [
        each
        for each in (level, *game.menu.levels)
        if form.topic in game.puzzles.topics(game.menu.rules_of_level(each))
    ]
    wanted = PuzzleRequest(
        reaching[0] if reaching else level,
        form.kind if form.kind in KINDS else None,
        form.topic if reaching else None,
    )
    await _runs(request, learner, name).start(wanted)
    return RedirectResponse(f"/puzzles/{name}", 303)


@router.get("/{name}")
async def puzzle_page(request: Request, name: str) -> Response:
    learner = await current_learner(request)
    if learner is None:
        return RedirectResponse(_TO_PICK_AN_ANIMAL, 303)
    runs, given = _runs(request, learner, name), {}
    if learner.lesson:
        lesson = (await site_of(request).school.room(learner.lesson)).lesson
        if destination(lesson, holder_asking(request)) != request.url.path:
            return RedirectResponse("/me", 303)
        run = await runs.start_set(
            lesson.id, lesson.plan.puzzle_request_for(lesson.members[learner.id].grade)
        )
        others = [each for each in (await learners_here(request)).values() if each != learner]
        partner = others and {"animal": others[0].animal, "name": others[0].name}
        given = {
            "set": {"size": lesson.plan.puzzles, "name": learner.name, "partner": partner or None}
        }
    else:
        run = await runs.current()
    given |= _puzzle_json(run, learner)
    return render("puzzle.html", game=run.game, given=given, **await pupil_context(request))


@router.post("/{name}/answer")
async def answer(request: Request, name: str, step: AnswerStep) -> Response:
    learner = await _required_learner(request, step)
    run = await _runs(request, learner, name).update(
        step.number, lambda run: run.answered(step.id, step.answer)
    )
    return json_response(_puzzle_json(run, learner))


@router.post("/{name}/next")
async def next_puzzle(request: Request, name: str, step: Step) -> Response:
    learner = await _required_learner(request, step)
    return json_response(
        _puzzle_json(await _runs(request, learner, name).move_on(step.number), learner)
    )


@router.post("/{name}/hint")
async def hint(request: Request, name: str, step: HintStep) -> Response:
    runs = _runs(request, await _required_learner(request, step), name)
    run = await runs.update(step.number, lambda run: run.hinted(step.rung))
    if run.attempt is None or run.number != step.number:
        raise HTTPException(409, str(say("That puzzle is over. Load this page again.")))
    return json_response(hint_json(run.ladder(run.attempt, step.chosen), step.rung))


def _runs(request: Request, learner: Learner, name: str) -> Runs:
    site = site_of(request)
    site.limits.count_coaching(request, holder_asking(request))
    return Runs(site.runner, learner, game_named(name))


async def _required_learner(request: Request, step: Step) -> Learner:
    if learner := (await learners_here(request)).get(step.animal or chosen_animal(request)):
        if learner.lesson and (await site_of(request).school.room(learner.lesson)).lesson.paused:
            raise HTTPException(409, str(PAUSED))
        return learner
    raise HTTPException(409, str(say("Go home and tap your animal first.")))


def _puzzle_json(run: Run, learner: Learner) -> Json:
    attempt = run.attempt
    if attempt is None:
        raise HTTPException(409, str(say("That puzzle is over. Load this page again.")))
    rules, view = run.rules_and_view(attempt)
    return {
        "view": lone_view(run.game, rules, view, learner.animal) | {"hints": attempt.tries.hints},
        "name": learner.name,
        "number": run.number,
        "solved": run.solved_in(learner.lesson) or 0 if learner.lesson else run.solved,
        "kind": attempt.puzzle.kind,
        "task": str(task(run.game, rules, attempt.puzzle, attempt.found)),
        "line": attempt.puzzle.line,
        "found": [play.to_json() for play in attempt.plays_in(view)],
        "done": attempt.done,
        "came_back": attempt.comeback is not None,
        "reply": attempt.reply,
    }
