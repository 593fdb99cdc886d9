"""The parts of Zero-Sum, put together for shared code."""

from zeronine.core.game import Game
from zeronine.zero_sum import expert, tokens
from zeronine.zero_sum.playing import narrator, rulebook
from zeronine.zero_sum.playing.menu import ZeroSumMenu
from zeronine.zero_sum.playing.state import State
from zeronine.zero_sum.playing.view import View
from zeronine.zero_sum.rules.notation import Play
from zeronine.zero_sum.rules.options import Rules
from zeronine.zero_sum.solving import grader
from zeronine.zero_sum.teaching import clearing, coach, puzzles
from zeronine.zero_sum.teaching.dailies import DAILIES
from zeronine.zero_sum.teaching.stages import MEADOW, WOODS

ZERO_SUM: Game[Rules, View, Play, State] = Game(
    name="zero-sum",
    title="Zero-Sum",
    rulebook=rulebook,
    menu=ZeroSumMenu(),
    narrator=narrator,
    grader=grader,
    expert=expert,
    coach=coach,
    puzzles=puzzles,
    clearing=clearing,
    tokens=tokens,
    dailies=DAILIES,
    regions=(MEADOW, WOODS),
)
