"""The summit, and the board on which a hand is cleared."""

from zeronine.core.json_object import Json
from zeronine.core.phrase import say
from zeronine.core.typing_in import LONGEST_TEXT
from zeronine.games import GAMES
from zeronine.home.application import Home
from zeronine.home.errors import NotFoundError, NotNowError
from zeronine.home.summit import Climbing
from zeronine.home.visitor import Visitor
from zeronine.pages.replies import Answer, Page, Redirect, Reply
from zeronine.pages.request import Fields, Request
from zeronine.pages.rounds import Way
from zeronine.tables.characters import CHARACTERS, LADDER
from zeronine.tables.view import position_view
from zeronine.tables.winnings import BEATABLE, beat_key
from zeronine.tutor.climb import CLEARED_UNAIDED, Climb, Peak, peaks_of
from zeronine.tutor.rank import best_key

_LONGEST_ID = 200
_PEAKS = {(name, str(peak.number)): peak for name in GAMES for peak in peaks_of(GAMES[name])}


async def summit(home: Home, visitor: Visitor, request: Request) -> Reply:
    if (learner := visitor.learner) is None:
        return Redirect(request.url_for("who", then=request.url_for("summit")))
    awards = await home.albums.awards(visitor, learner)
    return Page(
        "summit.html",
        learner=learner,
        awards=awards,
        peaks={name: peaks_of(game) for name, game in GAMES.items()},
        unaided=CLEARED_UNAIDED,
        ladder={bot: CHARACTERS[bot] for bot in LADDER},
        beaten=[animal for animal in BEATABLE if awards.get(beat_key(animal), 0) > 0],
        lost="lost" in request.query,
    )


async def start(home: Home, visitor: Visitor, request: Request, name: str, height: str) -> Reply:
    if (name, height) not in _PEAKS or (learner := visitor.learner) is None:
        return _way_in(request, name, height)
    await home.summit.climbing(visitor, learner, _PEAKS[name, height]).start()
    return Redirect(request.url_for("clear", name, height, who=learner.tag))


async def board(home: Home, visitor: Visitor, request: Request, name: str, height: str) -> Reply:
    if (name, height) not in _PEAKS or (learner := visitor.learner) is None:
        return _way_in(request, name, height)
    peak = _PEAKS[name, height]
    climbing = home.summit.climbing(visitor, learner, peak)
    given = _shown(await climbing.current(), climbing)
    return Page(
        "clear.html",
        game=peak.game,
        height=height,
        given=given,
        learner=learner,
        whose=[learner],
        back=Way(say("The summit"), "mountain", request.url_for("summit", who=learner.tag)),
    )


async def answer(home: Home, visitor: Visitor, request: Request, name: str, height: str) -> Reply:
    fields, climbing = Fields(request.body), _climbing(home, visitor, name, height)
    answer_id, text = fields.text("id", _LONGEST_ID), fields.text("answer", LONGEST_TEXT)
    return Answer(_shown(await climbing.answer(fields.number("moment"), answer_id, text), climbing))


async def take_back(
    home: Home, visitor: Visitor, request: Request, name: str, height: str
) -> Reply:
    moment, climbing = Fields(request.body).number("moment"), _climbing(home, visitor, name, height)
    return Answer(_shown(await climbing.take_back(moment), climbing))


async def deal(home: Home, visitor: Visitor, request: Request, name: str, height: str) -> Reply:
    moment, climbing = Fields(request.body).number("moment"), _climbing(home, visitor, name, height)
    return Answer(_shown(await climbing.deal_again(moment), climbing))


async def hint(home: Home, visitor: Visitor, request: Request, name: str, height: str) -> Reply:
    fields, climbing = Fields(request.body), _climbing(home, visitor, name, height)
    climb, given = await climbing.hint(fields.number("moment"), fields.hint_request())
    return Answer(_shown(climb, climbing) | {"hint": given})


def _way_in(request: Request, name: str, height: str) -> Redirect:
    if (name, height) not in _PEAKS:
        return Redirect(request.url_for("summit", lost="yes"))
    return Redirect(request.url_for("who", then=request.url_for("clear", name, height)))


def _climbing(home: Home, visitor: Visitor, name: str, height: str) -> Climbing:
    if (name, height) not in _PEAKS:
        raise NotFoundError
    if visitor.learner is None:
        raise NotNowError(say("Go home and tap your animal first."))
    return home.summit.climbing(visitor, visitor.learner, _PEAKS[name, height])


def _shown(climb: Climb, climbing: Climbing) -> Json:
    peak = climb.peak
    view = position_view(peak.game, climb.rules, climb.view, climbing.learner.animal)
    view["coach"], view["hints"] = True, climb.rung
    return {
        "view": view,
        "moment": climb.moment,
        "size": peak.plays,
        "supply": climb.dealt.supply,
        "played": [play.to_json() for play in climb.plays],
        "task": str(climb.task),
        "stuck": climb.is_stuck,
        "cleared": climb.is_cleared,
        "reply": climb.reply,
        "news": _news(peak, climb.risen),
    }


def _news(peak: Peak, risen: tuple[str, ...]) -> Json | None:
    """The greatest thing that a cleared hand has just earned."""
    if "rank" in risen:
        words = say("New rank: {title}!", title=peak.rank.title)
        return {"words": str(words), "picture": peak.rank.picture}
    if best_key("hand", peak.game) in risen:
        return {"words": str(say("Your biggest hand yet!")), "picture": None}
    return None
