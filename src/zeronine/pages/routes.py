"""Every page of home. Each host mounts this one table."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, Literal, NamedTuple

from zeronine.home.application import Home
from zeronine.home.visitor import Visitor
from zeronine.pages import (
    album,
    animals,
    challenges,
    daily,
    front,
    importing,
    own_hand,
    playing,
    positions,
    printing,
    puzzles,
    reviews,
    sharing,
    stages,
    summit,
    trail_map,
    unit_games,
    unit_questions,
    unit_steps,
    units,
)
from zeronine.pages.replies import Reply
from zeronine.pages.request import Request

# After these three come the parts of the path, by name.
Handler = Callable[Concatenate[Home, Visitor, Request, ...], Awaitable[Reply]]


class Route(NamedTuple):
    method: Literal["GET", "POST"]
    path: str
    name: str  # For `url_for`. Two methods on one path share it.
    handler: Handler
    takes: Literal["form", "json"] = "form"
    # Finding a visitor's learners takes a read, which "wanted" can do without if it fails.
    learners: Literal["needed", "wanted", "unused"] = "needed"
    # The device must be known by its next request, or a double tap would make two of it.
    keeps_device: bool = False


ROUTES = (
    Route("GET", "/", "home", front.home_page, learners="wanted"),
    Route("GET", "/trail", "trail", trail_map.trail),
    Route("GET", "/stages", "stage_list", trail_map.stage_list),
    Route("GET", "/games", "my_games", front.my_games),
    Route("POST", "/t/{table_id}/put-away", "put_away", front.put_away, learners="unused"),
    Route("GET", "/rules/{name}", "rules", front.rules, learners="unused"),
    Route("POST", "/language", "language", front.switch_language, learners="wanted"),
    Route("GET", "/new/{name}", "new_game", playing.set_up, keeps_device=True),
    Route("POST", "/new/{name}", "new_game", playing.begin, keeps_device=True),
    Route("GET", "/t/{table_id}", "board", playing.board, learners="wanted"),
    Route("POST", "/t/{table_id}/hint", "table_hint", playing.hint, "json", "unused"),
    Route("POST", "/t/{table_id}/rematch", "rematch", playing.rematch, learners="unused"),
    Route("GET", "/t/{table_id}/review", "table_review", reviews.of_table, learners="wanted"),
    Route("GET", "/review", "open_record", reviews.record_form, learners="unused"),
    Route("POST", "/review", "open_record", reviews.of_record, learners="unused"),
    Route("GET", "/review/{name}", "opened_record", reviews.of_opened, learners="unused"),
    Route("GET", "/who", "who", animals.who, keeps_device=True),
    Route("POST", "/who", "who", animals.pick, keeps_device=True),
    Route("GET", "/trail/game/{key}", "region_game", challenges.region_game),
    Route("POST", "/trail/game/{key}", "region_game", challenges.begin_region_game),
    Route("POST", "/summit/game/{name}/{bot}", "ladder_game", challenges.begin_ladder_game),
    Route("GET", "/album", "album", album.album),
    Route("GET", "/album/{key}", "album_ways", album.ways),
    Route("GET", "/progress", "progress", animals.progress),
    Route("GET", "/progress/worksheet", "own_sheet", animals.own_sheet),
    Route("GET", "/progress/open", "open_progress", importing.file_form, keeps_device=True),
    Route("POST", "/progress/open", "open_progress", importing.open_file, keeps_device=True),
    Route("GET", "/progress/{animal}/export", "saved_file", animals.saved_file),
    Route("POST", "/progress/{animal}/delete", "delete_progress", animals.delete),
    Route("GET", "/puzzles", "puzzle_menu", puzzles.menu),
    Route("GET", "/puzzles/{name}", "puzzles", puzzles.current),
    Route("POST", "/puzzles/{name}", "puzzles", puzzles.choose),
    Route("POST", "/puzzles/{name}/answer", "puzzle_answer", puzzles.answer, "json"),
    Route("POST", "/puzzles/{name}/next", "next_puzzle", puzzles.move_on, "json"),
    Route("POST", "/puzzles/{name}/hint", "puzzle_hint", puzzles.hint, "json"),
    Route("GET", "/trail/next", "trail_next", stages.what_is_next),
    Route("GET", "/trail/try/{key}", "region_try", stages.region_try),
    Route("POST", "/trail/try/{key}", "region_try", stages.try_step, "json"),
    Route("GET", "/trail/{key}", "stage", stages.stage),
    Route("POST", "/trail/{key}", "stage", stages.stage_step, "json"),
    Route("GET", "/summit", "summit", summit.summit),
    Route("GET", "/summit/clear/{name}/{height}", "clear", summit.board),
    Route("POST", "/summit/clear/{name}/{height}", "clear", summit.start),
    Route("POST", "/summit/clear/{name}/{height}/answer", "clear_answer", summit.answer, "json"),
    Route("POST", "/summit/clear/{name}/{height}/back", "clear_back", summit.take_back, "json"),
    Route("POST", "/summit/clear/{name}/{height}/deal", "clear_deal", summit.deal, "json"),
    Route("POST", "/summit/clear/{name}/{height}/hint", "clear_hint", summit.hint, "json"),
    Route("GET", "/daily", "daily", daily.sizes),
    Route("GET", "/daily/{day}", "daily_day", daily.sizes),
    Route("GET", "/daily/{day}/{size}", "daily_puzzle", daily.of_a_day),
    Route("POST", "/daily/{day}/{size}", "daily_puzzle", daily.day_step, "json"),
    Route("GET", "/puzzle/{code}", "one_puzzle", daily.of_a_link),
    Route("POST", "/puzzle/{code}", "one_puzzle", daily.link_step, "json"),
    Route("GET", "/share", "share", sharing.share, learners="wanted"),
    Route("GET", "/units", "units", units.every_unit, "form", "unused", True),
    Route("GET", "/units/here", "unit_place", units.carry_on, learners="unused"),
    Route("GET", "/units/hand/{name}", "own_hand", own_hand.own_hand, learners="unused"),
    Route("GET", "/units/{key}", "unit_lesson", units.plan, learners="unused"),
    Route("GET", "/units/{key}/{step}", "unit_step", unit_steps.step, "form", "unused", True),
    Route("POST", "/class-game", "class_game", unit_games.against_the_bot, keeps_device=True),
    Route("GET", "/pair-game/{key}", "pair_game", unit_games.for_two, keeps_device=True),
    Route("POST", "/pair-game/{key}", "pair_game", unit_games.begin_for_two, keeps_device=True),
    Route("GET", "/question/{key}/{step}/{number}", "unit_question", unit_questions.question),
    Route(
        "POST",
        "/question/{key}/{step}/{number}",
        "unit_question",
        unit_questions.question_step,
        "json",
    ),
    Route("GET", "/cards/{name}", "card_form", positions.card_form, learners="unused"),
    Route("GET", "/cards/{name}/help", "real_cards", positions.real_cards, learners="unused"),
    Route("POST", "/coach/{name}/check", "check_position", positions.check, "json", "unused"),
    Route("POST", "/coach/{name}/hint", "position_hint", positions.hint, "json", "unused"),
    Route("GET", "/print", "first_kit", printing.first_kit, learners="unused"),
    Route("GET", "/print/{name}/{what}", "print", printing.print_page, "form", "unused", True),
    Route("POST", "/print/{name}/{what}", "print", printing.print_page, "form", "unused", True),
)
