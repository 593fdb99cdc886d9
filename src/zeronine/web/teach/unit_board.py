"""What a unit's lesson adds to the live board and to the projector."""

from typing import Any

from fastapi import Request

from zeronine.classroom.lessons.room import LessonRoom
from zeronine.classroom.lessons.showing import (
    position_from,
    side_by_side,
)
from zeronine.classroom.lessons.snapshot import parts_up_to
from zeronine.classroom.lessons.tiles import Snapshot, finished_hands
from zeronine.classroom.lessons.unit_teaching import last_step_in, play_groups
from zeronine.printables.game_design import design_of
from zeronine.printables.unit_keys import shown
from zeronine.printables.unit_plans import paper_game
from zeronine.tutor.listing import best_plays
from zeronine.web.site import site_of


def on_both(snapshot: Snapshot) -> dict[str, Any]:
    lesson = snapshot.lesson
    return {
        "step": lesson.plan.step,
        "own_hand": lesson.own_hand and position_from(lesson.own_hand),
        "projected": side_by_side(lesson),
        "finished_hands": finished_hands(snapshot),
    }


async def for_the_teacher(request: Request, room: LessonRoom, snapshot: Snapshot) -> dict[str, Any]:
    """`reached` is the class's step, or during another activity the one that it left."""
    lesson, answers = snapshot.lesson, None
    live = site_of(request).school.lessons
    if lesson.own_hand:
        game, _, view = position_from(lesson.own_hand)
        answers = best_plays(view, game.grader)
    return {
        "reached": last_step_in(await parts_up_to(live, room)),
        "own_answers": answers,
        "play_groups": await play_groups(live, room),
        "written": shown,
        "design_of": design_of,
        "paper_game": paper_game,
        "tick_again": "tick" in request.query_params,
    }
