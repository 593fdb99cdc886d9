"""The parts of Zero-Sum, put together for shared code."""

from zeronine.core.game import Game
from zeronine.zero_sum import coach, expert, grader, narrator, puzzles, rulebook, tokens
from zeronine.zero_sum.menu import ZeroSumMenu
from zeronine.zero_sum.notation import Play
from zeronine.zero_sum.rules import Rules
from zeronine.zero_sum.state import State
from zeronine.zero_sum.view import View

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
    tokens=tokens,
)
