"""The Zero-Sum coach: a `core.coach.Coach`."""

from zeronine.zero_sum.teaching.curriculum import REMEDIES, TOWARD_BIGGER_PLAYS, standards
from zeronine.zero_sum.teaching.facts import facts, reachable_facts
from zeronine.zero_sum.teaching.growing import can_grow, question
from zeronine.zero_sum.teaching.hints import ladder
from zeronine.zero_sum.teaching.slips import TITLES, slip
from zeronine.zero_sum.teaching.stickers import outline, sticker

__all__ = [
    "can_grow",
    "facts",
    "ladder",
    "outline",
    "question",
    "reachable_facts",
    "remedies",
    "slip",
    "slip_titles",
    "standards",
    "sticker",
    "toward_bigger_plays",
]

slip_titles = TITLES
remedies = REMEDIES
toward_bigger_plays = TOWARD_BIGGER_PLAYS
