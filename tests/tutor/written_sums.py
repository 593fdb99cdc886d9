"""Calculations inside sentences, worked out by Python's own grammar and not by the referee's."""

import ast
import re
from fractions import Fraction
from itertools import pairwise
from operator import add, mul, sub, truediv

_TERM = r"\(*(?:\d+|□)\)*"
_WRITTEN = re.compile(rf"{_TERM}(?: [+−×÷=→] {_TERM})+")
_IN_PYTHON = str.maketrans("−×÷[]", "-*/()")
_OPERATIONS = {ast.Add: add, ast.Sub: sub, ast.Mult: mul, ast.Div: truediv}


def written_in(sentence):
    return _WRITTEN.findall(sentence)


def prose_of(sentence):
    return _WRITTEN.sub("…", sentence)


def numerals(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def values(text):
    """Of each number and step of a calculation. The whole one's is last."""

    def walk(node):
        match node:
            case ast.Constant(number):
                return [Fraction(number)]
            case ast.UnaryOp(sign, inner):
                return [-walk(inner)[-1]] if isinstance(sign, ast.USub) else walk(inner)
            case ast.Call(ast.Name("cs"), [inner]):
                steps = walk(inner)
                return [*steps, sum(map(int, str(steps[-1])))]
            case ast.BinOp(left, sign, right):
                left, right = walk(left), walk(right)
                return [*left, *right, _OPERATIONS[type(sign)](left[-1], right[-1])]
        raise ValueError(f"Not a calculation: {text}")

    return walk(ast.parse(text.translate(_IN_PYTHON), mode="eval").body)


def sides(written):
    return re.split(" [=→] ", written)


def is_true(equation):
    """After an arrow comes a step that adds the digits of the last result, or goes on from it."""
    steps = [step.split(" = ") for step in equation.split(" → ")]
    return all(len({values(side)[-1] for side in step}) == 1 for step in steps) and all(
        after[0] == " + ".join(before[-1]) or numerals(after[0])[0] == int(before[-1])
        for before, after in pairwise(steps)
    )
