"""What is counting down to being deleted, and the wipes that are owed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "marks",
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("stamp", sa.Double, nullable=False),
        sa.Column("days_left", sa.Integer, nullable=False),
        sa.Column("counted_at", sa.Double, nullable=False),
    )
    op.create_table("wipes", sa.Column("id", sa.Text, primary_key=True))
