"""The parts of Get 9, put together for shared code."""

from zeronine.core.game import Game
from zeronine.get9 import expert, tokens
from zeronine.get9.playing import narrator, rulebook
from zeronine.get9.playing.menu import Get9Menu
from zeronine.get9.playing.state import State
from zeronine.get9.playing.view import View
from zeronine.get9.rules.options import Rules
from zeronine.get9.rules.play import Play
from zeronine.get9.solving import grader
from zeronine.get9.teaching import clearing, coach, puzzles
from zeronine.get9.teaching.dailies import DAILIES
from zeronine.get9.teaching.later_stages import DESERT, GLACIER, JUNGLE, SKY
from zeronine.get9.teaching.stages import BEACH, CAVES, HILLS, POND

GET9: Game[Rules, View, Play, State] = Game(
    name="get9",
    title="Get 9",
    rulebook=rulebook,
    menu=Get9Menu(),
    narrator=narrator,
    grader=grader,
    expert=expert,
    coach=coach,
    puzzles=puzzles,
    clearing=clearing,
    tokens=tokens,
    dailies=DAILIES,
    regions=(POND, BEACH, HILLS, CAVES, JUNGLE, DESERT, GLACIER, SKY),
)
