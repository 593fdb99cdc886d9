"""What each stage of the trail must need, and what it brings in. None of it asks the setter."""

import re
from itertools import combinations

from tests.get9.brute_force import attempts
from zeronine import get9

A, B = r"\d+", r"\d+\|\d+"  # A card, and two cards joined.


def right_ways(made):
    """The text of every way to finish the puzzle, by brute force."""
    position, kind = made.puzzle.position, made.puzzle.kind
    hand = position["hand"]
    if "row" in position:
        picks = [cards for size in range(len(hand)) for cards in combinations(hand, size + 1)]
        ways = {
            " ".join(f"{card:+}" for card in sorted([middle, *cards], reverse=True)): len(cards)
            for middle in position["row"]
            for cards in picks
            if middle + sum(cards) == 0
        }
    else:
        rules, dice = get9.Rules(**made.rules), 2 if "first_play" in position else 1
        ways = {
            way.text: len(way.places)
            for way in attempts(hand, position["dice"], rules)
            if way.value == rules.target and len(way.operations) >= dice
        }
    return [text for text in ways if kind != "biggest" or ways[text] == max(ways.values())]


def numbers(text):
    return [int(number) for number in re.findall(A, text)]


def like(*patterns):
    """`a` is a card and `b` a joined number. Brackets and signs stand for themselves."""
    wanted = "|".join(re.escape(each).replace("b", B).replace("a", A) for each in patterns)
    return lambda text: re.fullmatch(wanted, text.replace(" and ", "&"))


def one_step(sign, holds):
    return lambda text: like(f"(a {sign} a)")(text) and holds(*numbers(text))


def is_a_chain(text):
    return len(numbers(text)) == 3 and "and" not in text


def is_a_pair(text):
    return like("+a -a")(text) and max(numbers(text)) <= 5


ADDS_OR_TAKES = like("(a + a)", "(a - a)")
TWO_SUMS = like(*[f"(a {one} a)&(a {other} a)" for one in "+-" for other in "+-"])

# For each stage: what is true of every right way, and what is met there for the first time.
IDEAS = {
    "first-pair": (is_a_pair, "zero-sum"),
    "plus-and-minus": (is_a_pair, "adding-card-in-hand"),
    "middle-cards": (is_a_pair, "several-middle-cards"),
    "every-pair": (is_a_pair, "all"),
    "add-to-five": (one_step("+", lambda a, b: a + b <= 5), "get9 +"),
    "count-on": (one_step("+", lambda a, b: 5 < a + b < 10), "over-5"),
    "make-ten": (one_step("+", lambda a, b: a + b == 10), ""),
    "ten-and-more": (one_step("+", lambda a, b: 10 in (a, b)), "past-ten"),
    "doubles": (one_step("+", lambda a, b: a == b), ""),
    "over-ten": (one_step("+", lambda a, b: max(a, b) < 10 < a + b), ""),
    "three-cards": (like("+a +a -a"), "three-cards"),
    "take-two": (like("+a -a -a"), ""),
    "four-cards": (like("+a +a +a -a", "+a -a -a -a"), "four-cards"),
    "two-and-two": (like("+a +a -a -a"), ""),
    "most-cards": (like("+a +a -a", "+a -a -a"), "biggest"),
    "count-back": (one_step("-", lambda a, b: a < 10 and b <= 3), "-"),
    "from-ten": (one_step("-", lambda a, b: a == 10), ""),
    "count-up": (one_step("-", lambda a, b: a < 10 and b > 3), ""),
    "back-over-ten": (one_step("-", lambda a, b: a > 10 > a - b), "card-over-10"),
    "wild-die": (ADDS_OR_TAKES, "?"),
    "add-twice": (like("((a + a) + a)", "(a + (a + a))"), "two-dice"),
    "add-and-take": (like("((a + a) - a)", "((a - a) + a)", "(a + (a - a))"), ""),
    "take-twice": (like("((a - a) - a)"), ""),
    "longer-sum": (is_a_chain, ""),
    "two-sums": (TWO_SUMS, "two-sums"),
    "steal-a-pair": (ADDS_OR_TAKES, "steal"),
    "steal-or-not": (ADDS_OR_TAKES, "no-steal"),
    "steal-three": (is_a_chain, ""),
    "steal-other-die": (TWO_SUMS, "owl-played"),
    "steal-longer": (is_a_chain, ""),
    "equal-groups": (one_step("*", lambda a, b: min(a, b) <= 2), "*"),
    "fives-and-tens": (one_step("*", lambda a, b: {a, b} & {5, 10}), ""),
    "threes-and-fours": (one_step("*", lambda a, b: {a, b} & {3, 4}), ""),
    "big-times": (one_step("*", lambda a, b: min(a, b) > 5), ""),
    "fair-shares": (one_step("/", lambda a, b: a > b > 1), "/"),
    "times-and-more": (like("((a * a) + a)", "(a + (a * a))", "((a * a) - a)"), ""),
    "brackets-first": (
        like("((a + a) * a)", "(a * (a + a))", "((a - a) * a)", "(a * (a - a))"),
        "brackets",
    ),
    "share-a-sum": (like("((a + a) / a)"), ""),
    "brackets-last": (like("(a - (a - a))"), ""),
    "zero": (lambda text: ADDS_OR_TAKES(text) and 0 in numbers(text), "0"),
    "times-zero": (lambda text: is_a_chain(text) and re.search(r"\(0 \* \d|\d \* 0", text), ""),
    "zero-steals": (lambda text: is_a_chain(text) and 0 in numbers(text), ""),
    "add-the-digits": (like("cs((a + a))"), "cross-sum"),
    "times-digits": (like("cs((a * a))"), ""),
    "digits-twice": (like("cs(cs((a * a)))"), "cross-sum-twice"),
    "digits-last": (lambda text: is_a_chain(text) and "cs" in text, ""),
    "digits-first": (lambda text: re.search(r"cs\(\(\d+ . \d+\)\)", text), "cross-sum-first"),
    "join": (like("(b + a)", "(a + b)"), "join"),
    "join-and-take": (like("(b - a)"), ""),
    "join-and-share": (like("(b / a)"), ""),
    "join-twice": (like("(b - b)"), "two-joins"),
    "join-two-dice": (lambda text: "|" in text and len(re.findall("[-+/]", text)) == 2, ""),
}

_IN_AN_ANSWER = {
    "two-sums": "and",
    "brackets": r"[-+] \d+\) [*/]|[-*/] \(\d+ [-+]|/ \(",
    "cross-sum": "cs",
    "cross-sum-twice": "cs.*cs",
    "cross-sum-first": r"cs\(\d+ . \d+\)+ [-+*/]|[-+*/] cs",
    "join": r"\|",
    "two-joins": r"\|.*\|",
}


def met_in(made, answers):
    """What a child meets in the position, and in the answers that hints lead to."""
    position, kind = made.puzzle.position, made.puzzle.kind
    hand, row, dice = position["hand"], position.get("row", ()), position.get("dice", "")
    cards, texts = [abs(card) for card in (*hand, *row)], [str(play) for play in answers]
    totals = [sum(card for card in play.cards if card > 0) for play in answers]
    biggest = max(*cards, *(totals if row else [made.rules.get("target", 9)]))
    sizes = {len(play.cards) for play in answers}
    met = {
        "zero-sum": row,
        "get9": dice,
        "adding-card-in-hand": row and max(hand) > 0,
        "several-middle-cards": len(row) > 1,
        "over-5": biggest > 5,
        "past-ten": biggest > 10,
        "card-over-10": max(cards) > 10,
        "0": 0 in cards,
        "three-cards": 3 in sizes,
        "four-cards": max(sizes, default=0) >= 4,
        "two-dice": len(dice) == 2,
        "no-steal": not answers,
        "owl-played": "first_play" in position,
        kind: kind not in ("find", "gap"),
    }
    for name, pattern in _IN_AN_ANSWER.items():
        met[name] = any(re.search(pattern, text) for text in texts)
    signs = re.findall("[-+*/?]", "".join([dice, *texts])) if dice else []
    return {name for name in met if met[name]} | set(signs)
