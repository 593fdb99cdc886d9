"""Zero-Sum: one card from the row and some from your hand must add up to zero."""

from zeronine.zero_sum.referee import check
from zeronine.zero_sum.rules import Rules
from zeronine.zero_sum.solver import solve

__all__ = ["Rules", "check", "solve"]
