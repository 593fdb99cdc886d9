"""Learners, their turns, their missed plays and their puzzles."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _learner_id(*, primary_key: bool) -> sa.Column[str]:
    parent = sa.ForeignKey("learners.id", ondelete="CASCADE")
    return sa.Column("learner_id", sa.Text, parent, primary_key=primary_key, nullable=False)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(holder=sa.Text, animal=sa.Text, touched_at=sa.Double),
    )
    op.create_index("learners_by_device", "learners", ["holder", "animal"], unique=True)
    op.create_table(
        "turns",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _learner_id(primary_key=False),
        *_required(at=sa.Double, game=sa.Text, kind=sa.Text),
        *_required(found=sa.Integer, best=sa.Integer, hints=sa.Integer, details=sa.Text),
    )
    op.create_index("turns_by_learner", "turns", ["learner_id", "at"])
    op.create_table(
        "comebacks",
        _learner_id(primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        *_required(game=sa.Text, visits=sa.Integer, due_at=sa.Double, body=sa.Text),
    )
    op.create_table(
        "practice",
        _learner_id(primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        *_required(body=sa.Text),
    )
