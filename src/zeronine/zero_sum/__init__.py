"""Zero-Sum: one card from the row and some from your hand must add up to zero.

`game.py` puts the game together. Beneath it, each of these imports only those listed before it:
`rules/`, `solving/`, `playing/`, `teaching/`. `expert.py` plays to win, and `tokens.py` spells
plays for learning programs. The package imports only `core` and the standard library, and has no
clock, random source or files. Its pages are in `pages/`, and its print-outs in `printables/`.
"""

from zeronine.zero_sum.rules.options import Rules
from zeronine.zero_sum.rules.referee import check
from zeronine.zero_sum.solving.solver import solve

__all__ = ["Rules", "check", "solve"]
