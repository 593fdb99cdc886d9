"""Setting up a game."""

from collections.abc import Mapping
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from starlette.responses import RedirectResponse

from zeronine.core.setup import MOST_PLAYERS
from zeronine.store.learners import Learner
from zeronine.tables.animals import BOT_ANIMALS, PEOPLE_ANIMALS
from zeronine.web.device import holder_asking, keep_device, set_cookie
from zeronine.web.learner import current_learner, learners_here, saved_grade
from zeronine.web.pages import game_named, render
from zeronine.web.play.choices import Choices, cookie_name
from zeronine.web.site import site_of

router = APIRouter(include_in_schema=False)


@router.get("/new/{name}")
async def set_up(request: Request, name: str) -> Response:
    choices, here = (
        Choices.remembered(game_named(name), request.cookies),
        await learners_here(request),
    )
    learner = await current_learner(request)
    if (level := await saved_grade(request)) is not None:
        choices = replace(
            choices, answers={**choices.answers, **choices.game.menu.choices_at(level)}
        )
    page = _form(choices.for_learner(learner.animal if learner else "", here), here)
    # Given out now, so that a double tap on Play cannot make two devices of one.
    keep_device(request, page)
    return page


@router.post("/new/{name}")
async def begin(request: Request, name: str) -> Response:
    game = game_named(name)
    async with request.form(max_files=0) as form:
        choices = Choices.read(game, form.multi_items())
    here = await learners_here(request)
    try:
        setup, seats = choices.table(holder_asking(request), here)
    except ValueError as error:
        return _form(choices, here, str(error))
    site = site_of(request)
    site.limits.count_table(request, holder_asking(request))
    table_id = await site.runner.open(setup, seats, invite=choices.has_guests)
    response = RedirectResponse(f"/t/{table_id}", 303)
    keep_device(request, response)
    set_cookie(request, response, cookie_name(game), choices.to_cookie())
    return response


def _form(
    choices: Choices, learners: Mapping[str, Learner], problem: str | None = None
) -> Response:
    return render(
        "new_game.html",
        status=422 if problem else 200,
        game=choices.game,
        answers=choices.answers,
        seats=[*choices.seats, *[""] * (MOST_PLAYERS - len(choices.seats))],
        problem=problem,
        learners=learners,
        people_animals=PEOPLE_ANIMALS,
        bot_animals=BOT_ANIMALS,
    )
