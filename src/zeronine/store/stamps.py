"""Stamps of last use. They decide what expires, so a slow clock must never move one back."""

from sqlalchemy import ColumnElement, case


def later_of(
    stamp: ColumnElement[float], other: float | ColumnElement[float]
) -> ColumnElement[float]:
    """`stamp` if `other` is null. SQLite and PostgreSQL have no function for this in common."""
    return case((stamp < other, other), else_=stamp)
