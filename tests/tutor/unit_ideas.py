"""What each lesson's questions must need, and what its game must bring up."""

import re

from tests.tutor.stage_ideas import is_a_chain, like, numbers, one_step


def either(*patterns):
    """The solver leaves off the outermost brackets, and the brute force does not."""
    return lambda text: like(*patterns)(text) or like(*patterns)(f"({text})")


def signs(*wanted):
    """Of a Zero-Sum play's cards."""
    return lambda text: "".join(sorted(re.findall("[-+]", text))) in wanted


def two_cards(sign, holds):
    return lambda text: any(one_step(sign, holds)(each) for each in (text, f"({text})"))


def hides(holds):
    def among_three(text):
        a, b, c = numbers(text)
        return holds(a, b) or holds(a, c) or holds(b, c)

    return lambda text: is_a_chain(text) and among_three(text)


def adds_a_group(text):
    return TIMES_THEN_ADD(text) and hides(lambda a, b: a == b)(text)


def adds_digits_in_two_steps(text):
    return is_a_chain(text) and "cs" in text


MAKES_TEN = two_cards("+", lambda a, b: a + b == 10 and 0 not in (a, b))
GOES_OVER_TEN = two_cards("+", lambda a, b: max(a, b) < 10 < a + b)
COUNTS_UP = two_cards("-", lambda a, b: 0 < a - b < b)
HIDES_A_TEN = hides(lambda a, b: a + b == 10)
GROUPS = two_cards("*", lambda a, b: min(a, b) > 1)
THREE_FACTORS = either("((a * a) * a)", "(a * (a * a))")
TIMES_THEN_ADD = either("((a * a) + a)", "(a + (a * a))")
TIMES_FIRST = either("((a * a) + a)", "(a + (a * a))", "((a * a) - a)")
BRACKETS_FIRST = either("((a + a) * a)", "(a * (a + a))", "((a - a) * a)", "(a * (a - a))")
BRACKETS_LAST = either("(a - (a - a))")


def nines_without_a_nine(text):
    return "cs" in text and not set("+-/") & set(text) and 9 not in numbers(text)


# For each lesson: what is true of every right way to answer a question, and of a play in its game
# that practises the idea.
IDEAS = {
    "1.1": (MAKES_TEN, MAKES_TEN),
    "1.2": (GOES_OVER_TEN, GOES_OVER_TEN),
    "1.3": (COUNTS_UP, COUNTS_UP),
    "1.4": (signs("++-", "+--"), signs("++-", "+--")),
    "1.5": (signs("++--"), signs("++--")),
    "2.1": (HIDES_A_TEN, hides(lambda a, b: a + b == 10 or a == b)),
    "2.2": (signs("++--"), signs("+++-", "++--", "+---", "+++--", "++---")),
    "2.3": (GROUPS, GROUPS),
    "2.4": (THREE_FACTORS, THREE_FACTORS),
    "2.5": (adds_a_group, TIMES_THEN_ADD),
    "3.1": (TIMES_FIRST, TIMES_FIRST),
    "3.2": (BRACKETS_FIRST, BRACKETS_FIRST),
    "3.3": (BRACKETS_LAST, BRACKETS_LAST),
    "3.4": (nines_without_a_nine, lambda text: "cs" in text),
    "3.5": (adds_digits_in_two_steps, adds_digits_in_two_steps),
}
