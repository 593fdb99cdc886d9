"""The Zero-Sum teacher: this module is what `core.coach.Teacher` describes."""

from zeronine.zero_sum.facts import facts, reachable_facts
from zeronine.zero_sum.growing import can_grow, question
from zeronine.zero_sum.hints import ladder
from zeronine.zero_sum.slips import TITLES, slip

__all__ = ["can_grow", "facts", "ladder", "question", "reachable_facts", "slip", "slip_titles"]

slip_titles = TITLES
