"""What learners have earned: stars, characters beaten and personal bests."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "awards",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("learner_id", sa.Text, learner, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("table_id", sa.Text),
    )
    op.create_index("awards_by_learner", "awards", ["learner_id", "key", "score"])
